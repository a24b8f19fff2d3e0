package dev.decant.solver.search;

import static java.util.Comparator.comparingLong;

import dev.decant.solver.puzzle.Setup;
import java.util.ArrayList;
import java.util.List;

/**
 * Two numbers for a state, both linear in its levels, so that a move adds to each: a packed form
 * with a bit field for each jug, and a key without the fields' gaps, for a {@link StateSet}.
 */
final class Packing {
  /** With one more jug, the moves would outnumber the bits of a long. */
  private static final int MAX_JUGS = 7;

  static final int MAX_BITS = 52;

  private final int[] shifts;
  private final long[] masks;
  private final long[] strides;
  private final long keys;

  /** The setup must {@link #fits fit}. */
  Packing(Setup setup) {
    int jugs = setup.jugs();
    shifts = new int[jugs];
    masks = new long[jugs];
    strides = new long[jugs];
    int shift = 0;
    for (int jug = 0; jug < jugs; jug++) {
      shifts[jug] = shift;
      masks[jug] = (1L << width(setup, jug)) - 1;
      shift += width(setup, jug);
    }
    // Small jugs are the low digits: they run through all their levels, which fills a set's blocks.
    long stride = 1;
    for (int jug : keyedJugsSmallestFirst(setup)) {
      strides[jug] = stride;
      stride *= setup.limit(jug) + 1;
    }
    keys = stride;
  }

  static boolean fits(Setup setup) {
    long keys = 1;
    for (int jug = 0; jug < setup.jugs(); jug++) {
      keys *= isKeyed(setup, jug) ? setup.limit(jug) + 1 : 1;
    }
    return setup.jugs() <= MAX_JUGS && width(setup) <= MAX_BITS && keys <= StateSet.MAX_KEYS;
  }

  /** Without tap and drain, one level follows from the others and needs no place in the key. */
  private static boolean isKeyed(Setup setup, int jug) {
    return setup.tap() || setup.drain() || jug != setup.largestJug();
  }

  private static List<Integer> keyedJugsSmallestFirst(Setup setup) {
    List<Integer> jugs = new ArrayList<>();
    for (int jug = 0; jug < setup.jugs(); jug++) {
      if (isKeyed(setup, jug)) {
        jugs.add(jug);
      }
    }
    jugs.sort(comparingLong(setup::limit));
    return jugs;
  }

  /** The bits that a state takes. */
  static int width(Setup setup) {
    int bits = 0;
    for (int jug = 0; jug < setup.jugs(); jug++) {
      bits += width(setup, jug);
    }
    return bits;
  }

  static int width(Setup setup, int jug) {
    return Long.SIZE - Long.numberOfLeadingZeros(setup.limit(jug));
  }

  long pack(long[] levels) {
    long state = 0;
    for (int jug = 0; jug < shifts.length; jug++) {
      state += levels[jug] << shifts[jug];
    }
    return state;
  }

  long level(long state, int jug) {
    return (state >>> shifts[jug]) & masks[jug];
  }

  long key(long[] levels) {
    long key = 0;
    for (int jug = 0; jug < strides.length; jug++) {
      key += levels[jug] * strides[jug];
    }
    return key;
  }

  /** Every key is below this. */
  long keys() {
    return keys;
  }
}
