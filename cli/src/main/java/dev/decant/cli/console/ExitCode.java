package dev.decant.cli.console;

/** The command's exit codes, on which scripts rely. */
public final class ExitCode {
  public static final int ANSWERED = 0;

  /** The puzzle has no solution, or the attempt does not end on the goal. */
  public static final int NOT_SOLVED = 1;

  public static final int BAD_INPUT = 2;
  public static final int SERVICE_FAILED = 3;

  /** What a shell reports for a process that SIGPIPE ended. */
  public static final int PIPE_CLOSED = 141;

  private ExitCode() {}
}
