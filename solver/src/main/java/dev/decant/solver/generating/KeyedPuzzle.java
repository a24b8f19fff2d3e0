package dev.decant.solver.generating;

import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.puzzle.Setup;

/** "Some jug holds the target", with the length and the last state of its best plan. */
@SuppressWarnings("ArrayRecordComponent") // Keys are never compared or changed.
public record KeyedPuzzle(Setup setup, long target, long steps, long[] finish) {
  public Puzzle puzzle() {
    return Puzzle.measure(setup, target);
  }
}
