package dev.decant.server.core;

import io.grpc.StatusRuntimeException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;

/**
 * The service without a transport: its RPCs and the budgets that they share.
 *
 * <p>A transport {@linkplain #open opens} a call, {@linkplain Call#receive pays} as the request
 * arrives, hands the request to {@link Rpc#respond}, and {@linkplain Call#end ends} the call when
 * it lets go.
 */
public final class Core {
  /** How the core is doing, for metrics. */
  public record Readings(
      long searchesRunning,
      long searchesQueued,
      long searchesRefused,
      long streamsOpen,
      long stepsSent,
      long callBytes) {}

  final Scheduler scheduler;
  final OpenStreams streams;

  /** These threads write out long replies, so that network threads stay free for small calls. */
  final ExecutorService senders;

  private final List<Rpc<?, ?>> rpcs;
  private final CallMemory memory;
  private final Set<Call<?>> calls = ConcurrentHashMap.newKeySet();
  private volatile boolean refusing;

  public Core(
      List<Rpc<?, ?>> rpcs,
      SearchLimits searches,
      long callBytes,
      int maxStreams,
      Duration stallTime,
      Clock clock) {
    this.rpcs = rpcs;
    senders = new DaemonThreads("decant-sender").pool(Runtime.getRuntime().availableProcessors());
    memory = new CallMemory(callBytes);
    scheduler = new Scheduler(searches, senders, clock);
    streams = new OpenStreams(maxStreams, stallTime, memory, senders, clock);
  }

  public List<Rpc<?, ?>> rpcs() {
    return rpcs;
  }

  /** The largest request: gRPC's usual 4 MiB, or less if the memory for calls could not hold it. */
  public int maxRequestBytes() {
    return (int) Math.min(4 << 20, memory.size() / 8 * 7 / Account.HEAP_PER_REQUEST_BYTE);
  }

  /** Opens a call. If the server is full or stopping, the call has failed when this returns. */
  public <R> Call<R> open(Connection connection, Caller<R> caller) {
    Call<R> call = new Call<>(newAccount(connection), caller);
    calls.add(call);
    call.whenEnded(() -> calls.remove(call));
    try {
      if (refusing) {
        throw Errors.stopping();
      }
      call.account().admit();
    } catch (StatusRuntimeException e) {
      call.fail(e);
    }
    return call;
  }

  /** An account by itself is for a call to another service, such as reflection. */
  public Account newAccount(Connection connection) {
    return new Account(memory, connection);
  }

  public Readings readings() {
    return new Readings(
        scheduler.running(),
        scheduler.queued(),
        scheduler.refused(),
        streams.count(),
        streams.stepsSent(),
        memory.used());
  }

  public void refuseNewCalls() {
    refusing = true;
  }

  /** Waits until all calls have ended, but no longer than this. */
  public void awaitIdle(Duration time) throws InterruptedException {
    long start = System.nanoTime();
    while (!calls.isEmpty() && System.nanoTime() - start < time.toNanos()) {
      Thread.sleep(10);
    }
  }

  /** Closes every open call with UNAVAILABLE, and lets the threads go. */
  public void stop() {
    refusing = true;
    calls.forEach(call -> call.fail(Errors.stopping()));
    scheduler.stop();
    senders.shutdown();
  }
}
