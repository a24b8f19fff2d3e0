package dev.decant.solver.guided;

import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.puzzle.Setup;
import dev.decant.solver.search.Budget;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Shares a budget between a guided search and a plain one, which give the same result.
 *
 * <p>The guided search leads. The plain one gets turns that are short while the guide is being
 * built, and long while the descent is turning back, which is the sign of a weak guide. Turns are
 * counted in work, so a race goes the same way on every machine.
 */
final class Race<T> {
  // The plain search earns a unit of work for so many that go into the guide.
  private static final int RIVAL_SHARE = 8;
  private static final int OUTSIDER_SHARE = 64;

  private static final long FIRST_TURN = 1 << 14;

  /** Each turn starts afresh, so it must be well longer than the last. */
  private static final int TURN_GROWTH = 4;

  /** Once it has earned a second or so, the plain search gets the whole budget. */
  private static final long PATIENCE = 1 << 26;

  /** Under free rules, a guide that is this much smaller than the states does not lose to them. */
  private static final double SURE_LEAD = 1000;

  private static final long SMALL_JUG = 100;

  /** What a plain search still gets where it has no real chance: enough for a small budget. */
  private static final long LAST_TURN = 1 << 22;

  /**
   * What a slow guide gets if the states do not fit: a minute or so. It needs a limit, since it
   * would try ever greater lengths where there is a chain of facts but no plan.
   */
  private static final long LAST_HOPE = 1L << 32;

  private final Setup setup;
  private final Budget budget;
  private final Supplier<T> plain;
  private final Supplier<Descent> guided;
  private final Function<Descent, T> resultOf;
  private boolean lostPatience;

  Race(
      Puzzle puzzle,
      Budget budget,
      Supplier<T> plain,
      Supplier<Descent> guided,
      Function<Descent, T> resultOf) {
    this.setup = puzzle.setup();
    this.budget = budget;
    this.plain = plain;
    this.guided = guided;
    this.resultOf = resultOf;
  }

  /**
   * The result of whichever search ends first.
   *
   * @throws Budget.Exceeded when neither fits the budget
   */
  T run() {
    Optional<T> result = budget.attempt(Long.MAX_VALUE, this::takeTurns).flatMap(found -> found);
    if (result.isEmpty()) {
      boolean hasAChance = lostPatience || plainIsARival() || hasSmallJug();
      result = budget.attempt(hasAChance ? Long.MAX_VALUE : LAST_TURN, plain);
    }
    if (result.isEmpty() && lostPatience) {
      result = budget.attempt(LAST_HOPE, this::guideAlone);
    }
    return result.orElseThrow(() -> budget.runOutOf(Budget.Limit.MEMORY));
  }

  private T guideAlone() {
    Descent descent = guided.get();
    while (descent.advance()) {}
    return resultOf.apply(descent);
  }

  private Optional<T> takeTurns() {
    Descent descent = guided.get();
    int share = plainIsARival() ? RIVAL_SHARE : OUTSIDER_SHARE;
    long turn = FIRST_TURN;
    while (descent.advance()) {
      long earned = descent.wastedWork() + descent.guideWork() / share;
      if (earned > PATIENCE) {
        lostPatience = true;
        return Optional.empty();
      }
      if (earned > turn) {
        Optional<T> result = budget.attempt(turn, plain);
        if (result.isPresent()) {
          return result;
        }
        turn *= TURN_GROWTH;
      }
    }
    return Optional.of(resultOf.apply(descent));
  }

  /** Each jug doubles the facts, but a small one adds few states to a short search. */
  private boolean hasSmallJug() {
    return Arrays.stream(setup.capacities()).anyMatch(size -> size / setup.unit() < SMALL_JUG);
  }

  /**
   * Whether the states might be fewer than the facts. Under free rules they grow faster, unless all
   * jugs but one are small; two jugs have about as many of each.
   */
  private boolean plainIsARival() {
    boolean freeRules =
        setup.tap() && setup.drain() && !setup.hasPipes() && setup.forbidden().isEmpty();
    return !freeRules
        || (setup.jugs() > 2 && Estimates.states(setup) < SURE_LEAD * Estimates.facts(setup));
  }
}
