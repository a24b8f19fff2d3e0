package dev.decant.server;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.protobuf.Message;
import dev.decant.solver.search.Budget;
import io.grpc.Context;
import io.grpc.StatusRuntimeException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;

/**
 * Decides where work runs. It is first tried on the calling thread, with a budget of about a
 * millisecond. Work that proves larger starts again on a bounded pool, or is refused.
 */
final class Admission {
  /** A call's work. */
  interface Job {
    /** Works out the answer, and returns how to send it. May be called twice. */
    Runnable prepare(Budget budget);
  }

  private static final int QUICK_REQUEST_BYTES = 16 << 10;
  private static final long QUICK_BYTES = 512 << 10;
  private static final long QUICK_WORK = 64_000;

  private final Limits limits;
  private final ThreadPoolExecutor pool;
  private final LongAdder refused = new LongAdder();
  private volatile boolean stopped;

  Admission(Limits limits) {
    this.limits = limits;
    int threads = limits.searchThreads();
    pool =
        new ThreadPoolExecutor(
            threads,
            threads,
            0,
            SECONDS,
            new ArrayBlockingQueue<>(limits.queuedSearches()),
            new DaemonThreads("decant-search"));
  }

  /** Sends the job's answer, or passes on an error, now or later. Never blocks. */
  void run(Message request, Job job, Consumer<StatusRuntimeException> onError) {
    try {
      CallAccount.current().checkRequest();
      if (request.getSerializedSize() > QUICK_REQUEST_BYTES || !answeredQuickly(job)) {
        enqueue(job, onError);
      }
    } catch (RuntimeException | Error e) {
      onError.accept(Errors.of(e));
    }
  }

  private boolean answeredQuickly(Job job) {
    Budget budget =
        new Budget(Math.min(QUICK_BYTES, limits.searchBytes()), QUICK_WORK, () -> false);
    try {
      Runnable answer = job.prepare(budget);
      if (budget.ranOut()) {
        return false; // A grade without its optimum; the pool can do better.
      }
      answer.run();
      return true;
    } catch (Budget.Exceeded e) {
      return false;
    }
  }

  private void enqueue(Job job, Consumer<StatusRuntimeException> onError) {
    Context call = Context.current();
    long queuedAt = System.nanoTime();
    Runnable task =
        () -> {
          try {
            answerInFull(job, call, queuedAt);
          } catch (RuntimeException | Error e) {
            onError.accept(Errors.of(e));
          }
        };
    try {
      pool.execute(task);
    } catch (RejectedExecutionException e) {
      throw refusal();
    }
    call.addListener(ended -> pool.remove(task), Runnable::run);
  }

  private void answerInFull(Job job, Context call, long queuedAt) {
    long startedAt = System.nanoTime();
    long allowed = limits.searchTime().toNanos();
    if (stopped || startedAt - queuedAt > allowed) {
      throw refusal();
    }
    Budget budget =
        new Budget(
            limits.searchBytes(),
            Long.MAX_VALUE,
            () -> stopped || call.isCancelled() || System.nanoTime() - startedAt > allowed);
    try {
      Runnable answer = job.prepare(budget);
      if (budget.ranOut() && stopped) {
        throw Errors.stopping();
      }
      if (!call.isCancelled()) {
        answer.run();
      }
    } catch (Budget.Exceeded e) {
      if (e.limit() == Budget.Limit.MEMORY) {
        throw Errors.searchOutgrew(limits.searchBytes());
      }
      if (!call.isCancelled()) { // Otherwise gRPC has told the caller already.
        throw stopped ? Errors.stopping() : Errors.searchOutlasted(limits.searchTime());
      }
    }
  }

  private StatusRuntimeException refusal() {
    if (stopped) {
      return Errors.stopping();
    }
    refused.increment();
    return Errors.searchesBusy(limits.queuedSearches());
  }

  /** Ends running and queued work with UNAVAILABLE. */
  void stop() {
    stopped = true;
    pool.shutdown();
  }

  long running() {
    return pool.getActiveCount();
  }

  long queued() {
    return pool.getQueue().size();
  }

  long refused() {
    return refused.sum();
  }
}
