package dev.decant.solver.search;

import dev.decant.solver.puzzle.Puzzle;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** One way to find the best plan. All engines give the same plan for a puzzle that they cover. */
public interface Engine {
  /** Whether this engine can take the puzzle. A fast path lists the goals and rules it knows. */
  boolean covers(Puzzle puzzle);

  /**
   * Solves a covered puzzle that is in lowest terms, that its start does not solve, and that
   * arithmetic does not refute.
   *
   * @throws Budget.Exceeded when the budget runs out
   */
  Answer solve(Puzzle puzzle, Budget budget);

  static Engine of(Predicate<Puzzle> covers, BiFunction<Puzzle, Budget, Answer> solve) {
    return new Engine() {
      @Override
      public boolean covers(Puzzle puzzle) {
        return covers.test(puzzle);
      }

      @Override
      public Answer solve(Puzzle puzzle, Budget budget) {
        return solve.apply(puzzle, budget);
      }
    };
  }
}
