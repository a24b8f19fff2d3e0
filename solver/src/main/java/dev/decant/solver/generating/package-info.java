/**
 * Makes sets of puzzles. {@link dev.decant.solver.generating.Generator} gathers more candidates
 * than it needs, from {@code Prospector} or from {@code Traps}, and {@code Selection} picks the
 * set. Effort is counted and never timed, so a recipe gives the same puzzles on every machine.
 */
package dev.decant.solver.generating;
