package dev.decant.solver;

import dev.decant.solver.puzzle.Plan;
import dev.decant.solver.search.Budget;

/** How an attempt to solve a puzzle ended. */
public sealed interface Outcome {
  /** The best plan. */
  record Solved(Plan plan) implements Outcome {}

  /** No plan exists, for the reason in this sentence. */
  record Unsolvable(String reason) implements Outcome {}

  /** The search was cut off, which says nothing about the puzzle. */
  record OverBudget(Budget.Limit limit) implements Outcome {}
}
