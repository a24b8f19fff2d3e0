package dev.decant.solver.puzzle;

/** Input that breaks a rule. The message names the field, its value and the rule. */
public final class InvalidFieldException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String field;
  private final String problem;

  /** The message is the two joined: "target" and "is required". */
  public InvalidFieldException(String field, String problem) {
    super(field + " " + problem, null, false, false);
    this.field = field;
    this.problem = problem;
  }

  /** Returns {@code value} if it is from {@code min} to {@code max}, and throws if not. */
  public static long checkRange(String field, long value, long min, long max) {
    if (value < min || value > max) {
      String range =
          max == Long.MAX_VALUE ? "at least " + min : "from " + min + " to " + readable(max);
      throw new InvalidFieldException(field, "is " + value + ", but must be " + range);
    }
    return value;
  }

  private static String readable(long bound) {
    if (bound == Setup.MAX_VOLUME) {
      return "10^18";
    }
    return bound == Setup.MAX_TOTAL ? "4 * 10^18" : Long.toString(bound);
  }

  /** The same fault, with its field named from further out. */
  public InvalidFieldException within(String parent) {
    return new InvalidFieldException(parent + "." + field, problem);
  }

  public String field() {
    return field;
  }
}
