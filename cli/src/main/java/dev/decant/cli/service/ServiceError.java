package dev.decant.cli.service;

import com.google.protobuf.Any;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.rpc.ErrorInfo;
import dev.decant.cli.console.ExitCode;
import dev.decant.cli.console.Failure;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.protobuf.StatusProto;

/**
 * A call that failed, in the service's words, which name the fields of the request.
 *
 * @param reason the {@code ErrorInfo} reason, or an empty string
 */
public record ServiceError(Status.Code code, String message, String reason) {
  public static ServiceError of(StatusRuntimeException error) {
    Status status = error.getStatus();
    String message = String.valueOf(status.getDescription()).lines().findFirst().orElse("");
    if (status.getCause() != null) {
      message += ": " + Failure.rootCause(error);
    }
    return new ServiceError(status.getCode(), message, reasonOf(error));
  }

  static ServiceError of(dev.decant.v1.Failure failure) {
    return new ServiceError(
        Status.fromCodeValue(failure.getCode()).getCode(),
        failure.getMessage(),
        failure.getReason());
  }

  private static String reasonOf(StatusRuntimeException error) {
    com.google.rpc.Status status =
        StatusProto.fromStatusAndTrailers(error.getStatus(), error.getTrailers());
    try {
      for (Any detail : status.getDetailsList()) {
        if (detail.is(ErrorInfo.class)) {
          return detail.unpack(ErrorInfo.class).getReason();
        }
      }
      return "";
    } catch (InvalidProtocolBufferException e) {
      return "";
    }
  }

  /** Whether other requests may well succeed. If not, the service is out of reach or broken. */
  public boolean concernsOneRequest() {
    return switch (code) {
      case INVALID_ARGUMENT,
          FAILED_PRECONDITION,
          OUT_OF_RANGE,
          RESOURCE_EXHAUSTED,
          DEADLINE_EXCEEDED ->
          true;
      default -> false;
    };
  }

  /** The failure for a user who made the request with flags. */
  public Failure inFlags() {
    String text = FlagNames.translate(message) + advice();
    return switch (code) {
      case INVALID_ARGUMENT, FAILED_PRECONDITION, OUT_OF_RANGE -> Failure.badInput(text);
      // An error with no reason is the network's, and may quote a host that looks like a field.
      default ->
          new Failure(ExitCode.SERVICE_FAILED, code + ": " + (reason.isEmpty() ? message : text));
    };
  }

  /** The message for a user who wrote the request's fields by name. */
  public String inFields() {
    return message + advice();
  }

  private String advice() {
    if (message.contains(" --")) {
      return ""; // A server of the first release names the flag itself.
    }
    return switch (reason) {
      case "SEARCH_MEMORY" -> "; the service's --search-memory raises the limit";
      case "SEARCH_TIME" -> "; the service's --search-time raises the limit";
      case "NO_CLOSED_FORM", "NO_GUIDE" -> "; leave out --method to let decant choose";
      default -> "";
    };
  }
}
