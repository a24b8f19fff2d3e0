package dev.decant.solver.search;

/** Multiplicative hashing for the state tables. */
public final class Hashing {
  /** 2^64 divided by the golden ratio. */
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  private Hashing() {}

  /** Lets every bit of the value bear on both halves of the result. */
  public static long mix(long value) {
    long product = value * MULTIPLIER;
    return product ^ (product >>> 32);
  }

  /** A value's slot in a table of any length. */
  public static int slot(long value, int length) {
    return (int) ((((value * MULTIPLIER) >>> 32) * length) >>> 32);
  }
}
