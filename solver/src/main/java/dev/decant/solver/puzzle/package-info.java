/** Puzzles, goals, moves and plans: the values that every other package shares. */
package dev.decant.solver.puzzle;
