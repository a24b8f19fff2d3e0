package dev.decant.solver.search;

import dev.decant.solver.puzzle.Goal;
import dev.decant.solver.puzzle.MoveList;
import dev.decant.solver.puzzle.Objective;
import dev.decant.solver.puzzle.Plan;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.puzzle.Setup;
import java.util.Optional;

/** Solves any puzzle by visiting its states. */
public final class Search {
  private Search() {}

  /**
   * The best plan, if there is one, for a puzzle that its start does not solve and arithmetic does
   * not refute.
   *
   * @throws Budget.Exceeded when the budget runs out
   */
  public static Optional<Plan> solve(Puzzle puzzle, Budget budget) {
    budget.freeAll();
    Optional<char[]> moves = bestMoves(puzzle.reduced(), budget);
    return moves.isEmpty()
        ? Optional.empty()
        : Optional.of(new MoveList(puzzle.setup(), moves.get()));
  }

  private static Optional<char[]> bestMoves(Puzzle puzzle, Budget budget) {
    Setup setup = puzzle.setup();
    Goal goal = puzzle.goal();
    if (puzzle.objective() == Objective.LEAST_VOLUME) {
      CheapestFirst cheapest = new CheapestFirst(setup, budget);
      return cheapest.reaches(goal)
          ? firstPath(new BreadthFirst(setup, budget, cheapest), goal)
          : Optional.empty();
    }
    if (RimSearch.fits(setup)) {
      return new RimSearch(setup, goal, budget).run();
    }
    Optional<Packing> packing = Packing.of(setup);
    if (packing.isPresent()) {
      return new PackedSearch(setup, packing.get(), goal, budget).run();
    }
    return firstPath(new BreadthFirst(setup, budget), goal);
  }

  private static Optional<char[]> firstPath(BreadthFirst states, Goal goal) {
    while (states.advance()) {
      if (goal.isMetBy(states.levels())) {
        return Optional.of(states.path());
      }
    }
    return Optional.empty();
  }
}
