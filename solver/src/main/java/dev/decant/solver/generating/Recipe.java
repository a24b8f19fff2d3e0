package dev.decant.solver.generating;

import static dev.decant.solver.puzzle.InvalidFieldException.checkRange;

import dev.decant.solver.puzzle.InvalidFieldException;
import dev.decant.solver.puzzle.Setup;

/** Which puzzles to generate. Making an invalid recipe throws {@link InvalidFieldException}. */
public record Recipe(
    int jugs,
    boolean pourOnly,
    long maxCapacity,
    long minSteps,
    long maxSteps,
    int count,
    long seed) {

  public Recipe {
    checkRange("jug_count", jugs, 2, 8);
    if (pourOnly && jugs == 2) {
      throw new InvalidFieldException("jug_count", "is 2, but must be at least 3 with pour_only");
    }
    checkRange("max_capacity", maxCapacity, 1, Setup.MAX_VOLUME);
    checkRange("min_steps", minSteps, 0, Long.MAX_VALUE);
    checkRange("max_steps", maxSteps, minSteps, Long.MAX_VALUE);
    checkRange("count", count, 1, 10_000);
  }

  boolean wants(long steps) {
    return minSteps <= steps && steps <= maxSteps;
  }
}
