package dev.decant.solver.search;

import dev.decant.solver.puzzle.MoveList;
import dev.decant.solver.puzzle.Plan;
import dev.decant.solver.puzzle.Setup;

/** What an {@link Engine} finds when it runs to its end. */
public sealed interface Answer {
  Answer UNREACHABLE = new NoPlan("No state that the jugs can reach meets the goal.");

  /** The plan that makes the moves with these codes. */
  static Answer of(Setup setup, char[] codes) {
    return new Best(new MoveList(setup, codes));
  }

  /** The best plan. */
  record Best(Plan plan) implements Answer {}

  /** No plan exists, for the reason in this sentence. */
  record NoPlan(String reason) implements Answer {}
}
