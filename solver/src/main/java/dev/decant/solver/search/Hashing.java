package dev.decant.solver.search;

/** Multiplicative hashing for the state tables. */
final class Hashing {
  /** 2^64 divided by the golden ratio. */
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  private Hashing() {}

  /** Lets every bit of the value bear on both halves of the result. */
  static long mix(long value) {
    long product = value * MULTIPLIER;
    return product ^ (product >>> 32);
  }

  /** A value's slot in a table whose length is a power of two. */
  static int slot(long value, int length) {
    return (int) ((value * MULTIPLIER) >>> Long.numberOfLeadingZeros(length - 1));
  }
}
