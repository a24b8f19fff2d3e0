package dev.decant.client;

import dev.decant.v1.Puzzle;
import dev.decant.v1.ThreeJugPuzzle;
import dev.decant.v1.TwoJugPuzzle;

/** Makes the two classic puzzles. For any other, build a {@link dev.decant.v1.CustomPuzzle}. */
public final class Puzzles {
  private Puzzles() {}

  /** Two empty jugs, a tap and a drain. Either jug must come to hold {@code target}. */
  public static Puzzle twoJugs(long a, long b, long target) {
    TwoJugPuzzle.Builder jugs = TwoJugPuzzle.newBuilder().setCapacityA(a).setCapacityB(b);
    return Puzzle.newBuilder().setTwoJugs(jugs.setTarget(target)).build();
  }

  /** Jug {@code a} starts full; no tap, no drain. Any jug must come to hold {@code target}. */
  public static Puzzle threeJugs(long a, long b, long c, long target) {
    ThreeJugPuzzle.Builder jugs =
        ThreeJugPuzzle.newBuilder().setCapacityA(a).setCapacityB(b).setCapacityC(c);
    return Puzzle.newBuilder().setThreeJugs(jugs.setTarget(target)).build();
  }
}
