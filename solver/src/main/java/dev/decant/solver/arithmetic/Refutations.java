package dev.decant.solver.arithmetic;

import dev.decant.solver.puzzle.Goal;
import dev.decant.solver.puzzle.Move;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.puzzle.Setup;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reasons, found without a search, why no move can lead to a goal. */
public final class Refutations {
  private Refutations() {}

  /** Why the goal is out of reach, in a sentence. The start must not meet the goal. */
  public static Optional<String> find(Puzzle puzzle) {
    Setup setup = puzzle.setup();
    Goal goal = puzzle.goal();
    String reason = tooLarge(setup, goal);
    if (reason == null) {
      reason = wrongTotal(setup, goal);
    }
    if (reason == null) {
      reason = offTheUnit(setup, goal);
    }
    if (reason == null && goal instanceof Goal.State) {
      reason = endsNoMove(setup, goal.volumes());
    }
    return Optional.ofNullable(reason);
  }

  private static @Nullable String tooLarge(Setup setup, Goal goal) {
    if (goal instanceof Goal.AnyJug any) {
      long most = setup.capacity(setup.largestJug());
      return any.volume() <= most
          ? null
          : "No jug can hold " + any.volume() + ": the largest holds " + most + ".";
    }
    if (goal instanceof Goal.OneJug one) {
      return tooLarge(setup, one.jug(), one.volume());
    }
    if (goal instanceof Goal.Total total) {
      long most = setup.totalCapacity();
      return total.volume() <= most
          ? null
          : "The jugs cannot hold " + total.volume() + ": together they hold " + most + ".";
    }
    String reason = null;
    for (int jug = 0; jug < setup.jugs() && reason == null; jug++) {
      reason = tooLarge(setup, jug, goal.volumes()[jug]);
    }
    return reason;
  }

  private static @Nullable String tooLarge(Setup setup, int jug, long volume) {
    long most = setup.capacity(jug);
    return volume <= most
        ? null
        : "Jug " + Move.letter(jug) + " cannot hold " + volume + ": its capacity is " + most + ".";
  }

  private static @Nullable String wrongTotal(Setup setup, Goal goal) {
    long needed = Setup.total(goal.volumes());
    long present = setup.startTotal();
    if (needed > present && !setup.tap()) {
      return "The goal needs " + needed + ", but there is only " + present + " and no tap.";
    }
    boolean namesAllLiquid = goal instanceof Goal.State || goal instanceof Goal.Total;
    if (needed < present && !setup.drain() && namesAllLiquid) {
      return "The goal leaves " + needed + ", but there is " + present + " and no drain.";
    }
    return null;
  }

  private static @Nullable String offTheUnit(Setup setup, Goal goal) {
    long unit = setup.unit();
    for (long volume : goal.volumes()) {
      if (unit > 1 && volume % unit != 0) {
        return "Every level stays a multiple of " + unit + ", and " + volume + " is not one.";
      }
    }
    return null;
  }

  private static @Nullable String endsNoMove(Setup setup, long[] levels) {
    if (setup.forbids(levels)) {
      return "The goal is a forbidden state.";
    }
    for (int jug = 0; jug < setup.jugs(); jug++) {
      long capacity = setup.capacity(jug);
      // A jug of capacity 0 is always both, but takes part in no move.
      if (capacity > 0 && (levels[jug] == 0 || levels[jug] == capacity)) {
        return null;
      }
    }
    return "Every move leaves one of its jugs empty or full, and the goal leaves none so.";
  }
}
