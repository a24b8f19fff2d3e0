package dev.decant.server;

import dev.decant.solver.puzzle.Replay;
import dev.decant.v1.StreamStepsResponse;
import dev.decant.v1.Summary;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.ServerCallStreamObserver;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * Sends a plan at its reader's pace. A stream is a cursor, not a thread: it sends a slice of steps
 * while the transport is ready, and then goes to the back of the senders' queue or waits unqueued.
 */
final class PlanStream {
  private final ServerCallStreamObserver<StreamStepsResponse> reader;
  private final Senders senders;
  private final LongAdder stepsSent;
  private final AtomicBoolean queued = new AtomicBoolean();

  /** Null before the start and after the end. */
  private volatile @Nullable Replay replay;

  private long lastProgress;
  private boolean ended;

  PlanStream(
      ServerCallStreamObserver<StreamStepsResponse> reader, Senders senders, LongAdder stepsSent) {
    this.reader = reader;
    this.senders = senders;
    this.stepsSent = stepsSent;
  }

  /** Sends the summary, and then any steps. A short plan is done before this returns. */
  synchronized void start(Summary summary, @Nullable Replay steps) {
    if (ended) {
      return;
    }
    reader.onNext(StreamStepsResponse.newBuilder().setSummary(summary).build());
    if (steps == null) {
      end().onCompleted();
      return;
    }
    replay = steps;
    lastProgress = System.nanoTime();
    sendSlice();
  }

  /**
   * Queues the next slice. Sending it from here would let a fast reader keep the network thread,
   * which calls this from within its own write loop.
   */
  void onReady() {
    if (replay != null && queued.compareAndSet(false, true)) {
      senders.enqueue(
          () -> {
            queued.set(false);
            sendSlice();
          });
    }
  }

  private synchronized void sendSlice() {
    Replay steps = replay;
    if (steps == null) {
      return;
    }
    int sent = 0;
    try {
      while (sent < Senders.STEPS_PER_SLICE && reader.isReady() && steps.advance()) {
        reader.onNext(StreamStepsResponse.newBuilder().setStep(Steps.of(steps, 0)).build());
        sent++;
      }
    } catch (RuntimeException | Error e) {
      fail(Errors.of(e));
      return;
    }
    if (sent > 0) {
      stepsSent.add(sent);
      lastProgress = System.nanoTime();
    }
    if (steps.stepsLeft() == 0) {
      end().onCompleted();
    } else if (reader.isReady()) {
      onReady();
    }
  }

  synchronized void failIfStalledFor(Duration time) {
    if (replay != null && System.nanoTime() - lastProgress > time.toNanos()) {
      fail(Errors.stalled(time));
    }
  }

  synchronized void fail(StatusRuntimeException error) {
    if (!ended) {
      end().onError(error);
    }
  }

  /** Lets go of the plan, and returns the reader, who is owed a status. */
  private ServerCallStreamObserver<StreamStepsResponse> end() {
    ended = true;
    replay = null;
    return reader;
  }

  /** The reader has gone. */
  void abandon() {
    replay = null;
  }
}
