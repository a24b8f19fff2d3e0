package dev.decant.solver.puzzle;

/** The volume that a plan moves does not fit a long. */
public final class VolumeOverflowException extends ArithmeticException {
  private static final long serialVersionUID = 1;

  public VolumeOverflowException() {
    super("the least volume is more than " + Long.MAX_VALUE + ", the most that an int64 holds");
  }
}
