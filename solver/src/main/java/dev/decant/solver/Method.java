package dev.decant.solver;

import dev.decant.solver.arithmetic.ClosedForm;
import dev.decant.solver.puzzle.Goal;
import dev.decant.solver.puzzle.Objective;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.search.BreadthFirst;
import dev.decant.solver.search.CheapestFirst;
import dev.decant.solver.search.Engine;
import dev.decant.solver.search.PackedSearch;
import dev.decant.solver.search.RimSearch;
import java.util.List;
import java.util.Optional;

/** How a plan is found. Every method gives the same plan. */
public enum Method {
  SEARCH(RimSearch.ENGINE, PackedSearch.ENGINE, BreadthFirst.ENGINE, CheapestFirst.ENGINE),
  CLOSED_FORM(ClosedForm.ENGINE),
  GUIDED(Engine.of(Method::guidable, BreadthFirst.ENGINE::solve));

  /** Two jugs that hold this much together have a few thousand states. */
  private static final long MOST_TO_SEARCH = 2048;

  /** The fastest first. */
  @SuppressWarnings("ImmutableEnumChecker") // Engines have no state.
  private final List<Engine> engines;

  Method(Engine... engines) {
    this.engines = List.of(engines);
  }

  private static boolean guidable(Puzzle puzzle) {
    Goal goal = puzzle.goal();
    return puzzle.setup().jugs() <= 12
        && puzzle.objective() == Objective.FEWEST_STEPS
        && (goal instanceof Goal.AnyJug
            || goal instanceof Goal.OneJug
            || goal instanceof Goal.Total);
  }

  /** Search while the states are few, and beyond that the closed form wherever it applies. */
  public static Method defaultFor(Puzzle puzzle) {
    boolean small = puzzle.setup().totalCapacity() <= MOST_TO_SEARCH;
    return !small && CLOSED_FORM.covers(puzzle) ? CLOSED_FORM : defaultForCounting(puzzle);
  }

  /** The default among the methods that {@linkplain #countsPlans count plans}. */
  public static Method defaultForCounting(Puzzle puzzle) {
    return SEARCH;
  }

  public boolean covers(Puzzle puzzle) {
    return engineFor(puzzle).isPresent();
  }

  /** Whether {@link Solver#countPlans} takes this method. */
  public boolean countsPlans() {
    return this != CLOSED_FORM;
  }

  /** The first of this method's engines that covers the puzzle. */
  Optional<Engine> engineFor(Puzzle puzzle) {
    for (Engine engine : engines) {
      if (engine.covers(puzzle)) {
        return Optional.of(engine);
      }
    }
    return Optional.empty();
  }
}
