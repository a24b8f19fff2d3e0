package dev.decant.client;

import static java.util.Objects.requireNonNull;

import dev.decant.v1.Step;
import dev.decant.v1.StreamStepsRequest;
import dev.decant.v1.StreamStepsResponse;
import dev.decant.v1.Summary;
import io.grpc.Channel;
import io.grpc.Context;
import io.grpc.Contexts;
import io.grpc.Deadline;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * A plan's steps, read once and at the caller's pace, in bounded memory.
 *
 * <p>A stream that breaks is resumed after the last step read, on any replica, so every step comes
 * exactly once. If that fails, the iterator throws {@link StatusRuntimeException}: it never just
 * ends early. Read from one thread; {@link #close} may be called from any.
 */
public final class StepStream implements Iterable<Step>, AutoCloseable {
  private final Channel channel;
  private final @Nullable Deadline deadline;
  private final Backoff backoff;
  private final StreamStepsRequest request;
  private final Context.CancellableContext context = Context.current().withCancellation();
  private @Nullable StreamCall call;
  private @Nullable Summary summary;
  private @Nullable StatusRuntimeException failure;
  private long position;
  private int failuresInARow;

  private StepStream(
      Channel channel, @Nullable Deadline deadline, Backoff backoff, StreamStepsRequest request) {
    this.channel = channel;
    this.deadline = deadline;
    this.backoff = backoff;
    this.request = request;
    this.position = request.getSkipSteps();
  }

  static StepStream open(
      Channel channel, @Nullable Deadline deadline, Backoff backoff, StreamStepsRequest request) {
    StepStream stream = new StepStream(channel, deadline, backoff, request);
    while (stream.summary == null) {
      stream.receive();
    }
    return stream;
  }

  /** The verdict and the length of the whole plan, skipped steps included. */
  public Summary summary() {
    return requireNonNull(summary);
  }

  /** Whether the next step has arrived, so that reading it will not wait. */
  public boolean ready() {
    return call != null && call.hasMessage();
  }

  /** The steps not yet read. */
  @Override
  public Iterator<Step> iterator() {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return position < summary().getStepCount();
      }

      @Override
      public Step next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        Step step = null;
        while (step == null) {
          step = receive();
        }
        return step;
      }
    };
  }

  /** Cancels the call if it is still running. Further reads throw CANCELLED. */
  @Override
  public void close() {
    context.cancel(null);
  }

  /** Reads one message, resuming as needed, and returns it if it is a step. */
  private @Nullable Step receive() {
    if (failure != null) {
      throw failure;
    }
    Context previous = context.attach();
    try {
      return receiveOrBackOff();
    } catch (StatusRuntimeException e) {
      failure = e;
      close();
      throw e;
    } finally {
      context.detach(previous);
    }
  }

  private @Nullable Step receiveOrBackOff() {
    if (context.isCancelled()) {
      throw requireNonNull(Contexts.statusFromCancelled(context)).asRuntimeException();
    }
    if (call == null) {
      call = new StreamCall(channel, deadline, request.toBuilder().setSkipSteps(position).build());
    }
    try {
      Step step = accept(call.take());
      if (summary != null && position >= summary.getStepCount()) {
        call.awaitEnd();
      }
      return step;
    } catch (StatusRuntimeException e) {
      Status.Code code = e.getStatus().getCode();
      // A proxy that loses its replica resets the stream, which arrives as INTERNAL.
      if (code != Status.Code.UNAVAILABLE && code != Status.Code.INTERNAL) {
        throw e;
      }
      call = null;
      backoff.pauseOrThrow(e, ++failuresInARow, deadline);
      return null;
    }
  }

  private @Nullable Step accept(@Nullable StreamStepsResponse message) {
    if (message == null) {
      throw error(Status.UNAVAILABLE, "the stream ended early, after step " + position);
    }
    if (message.hasSummary()) {
      if (summary == null) {
        summary = message.getSummary();
      } else if (summary.getStepCount() != message.getSummary().getStepCount()) {
        throw error(Status.DATA_LOSS, "the stream resumed with a plan of another length");
      }
    }
    if (!message.hasStep()) {
      return null;
    }
    if (summary == null || message.getStep().getNumber() != position + 1) {
      throw error(Status.DATA_LOSS, "the stream went out of order after step " + position);
    }
    position++;
    failuresInARow = 0;
    return message.getStep();
  }

  private static StatusRuntimeException error(Status status, String description) {
    return status.withDescription(description).asRuntimeException();
  }
}
