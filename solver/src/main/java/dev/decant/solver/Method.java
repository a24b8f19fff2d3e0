package dev.decant.solver;

import dev.decant.solver.arithmetic.ClosedForm;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.puzzle.Setup;

/** How a plan is found. Both methods give the same plan. */
public enum Method {
  SEARCH,
  CLOSED_FORM;

  /** Two jugs that hold this much together have a few thousand states. */
  private static final long MOST_TO_SEARCH = 2048;

  /** Search while the states are few, and beyond that the closed form wherever it applies. */
  public static Method defaultFor(Puzzle puzzle) {
    Setup setup = puzzle.setup();
    boolean small = setup.totalCapacity() <= MOST_TO_SEARCH;
    return small || !CLOSED_FORM.covers(puzzle) ? SEARCH : CLOSED_FORM;
  }

  public boolean covers(Puzzle puzzle) {
    return this == SEARCH || ClosedForm.covers(puzzle);
  }
}
