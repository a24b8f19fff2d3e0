package dev.decant.solver;

import dev.decant.solver.guided.GuidedSearch;
import dev.decant.solver.puzzle.MoveList;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.puzzle.Setup;
import dev.decant.solver.search.Answer;
import dev.decant.solver.search.Budget;
import dev.decant.solver.search.PlanCount;
import java.util.Optional;

/** The way from a puzzle to its best plan. Runs on the caller's thread and shares no state. */
public final class Solver {
  private Solver() {}

  public static Outcome solve(Puzzle puzzle, Budget budget) {
    return solve(puzzle, Method.defaultFor(puzzle), budget);
  }

  /** Solves a puzzle by a method that {@linkplain Method#covers covers} it. */
  public static Outcome solve(Puzzle puzzle, Method method, Budget budget) {
    Setup setup = puzzle.setup();
    budget.beginPuzzle();
    if (puzzle.goal().isMetBy(setup.start())) {
      return new Outcome.Solved(new MoveList(setup, new char[0]));
    }
    Optional<String> refutation = puzzle.goal().refutation(setup);
    if (refutation.isPresent()) {
      return new Outcome.Unsolvable(refutation.get());
    }
    Puzzle reduced = puzzle.reduced();
    try {
      Answer answer = method.solve(reduced, budget);
      if (answer instanceof Answer.Best best) {
        return new Outcome.Solved(
            setup.equals(reduced.setup()) ? best.plan() : best.plan().scaledTo(setup));
      }
      return new Outcome.Unsolvable(((Answer.NoPlan) answer).reason());
    } catch (Budget.Exceeded e) {
      return new Outcome.OverBudget(e.limit());
    }
  }

  /**
   * How many sequences of moves are optimal: 0 if the puzzle is unsolvable, and {@link
   * Long#MAX_VALUE} for that many or more.
   *
   * @param method one that covers the puzzle and {@linkplain Method#countsPlans counts plans}
   * @throws Budget.Exceeded when the budget runs out
   */
  public static long countPlans(Puzzle puzzle, Method method, Budget budget) {
    if (!method.countsPlans() || !method.covers(puzzle)) {
      throw new IllegalArgumentException(method + " cannot count this puzzle's plans");
    }
    budget.beginPuzzle();
    if (puzzle.goal().isMetBy(puzzle.setup().start())) {
      return 1;
    }
    if (puzzle.goal().refutation(puzzle.setup()).isPresent()) {
      return 0;
    }
    return method == Method.GUIDED
        ? GuidedSearch.countPlans(puzzle.reduced(), budget)
        : PlanCount.of(puzzle.reduced(), budget);
  }
}
