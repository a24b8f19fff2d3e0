package dev.decant.solver.puzzle;

/**
 * One thing done to the jugs. A fill comes from {@link #OUTSIDE}, and an emptying goes there.
 *
 * @param source the jug that liquid leaves
 * @param destination the jug that liquid enters
 */
public record Move(int source, int destination) {
  /** The tap as a source, the drain as a destination. */
  public static final int OUTSIDE = -1;

  private static final int ENDS = Setup.MAX_JUGS + 1;

  /** Every {@link #code} is below this. */
  public static final int CODES = ENDS * ENDS;

  private static final Move[] BY_CODE = new Move[CODES];

  static {
    for (int code = 0; code < CODES; code++) {
      BY_CODE[code] = new Move(code / ENDS - 1, code % ENDS - 1);
    }
  }

  public static Move fill(int jug) {
    return pour(OUTSIDE, jug);
  }

  public static Move empty(int jug) {
    return pour(jug, OUTSIDE);
  }

  public static Move pour(int source, int destination) {
    return ofCode(code(source, destination));
  }

  public static Move ofCode(int code) {
    return BY_CODE[code];
  }

  /** The letter by which text names a jug. */
  public static char letter(int jug) {
    return (char) ('A' + jug);
  }

  public boolean isFill() {
    return source == OUTSIDE;
  }

  public boolean isEmptying() {
    return destination == OUTSIDE;
  }

  /** The move in two bytes, as plans store it. */
  public char code() {
    return code(source, destination);
  }

  /** The code of the move between two ends. */
  public static char code(int source, int destination) {
    return (char) ((source + 1) * ENDS + destination + 1);
  }

  /** The move in words: "fill A", "empty B", "pour A B". */
  @Override
  public String toString() {
    if (isFill()) {
      return "fill " + letter(destination);
    }
    if (isEmptying()) {
      return "empty " + letter(source);
    }
    return "pour " + letter(source) + " " + letter(destination);
  }
}
