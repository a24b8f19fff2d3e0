package dev.decant.server.grpc;

import static java.util.Objects.requireNonNullElseGet;

import com.google.protobuf.Message;
import dev.decant.server.core.Caller;
import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;

/**
 * Answers over gRPC. Headers wait for the first message, because clients do not retry after them.
 */
final class GrpcCaller<R extends Message> implements Caller<R> {
  private final ServerCall<?, R> call;
  private boolean headersSent;

  GrpcCaller(ServerCall<?, R> call) {
    this.call = call;
  }

  @Override
  public int send(R message) {
    if (!headersSent) {
      headersSent = true;
      call.sendHeaders(new Metadata());
    }
    call.sendMessage(message);
    return message.getSerializedSize();
  }

  @Override
  public boolean isReady() {
    return call.isReady();
  }

  @Override
  public void limitUnsent(int bytes) {
    call.setOnReadyThreshold(bytes);
  }

  @Override
  public void complete() {
    call.close(Status.OK, new Metadata());
  }

  @Override
  public void fail(StatusRuntimeException error) {
    call.close(error.getStatus(), requireNonNullElseGet(error.getTrailers(), Metadata::new));
  }
}
