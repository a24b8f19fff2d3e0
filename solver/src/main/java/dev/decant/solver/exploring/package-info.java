/**
 * Finds every volume that some jugs can measure, by one visit to each state that they can reach.
 * The way in is {@link dev.decant.solver.exploring.Explorer}.
 */
package dev.decant.solver.exploring;
