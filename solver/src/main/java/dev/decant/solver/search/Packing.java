package dev.decant.solver.search;

import dev.decant.solver.puzzle.Setup;

/** A whole state in the low bits of one long, with a bit field for each jug. */
final class Packing {
  /** With one more jug, the moves would outnumber the bits of a long. */
  private static final int MAX_JUGS = 7;

  static final int MAX_BITS = 52;

  private final int[] shifts;
  private final long[] masks;
  private final int impliedBits;
  private final int bits;

  Packing(Setup setup) {
    int jugs = setup.jugs();
    shifts = new int[jugs];
    masks = new long[jugs];
    int implied = impliedJug(setup);
    impliedBits = implied < 0 ? 0 : width(setup, implied);
    int end = impliedBits;
    for (int jug = 0; jug < jugs; jug++) {
      masks[jug] = (1L << width(setup, jug)) - 1;
    }
    // Narrow fields go low: small jugs run through all their levels, which fills StateSet's blocks.
    for (int jug = 0; jug < jugs; jug++) {
      if (jug != implied) {
        shifts[jug] = impliedBits;
        for (int other = 0; other < jugs; other++) {
          boolean below = masks[other] < masks[jug] || (masks[other] == masks[jug] && other < jug);
          if (below && other != implied) {
            shifts[jug] += Long.bitCount(masks[other]);
          }
        }
        end += Long.bitCount(masks[jug]);
      }
    }
    bits = end;
  }

  static boolean fits(Setup setup) {
    int bits = 0;
    for (int jug = 0; jug < setup.jugs(); jug++) {
      bits += width(setup, jug);
    }
    int implied = impliedJug(setup);
    int keyBits = implied < 0 ? bits : bits - width(setup, implied);
    return setup.jugs() <= MAX_JUGS && bits <= MAX_BITS && keyBits <= StateSet.MAX_KEY_BITS;
  }

  /** Without tap and drain, one level follows from the others. It goes lowest. */
  private static int impliedJug(Setup setup) {
    return setup.tap() || setup.drain() ? -1 : setup.largestJug();
  }

  private static int width(Setup setup, int jug) {
    return Long.SIZE - Long.numberOfLeadingZeros(setup.limit(jug));
  }

  long pack(long[] levels) {
    long state = 0;
    for (int jug = 0; jug < levels.length; jug++) {
      state += levels[jug] * weight(jug);
    }
    return state;
  }

  long level(long state, int jug) {
    return (state >>> shifts[jug]) & masks[jug];
  }

  /** What one more unit in a jug adds to a packed state. */
  long weight(int jug) {
    return 1L << shifts[jug];
  }

  /** The bits that tell a state from the others that the jugs can reach. */
  long key(long state) {
    return state >>> impliedBits;
  }

  int keyBits() {
    return bits - impliedBits;
  }
}
