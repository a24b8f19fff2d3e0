package dev.decant.solver.search;

/** Arithmetic that stops at {@link Long#MAX_VALUE} and does not wrap around. */
public final class Saturating {
  private Saturating() {}

  /** The sum, where {@code more} is not negative. */
  public static long sum(long value, long more) {
    return value > Long.MAX_VALUE - more ? Long.MAX_VALUE : value + more;
  }

  /** The product of two numbers that are not negative. */
  public static long product(long a, long b) {
    return Math.multiplyHigh(a, b) != 0 || a * b < 0 ? Long.MAX_VALUE : a * b;
  }
}
