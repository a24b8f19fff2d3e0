package dev.decant.server;

import com.google.protobuf.Any;
import com.google.protobuf.Message;
import com.google.rpc.BadRequest;
import com.google.rpc.ErrorInfo;
import dev.decant.solver.puzzle.InvalidFieldException;
import dev.decant.solver.puzzle.VolumeOverflowException;
import io.grpc.Status;
import io.grpc.Status.Code;
import io.grpc.StatusRuntimeException;
import io.grpc.protobuf.StatusProto;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Every error that a caller can get, each with a detail that programs can read. */
final class Errors {
  private Errors() {}

  /** The status for whatever a handler threw. What it should not have thrown is only logged. */
  static StatusRuntimeException of(Throwable failure) {
    if (failure instanceof StatusRuntimeException status) {
      return status;
    }
    String message = String.valueOf(failure.getMessage());
    if (failure instanceof InvalidFieldException invalid) {
      BadRequest.Builder detail = BadRequest.newBuilder();
      detail.addFieldViolationsBuilder().setField(invalid.field()).setDescription(message);
      return error(Code.INVALID_ARGUMENT, message, detail.build());
    }
    if (failure instanceof VolumeOverflowException) {
      return pastLimit(Code.OUT_OF_RANGE, message, "VOLUME_OVERFLOW", Long.MAX_VALUE);
    }
    Logger.getLogger(Errors.class.getName()).log(Level.SEVERE, "A call failed", failure);
    return Status.INTERNAL.asRuntimeException();
  }

  static StatusRuntimeException malformed(IOException cause) {
    String message = "the request cannot be parsed: " + cause.getMessage();
    return error(Code.INVALID_ARGUMENT, message, info("MALFORMED_REQUEST", Map.of()));
  }

  static StatusRuntimeException noClosedForm() {
    return error(
        Code.FAILED_PRECONDITION,
        "method is METHOD_CLOSED_FORM, which covers only two jugs with tap and drain, or three with"
            + " neither when one can hold all the liquid; fewest steps, no forbidden states",
        info("NO_CLOSED_FORM", Map.of()));
  }

  static StatusRuntimeException searchOutgrew(long bytes) {
    String limit = bytes < 1 << 20 ? bytes + " bytes" : (bytes >> 20) + " MiB";
    String message =
        "the search outgrew its memory limit of "
            + limit
            + "; the service's --search-memory raises it";
    return pastLimit(Code.RESOURCE_EXHAUSTED, message, "SEARCH_MEMORY", bytes);
  }

  static StatusRuntimeException searchOutlasted(Duration time) {
    String message =
        "the search outlasted its time limit of "
            + seconds(time)
            + "; the service's --search-time raises it";
    return pastLimit(Code.RESOURCE_EXHAUSTED, message, "SEARCH_TIME", time.toMillis());
  }

  static StatusRuntimeException searchesBusy(int queued) {
    String message = "the server is busy with other searches; retry later";
    return pastLimit(Code.UNAVAILABLE, message, "SEARCH_QUEUE", queued);
  }

  static StatusRuntimeException callMemoryFull(long bytes) {
    String message = "the server's memory for calls is in use; retry later";
    return pastLimit(Code.UNAVAILABLE, message, "CALL_MEMORY", bytes);
  }

  static StatusRuntimeException tooManyStreams(int limit) {
    String message = "the server has its limit of " + limit + " open streams (--max-streams)";
    return pastLimit(Code.UNAVAILABLE, message, "OPEN_STREAMS", limit);
  }

  static StatusRuntimeException stalled(Duration time) {
    String message =
        "the stream was not read for " + seconds(time) + " (--stall-time); resume with skip_steps";
    return pastLimit(Code.UNAVAILABLE, message, "STREAM_STALLED", time.toMillis());
  }

  static StatusRuntimeException stopping() {
    return error(Code.UNAVAILABLE, "the server is stopping", info("STOPPING", Map.of()));
  }

  private static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
  }

  private static StatusRuntimeException pastLimit(
      Code code, String message, String reason, long limit) {
    return error(code, message, info(reason, Map.of("limit", Long.toString(limit))));
  }

  private static ErrorInfo info(String reason, Map<String, String> metadata) {
    return ErrorInfo.newBuilder()
        .setDomain("decant")
        .setReason(reason)
        .putAllMetadata(metadata)
        .build();
  }

  private static StatusRuntimeException error(Code code, String message, Message detail) {
    return StatusProto.toStatusRuntimeException(
        com.google.rpc.Status.newBuilder()
            .setCode(code.value())
            .setMessage(message)
            .addDetails(Any.pack(detail))
            .build());
  }
}
