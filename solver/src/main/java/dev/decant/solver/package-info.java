/** From a puzzle to its best plan. Start at {@link dev.decant.solver.Solver}. */
package dev.decant.solver;
