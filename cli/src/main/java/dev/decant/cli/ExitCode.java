package dev.decant.cli;

/** The command's exit codes, on which scripts rely. */
final class ExitCode {
  static final int ANSWERED = 0;

  /** The puzzle has no solution, or the attempt does not end on the goal. */
  static final int NOT_SOLVED = 1;

  static final int BAD_INPUT = 2;
  static final int SERVICE_FAILED = 3;

  /** What a shell reports for a process that SIGPIPE ended. */
  static final int PIPE_CLOSED = 141;

  private ExitCode() {}
}
