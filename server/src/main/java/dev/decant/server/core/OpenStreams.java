package dev.decant.server.core;

import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.LongAdder;

/** Limits the open streams: their number and the size of their send buffers. */
final class OpenStreams {
  /** gRPC keeps about 400 bytes of objects for each unsent step, which has about 25. */
  private static final int HEAP_PER_UNSENT_BYTE = 16;

  private static final int MIN_UNSENT_BYTES = 512;
  private static final int MAX_UNSENT_BYTES = 32 << 10;

  private final int maxStreams;
  private final Duration stallTime;
  private final CallMemory memory;
  private final Executor senders;
  private final Clock clock;
  private final Semaphore places;
  private final LongAdder stepsSent = new LongAdder();

  OpenStreams(
      int maxStreams, Duration stallTime, CallMemory memory, Executor senders, Clock clock) {
    this.maxStreams = maxStreams;
    this.stallTime = stallTime;
    this.memory = memory;
    this.senders = senders;
    this.clock = clock;
    places = new Semaphore(maxStreams);
  }

  /** Makes the call a stream, or throws UNAVAILABLE. */
  <R> PacedStream<R> open(Call<R> call) {
    int unsentBytes = unsentBytesForANewStream();
    call.account().reserve((long) unsentBytes * HEAP_PER_UNSENT_BYTE);
    if (!places.tryAcquire()) {
      throw Errors.tooManyStreams(maxStreams);
    }
    PacedStream<R> stream = new PacedStream<>(call, senders, clock, stallTime, stepsSent);
    call.whenReady(unsentBytes, stream::queueSlice);
    // A status queues behind unsent steps, so a stream counts until the transport lets go of it.
    call.whenEnded(places::release);
    call.whenEnded(stream::release);
    return stream;
  }

  /** A large buffer makes a stream fast. They shrink as the first eighth of the memory fills. */
  private int unsentBytesForANewStream() {
    long plenty = memory.size() / 8 - memory.used();
    long share = plenty / 8 / HEAP_PER_UNSENT_BYTE;
    return (int) Math.max(MIN_UNSENT_BYTES, Math.min(share, MAX_UNSENT_BYTES));
  }

  long count() {
    return (long) maxStreams - places.availablePermits();
  }

  long stepsSent() {
    return stepsSent.sum();
  }
}
