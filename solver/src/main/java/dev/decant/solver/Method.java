package dev.decant.solver;

import dev.decant.solver.arithmetic.ClosedForm;
import dev.decant.solver.guided.GuidedSearch;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.search.Answer;
import dev.decant.solver.search.BothEnds;
import dev.decant.solver.search.BreadthFirst;
import dev.decant.solver.search.Budget;
import dev.decant.solver.search.CheapestFirst;
import dev.decant.solver.search.Engine;
import dev.decant.solver.search.PackedSearch;
import dev.decant.solver.search.RimSearch;
import java.util.List;
import java.util.Optional;

/** How a plan is found. Every method gives the same plan. */
public enum Method {
  SEARCH(
      RimSearch.ENGINE,
      BothEnds.ENGINE,
      PackedSearch.ENGINE,
      BreadthFirst.ENGINE,
      CheapestFirst.ENGINE),
  CLOSED_FORM(ClosedForm.ENGINE),
  GUIDED(new GuidedSearch(SEARCH::solve));

  /** Two jugs that hold this much together have a few thousand states. */
  private static final long MOST_TO_SEARCH = 2048;

  /** The fastest first. */
  @SuppressWarnings("ImmutableEnumChecker") // Engines have no state.
  private final List<Engine> engines;

  Method(Engine... engines) {
    this.engines = List.of(engines);
  }

  /** Search while the states are few; beyond that the closed form, or else a guide if one pays. */
  public static Method defaultFor(Puzzle puzzle) {
    boolean small = puzzle.setup().totalCapacity() <= MOST_TO_SEARCH;
    return !small && CLOSED_FORM.covers(puzzle) ? CLOSED_FORM : defaultForCounting(puzzle);
  }

  /** The default among the methods that {@linkplain #countsPlans count plans}. */
  public static Method defaultForCounting(Puzzle puzzle) {
    return !puzzle.isClassic() && GUIDED.covers(puzzle) && GuidedSearch.pays(puzzle.setup())
        ? GUIDED
        : SEARCH;
  }

  public boolean covers(Puzzle puzzle) {
    return engineFor(puzzle).isPresent();
  }

  /** Whether {@link Solver#countPlans} takes this method. */
  public boolean countsPlans() {
    return this != CLOSED_FORM;
  }

  /** {@link Engine#solve}, by the first of this method's engines that covers the puzzle. */
  Answer solve(Puzzle puzzle, Budget budget) {
    return engineFor(puzzle)
        .orElseThrow(() -> new IllegalArgumentException(this + " does not cover this puzzle"))
        .solve(puzzle, budget);
  }

  private Optional<Engine> engineFor(Puzzle puzzle) {
    for (Engine engine : engines) {
      if (engine.covers(puzzle)) {
        return Optional.of(engine);
      }
    }
    return Optional.empty();
  }
}
