package dev.decant.cli.console;

import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.io.IOException;

/** Ends the command with one line on stderr and an exit code. */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int exitCode;

  public Failure(int exitCode, String message) {
    super(message);
    this.exitCode = exitCode;
  }

  public static Failure badInput(String message) {
    return new Failure(ExitCode.BAD_INPUT, message);
  }

  public static Failure unreadable(IOException cause) {
    return badInput("cannot read " + cause.getMessage());
  }

  public static Failure of(StatusRuntimeException error) {
    Status status = error.getStatus();
    return switch (status.getCode()) {
      case INVALID_ARGUMENT, FAILED_PRECONDITION, OUT_OF_RANGE ->
          badInput(String.valueOf(status.getDescription()));
      default -> {
        String first = String.valueOf(error.getMessage()).lines().findFirst().orElse("");
        String cause = status.getCause() == null ? "" : ": " + rootCause(error);
        yield new Failure(ExitCode.SERVICE_FAILED, first + cause);
      }
    };
  }

  public static String rootCause(Throwable thrown) {
    Throwable cause = thrown.getCause();
    return cause == null ? String.valueOf(thrown.getMessage()) : rootCause(cause);
  }

  public Failure onLine(long line) {
    return new Failure(exitCode, "line " + line + ": " + getMessage());
  }

  public int exitCode() {
    return exitCode;
  }
}
