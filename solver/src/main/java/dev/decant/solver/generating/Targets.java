package dev.decant.solver.generating;

import dev.decant.solver.arithmetic.ClosedForm;
import dev.decant.solver.puzzle.Plan;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.puzzle.Setup;
import dev.decant.solver.search.BreadthFirst;
import dev.decant.solver.search.Budget;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/** Finds the targets for which a set of jugs takes as many steps as a recipe wants. */
final class Targets {
  /** Keeps one exploration to a few megabytes. */
  private static final int MAX_STATES = 50_000;

  /** Beyond this total capacity, the closed form is the quicker way wherever it applies. */
  private static final long MOST_TO_EXPLORE = 10_000;

  /** The closed form takes about as long as trying this many moves. */
  private static final int CLOSED_FORM_WORK = 500;

  private final Recipe recipe;
  private final RandomGenerator random;
  private final Budget budget;
  private final long workPerPuzzle;

  /** An exploration that has found a target stops after {@code workPerPuzzle}. */
  Targets(Recipe recipe, RandomGenerator random, Budget budget, long workPerPuzzle) {
    this.recipe = recipe;
    this.random = random;
    this.budget = budget;
    this.workPerPuzzle = workPerPuzzle;
  }

  /** Puzzles with distinct targets, of which only the first few may take no steps. */
  List<KeyedPuzzle> of(Setup setup) {
    boolean large = setup.totalCapacity() > MOST_TO_EXPLORE;
    return large && ClosedForm.covers(Puzzle.measure(setup, 0)) ? seek(setup) : explore(setup);
  }

  /** The first state in which a level appears is the end of the best plan for that target. */
  private List<KeyedPuzzle> explore(Setup setup) {
    List<KeyedPuzzle> found = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    long possibleLevels = setup.capacity(setup.largestJug()) / setup.unit() + 1;
    long enoughWork = budget.spent() + workPerPuzzle;
    budget.freeAll();
    BreadthFirst states = new BreadthFirst(setup, budget);
    long depth = 0;
    for (int visited = 0; visited < MAX_STATES && depth <= recipe.maxSteps(); visited++) {
      for (long level : states.levels()) {
        if (seen.add(level) && recipe.wants(depth)) {
          found.add(new KeyedPuzzle(setup, level, depth, states.levels().clone()));
        }
      }
      boolean hasEnough = !found.isEmpty() && budget.spent() > enoughWork;
      if (hasEnough || seen.size() == possibleLevels || !states.advance()) {
        break;
      }
      depth = states.depth();
    }
    return found;
  }

  /** Solves for a random target, and takes a level from the wanted stretch of that long plan. */
  private List<KeyedPuzzle> seek(Setup setup) {
    long unit = setup.unit();
    long farTarget = unit * (1 + random.nextLong(setup.capacity(setup.largestJug()) / unit));
    Plan far = solve(setup, farTarget).orElse(null);
    if (far == null || far.length() < recipe.minSteps()) {
      return List.of();
    }
    long most = Math.min(far.length(), recipe.maxSteps());
    long step = random.nextLong(Math.min(Math.max(recipe.minSteps(), 1), most), most + 1);
    if (step == 0) {
      return List.of(new KeyedPuzzle(setup, 0, 0, setup.start()));
    }
    for (long target : far.levelsAfter(step)) {
      Plan plan = solve(setup, target).orElse(null);
      if (plan != null && plan.length() >= step - 1 && recipe.wants(plan.length())) {
        return List.of(new KeyedPuzzle(setup, target, plan.length(), plan.finish()));
      }
    }
    return List.of();
  }

  /** The best plan, if there is one and it has a step. */
  private Optional<Plan> solve(Setup setup, long target) {
    budget.spend(CLOSED_FORM_WORK);
    Puzzle puzzle = Puzzle.measure(setup, target);
    return puzzle.goal().isMetBy(setup.start()) ? Optional.empty() : ClosedForm.solve(puzzle);
  }
}
