package dev.decant.client;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.decant.v1.PuzzleServiceGrpc;
import dev.decant.v1.StreamStepsRequest;
import dev.decant.v1.StreamStepsResponse;
import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientCall;
import io.grpc.Deadline;
import io.grpc.Metadata;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** One StreamSteps call, read by one thread. It asks for messages a bounded way ahead. */
final class StreamCall {
  private static final int READ_AHEAD = 1024;

  private final ClientCall<StreamStepsRequest, StreamStepsResponse> call;

  /** Messages, and last the status, as an exception even if it is OK. */
  private final BlockingQueue<Object> arrivals = new LinkedBlockingQueue<>();

  private int taken;

  /** Starts the call. Cancelling the current context cancels it. */
  StreamCall(Channel channel, @Nullable Deadline deadline, StreamStepsRequest request) {
    CallOptions options = CallOptions.DEFAULT.withDeadline(deadline).withExecutor(Runnable::run);
    call = channel.newCall(PuzzleServiceGrpc.getStreamStepsMethod(), options);
    call.start(
        new ClientCall.Listener<>() {
          @Override
          public void onMessage(StreamStepsResponse message) {
            arrivals.add(message);
          }

          @Override
          public void onClose(Status status, Metadata trailers) {
            arrivals.add(status.asRuntimeException(trailers));
          }
        },
        new Metadata());
    call.request(READ_AHEAD);
    call.sendMessage(request);
    call.halfClose();
  }

  /** Waits for the next message. Returns null if the call has ended well, and throws if not. */
  @Nullable StreamStepsResponse take() {
    Object arrival;
    try {
      arrival = arrivals.take();
    } catch (InterruptedException e) {
      throw Backoff.interrupted(e);
    }
    if (arrival instanceof StatusRuntimeException end) {
      if (end.getStatus().isOk()) {
        return null;
      }
      throw end;
    }
    if (++taken == READ_AHEAD / 2) {
      call.request(taken);
      taken = 0;
    }
    return (StreamStepsResponse) arrival;
  }

  /** Gives the status a moment to follow the last step, so that closing cancels nothing. */
  void awaitEnd() {
    try {
      arrivals.poll(1, SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  boolean hasMessage() {
    return arrivals.peek() instanceof StreamStepsResponse;
  }
}
