package dev.decant.solver.generating;

import dev.decant.solver.arithmetic.ClosedForm;
import dev.decant.solver.puzzle.Move;
import dev.decant.solver.puzzle.Plan;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.puzzle.Replay;
import dev.decant.solver.puzzle.Setup;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/**
 * A puzzle, and what makes it better or worse for a set.
 *
 * @param steps 0 for a puzzle with no solution
 * @param planHash the same for puzzles whose plans are the same
 * @param idleJugs how many jugs the plan never touches
 */
record Candidate(KeyedPuzzle puzzle, long steps, long planHash, int idleJugs) {
  /** A candidate with its setup, and its entries in the sets that track it. */
  static final int BYTES = 500;

  /** A closed-form plan can be too long to read. Its opening and its length tell it apart. */
  private static final int OPENING = 64;

  private static final long ODD_MULTIPLIER = 0x9E3779B97F4A7C15L;

  static Candidate solved(long target, Plan plan, long[] finish) {
    Setup setup = plan.setup();
    boolean mayBeHuge = ClosedForm.covers(Puzzle.measure(setup, target));
    long hash = plan.length();
    int touched = 0;
    for (Replay replay = plan.replayAfter(0); replay.advance(); ) {
      Move move = replay.move();
      hash = hash * ODD_MULTIPLIER + move.code();
      touched |= move.isFill() ? 0 : 1 << move.source();
      touched |= move.isEmptying() ? 0 : 1 << move.destination();
      if (mayBeHuge && replay.number() == OPENING) {
        break;
      }
    }
    KeyedPuzzle puzzle =
        new KeyedPuzzle(setup, target, new KeyedPuzzle.Solvable(plan.length(), finish));
    return new Candidate(puzzle, plan.length(), hash, setup.jugs() - Integer.bitCount(touched));
  }

  static Candidate trap(Setup setup, long target, String reason) {
    return new Candidate(
        new KeyedPuzzle(setup, target, new KeyedPuzzle.Unsolvable(reason)), 0, 0, 0);
  }

  /** Capacities as a value that can go in a set. They are always drawn in the same order. */
  static List<Long> jugsOf(Setup setup) {
    return Arrays.stream(setup.capacities()).boxed().toList();
  }

  /** Whether it is a smaller puzzle scaled up. */
  boolean isMultiple() {
    long unit = puzzle.setup().unit();
    return unit > 1
        && BigInteger.valueOf(unit).gcd(BigInteger.valueOf(puzzle.target())).longValue() > 1;
  }
}
