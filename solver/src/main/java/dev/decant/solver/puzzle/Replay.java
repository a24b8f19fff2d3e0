package dev.decant.solver.puzzle;

/** A cursor over a plan's steps, in constant memory. Call {@link #advance} before each step. */
public final class Replay {
  private final Plan plan;
  private final long[] levels;
  private long number;
  private int moveCode;
  private long volume;

  Replay(Plan plan, long skipped) {
    this.plan = plan;
    this.levels = plan.levelsAfter(skipped);
    this.number = skipped;
  }

  /** Takes the next step, or returns false if there is none. */
  public boolean advance() {
    if (stepsLeft() == 0) {
      return false;
    }
    Move move = plan.moveAfter(number++, levels);
    moveCode = move.code();
    volume = plan.setup().apply(move, levels);
    return true;
  }

  public long stepsLeft() {
    return plan.length() - number;
  }

  /** The current step's place in the plan, from 1. */
  public long number() {
    return number;
  }

  public Move move() {
    return Move.ofCode(moveCode);
  }

  public long volume() {
    return volume;
  }

  /** The jugs after the current step. The array is reused: read it before advancing. */
  public long[] levels() {
    return levels;
  }
}
