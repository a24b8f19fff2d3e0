package dev.decant.solver;

import dev.decant.solver.arithmetic.ClosedForm;
import dev.decant.solver.arithmetic.Refutations;
import dev.decant.solver.puzzle.MoveList;
import dev.decant.solver.puzzle.Plan;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.puzzle.Setup;
import dev.decant.solver.search.Budget;
import dev.decant.solver.search.Search;
import java.util.Optional;

/** The way from a puzzle to its best plan. Runs on the caller's thread and shares no state. */
public final class Solver {
  private static final Outcome UNREACHABLE =
      new Outcome.Unsolvable("No state that the jugs can reach meets the goal.");

  private Solver() {}

  public static Outcome solve(Puzzle puzzle, Budget budget) {
    return solve(puzzle, Method.defaultFor(puzzle), budget);
  }

  /** Solves a puzzle by a method that {@linkplain Method#covers covers} it. */
  public static Outcome solve(Puzzle puzzle, Method method, Budget budget) {
    Setup setup = puzzle.setup();
    if (puzzle.goal().isMetBy(setup.start())) {
      return new Outcome.Solved(new MoveList(setup, new char[0]));
    }
    Optional<String> refutation = Refutations.find(puzzle);
    if (refutation.isPresent()) {
      return new Outcome.Unsolvable(refutation.get());
    }
    try {
      Optional<Plan> plan =
          method == Method.SEARCH ? Search.solve(puzzle, budget) : ClosedForm.solve(puzzle);
      return plan.isPresent() ? new Outcome.Solved(plan.get()) : UNREACHABLE;
    } catch (Budget.Exceeded e) {
      return new Outcome.OverBudget(e.limit());
    }
  }
}
