package dev.decant.solver.puzzle;

import java.util.Arrays;

/** What ends a puzzle. */
public sealed interface Goal {
  boolean isMetBy(long[] levels);

  /** The volumes that the goal names. */
  long[] volumes();

  /** The goal measured in a larger unit, which must divide its volumes. */
  Goal dividedBy(long unit);

  /** Some jug holds this volume. */
  record AnyJug(long volume) implements Goal {
    @Override
    public boolean isMetBy(long[] levels) {
      for (long level : levels) {
        if (level == volume) {
          return true;
        }
      }
      return false;
    }

    @Override
    public long[] volumes() {
      return new long[] {volume};
    }

    @Override
    public Goal dividedBy(long unit) {
      return new AnyJug(volume / unit);
    }
  }

  /** A given jug holds this volume. */
  record OneJug(int jug, long volume) implements Goal {
    @Override
    public boolean isMetBy(long[] levels) {
      return levels[jug] == volume;
    }

    @Override
    public long[] volumes() {
      return new long[] {volume};
    }

    @Override
    public Goal dividedBy(long unit) {
      return new OneJug(jug, volume / unit);
    }
  }

  /** Every jug holds its given volume. */
  @SuppressWarnings("ArrayRecordComponent") // Goals are never compared or changed.
  record State(long[] volumes) implements Goal {
    @Override
    public boolean isMetBy(long[] levels) {
      return Arrays.equals(levels, volumes);
    }

    @Override
    public Goal dividedBy(long unit) {
      return new State(Setup.divide(volumes, unit));
    }
  }

  /** The jugs together hold this volume. */
  record Total(long volume) implements Goal {
    @Override
    public boolean isMetBy(long[] levels) {
      return Setup.total(levels) == volume;
    }

    @Override
    public long[] volumes() {
      return new long[] {volume};
    }

    @Override
    public Goal dividedBy(long unit) {
      return new Total(volume / unit);
    }
  }
}
