package dev.decant.server;

import static java.util.Objects.requireNonNull;

import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;
import io.grpc.StatusRuntimeException;

/** Turns calls away, before their requests are read, when the server is full or stopping. */
final class Gate implements ServerInterceptor {
  private volatile boolean closed;

  @Override
  public <Q, R> ServerCall.Listener<Q> interceptCall(
      ServerCall<Q, R> call, Metadata headers, ServerCallHandler<Q, R> next) {
    try {
      if (closed) {
        throw Errors.stopping();
      }
      CallAccount.current().admit();
    } catch (StatusRuntimeException e) {
      call.close(e.getStatus(), requireNonNull(e.getTrailers()));
      return new ServerCall.Listener<>() {};
    }
    return next.startCall(call, headers);
  }

  void close() {
    closed = true;
  }
}
