package dev.decant.cli;

import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.io.IOException;

/** Ends the command with one line on stderr and an exit code. */
final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int exitCode;

  Failure(int exitCode, String message) {
    super(message);
    this.exitCode = exitCode;
  }

  static Failure badInput(String message) {
    return new Failure(ExitCode.BAD_INPUT, message);
  }

  static Failure unreadable(IOException cause) {
    return badInput("cannot read " + cause.getMessage());
  }

  static Failure of(StatusRuntimeException error) {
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

  static String rootCause(Throwable thrown) {
    Throwable cause = thrown.getCause();
    return cause == null ? String.valueOf(thrown.getMessage()) : rootCause(cause);
  }

  Failure onLine(long line) {
    return new Failure(exitCode, "line " + line + ": " + getMessage());
  }

  int exitCode() {
    return exitCode;
  }
}
