package dev.decant.server;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.decant.v1.StreamStepsResponse;
import io.grpc.stub.ServerCallStreamObserver;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.LongAdder;

/** All the open streams: their number, their send buffers, and the watch for stalled ones. */
final class OpenStreams {
  /** gRPC keeps about 400 bytes of objects for each unsent step, which has about 25. */
  private static final int HEAP_PER_UNSENT_BYTE = 16;

  private static final int MIN_UNSENT_BYTES = 512;
  private static final int MAX_UNSENT_BYTES = 32 << 10;

  private final Limits limits;
  private final CallMemory memory;
  private final Semaphore places;
  private final Set<PlanStream> streams = ConcurrentHashMap.newKeySet();
  private final LongAdder stepsSent = new LongAdder();
  private final Senders senders;
  private final ScheduledThreadPoolExecutor watchdog;

  @SuppressWarnings("FutureReturnValueIgnored") // The watch ends with its executor.
  OpenStreams(Limits limits, CallMemory memory, Senders senders) {
    this.limits = limits;
    this.memory = memory;
    this.senders = senders;
    places = new Semaphore(limits.maxStreams());
    watchdog = new ScheduledThreadPoolExecutor(1, new DaemonThreads("decant-watchdog"));
    long period = limits.stallTime().toNanos() / 4;
    watchdog.scheduleWithFixedDelay(this::endStalled, period, period, NANOSECONDS);
  }

  /** Opens a stream, or throws UNAVAILABLE. Call it from the handler. */
  PlanStream open(ServerCallStreamObserver<StreamStepsResponse> reader, CallAccount account) {
    int unsentBytes = unsentBytesForANewStream();
    account.hold((long) unsentBytes * HEAP_PER_UNSENT_BYTE);
    if (!places.tryAcquire()) {
      throw Errors.tooManyStreams(limits.maxStreams());
    }
    PlanStream stream = new PlanStream(reader, senders, stepsSent);
    streams.add(stream);
    // A status queues behind unsent steps, so a stream counts until the transport lets go of it.
    Runnable release =
        () -> {
          stream.abandon();
          streams.remove(stream);
          places.release();
        };
    reader.setOnCloseHandler(release);
    reader.setOnCancelHandler(release);
    reader.setOnReadyThreshold(unsentBytes);
    reader.setOnReadyHandler(stream::onReady);
    return stream;
  }

  /** A large buffer makes a stream fast. They shrink as the first eighth of the memory fills. */
  private int unsentBytesForANewStream() {
    long plenty = limits.callBytes() / 8 - memory.used();
    long share = plenty / 8 / HEAP_PER_UNSENT_BYTE;
    return (int) Math.max(MIN_UNSENT_BYTES, Math.min(share, MAX_UNSENT_BYTES));
  }

  private void endStalled() {
    streams.forEach(stream -> stream.failIfStalledFor(limits.stallTime()));
  }

  /** Ends every stream with UNAVAILABLE. */
  void stop() {
    streams.forEach(stream -> stream.fail(Errors.stopping()));
    watchdog.shutdown();
  }

  long count() {
    return streams.size();
  }

  long stepsSent() {
    return stepsSent.sum();
  }
}
