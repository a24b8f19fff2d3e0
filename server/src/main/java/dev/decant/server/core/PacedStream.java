package dev.decant.server.core;

import java.time.Duration;
import java.util.Iterator;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * Sends steps at their reader's pace. A stream is a cursor, not a thread: it sends a slice while
 * the transport is ready, and then goes to the back of the senders' queue or waits unqueued.
 */
final class PacedStream<R> {
  /** The first slice may be sent from a network thread, so it is short. */
  private static final int STEPS_IN_FIRST_SLICE = 128;

  private static final int STEPS_PER_SLICE = 1024;

  private final Call<R> call;
  private final Executor senders;
  private final Clock clock;
  private final Duration stallTime;
  private final LongAdder stepsSent;
  private final Account.Reservation planMemory;
  private final AtomicBoolean queued = new AtomicBoolean();

  /** Null before the start and after the end. */
  private volatile @Nullable Iterator<R> steps;

  private volatile @Nullable Future<?> stallCheck;
  private volatile long lastProgress;

  PacedStream(
      Call<R> call, Executor senders, Clock clock, Duration stallTime, LongAdder stepsSent) {
    this.call = call;
    this.senders = senders;
    this.clock = clock;
    this.stallTime = stallTime;
    this.stepsSent = stepsSent;
    planMemory = call.account().reserve(0);
  }

  /** Sends the opening and then the steps. A short plan is done before this returns. */
  void start(Events<R> events) {
    planMemory.resize(events.bytes());
    call.send(events.opening());
    lastProgress = clock.nanos();
    steps = events.steps();
    sendSlice(STEPS_IN_FIRST_SLICE);
    checkForStall();
  }

  /**
   * Queues the next slice. Sending it from here would let a fast reader keep the network thread,
   * which calls this from within its own write loop.
   */
  void queueSlice() {
    if (steps != null && queued.compareAndSet(false, true)) {
      senders.execute(
          () -> {
            queued.set(false);
            sendSlice(STEPS_PER_SLICE);
          });
    }
  }

  private synchronized void sendSlice(int most) {
    Iterator<R> rest = steps;
    if (rest == null) {
      return;
    }
    try {
      int sent = 0;
      for (; sent < most && call.isReady() && rest.hasNext(); sent++) {
        call.send(rest.next());
      }
      if (sent > 0) {
        lastProgress = clock.nanos();
        stepsSent.add(sent);
      }
      if (!rest.hasNext()) {
        call.complete();
      }
    } catch (RuntimeException | Error e) {
      call.fail(e);
    }
    if (!call.isOpen()) {
      release();
    } else if (call.isReady()) {
      queueSlice();
    }
  }

  private void checkForStall() {
    long timeLeft = stallTime.toNanos() - (clock.nanos() - lastProgress);
    if (timeLeft <= 0) {
      call.fail(Errors.stalled(stallTime));
    } else if (call.isOpen()) {
      stallCheck = clock.schedule(timeLeft, this::checkForStall);
    }
    if (!call.isOpen()) {
      release();
    }
  }

  /** Lets go of the plan and the timer, once nothing more will be sent. */
  void release() {
    steps = null;
    planMemory.release();
    Future<?> check = stallCheck;
    if (check != null) {
      check.cancel(false);
    }
  }
}
