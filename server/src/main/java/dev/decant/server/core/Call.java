package dev.decant.server.core;

import io.grpc.StatusRuntimeException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * One call, on any transport. Thread-safe: the first status wins, and nothing is sent after it.
 *
 * <p>A call closes when it gets its status, and ends when the transport lets go of it. For a reply
 * that nobody reads the end comes much later, and until then the call holds its memory.
 */
public final class Call<R> {
  private final Account account;
  private final Caller<R> caller;
  private final Queue<Runnable> endHooks = new ConcurrentLinkedQueue<>();
  private volatile @Nullable Runnable readyHook;
  private volatile boolean closed;
  private volatile boolean ended;

  Call(Account account, Caller<R> caller) {
    this.account = account;
    this.caller = caller;
  }

  Account account() {
    return account;
  }

  /** Whether anybody still waits for an answer. */
  public boolean isOpen() {
    return !closed;
  }

  /** Closes the call with the status for this failure. */
  public synchronized void fail(Throwable failure) {
    if (!closed) {
      closed = true;
      caller.fail(Errors.of(failure));
    }
  }

  /** Pays for a request of which {@code size} bytes have come so far, or fails the call. */
  public void receive(long size, long maxSize) {
    try {
      account.holdRequest(size, maxSize);
    } catch (StatusRuntimeException e) {
      fail(e);
    }
  }

  /** The transport has room for more messages. */
  public void ready() {
    Runnable hook = readyHook;
    if (hook != null) {
      hook.run();
    }
  }

  /** The transport has let go of the call: all is sent, or the caller has gone. */
  public void end() {
    closed = true;
    ended = true;
    account.close();
    runEndHooks();
  }

  synchronized int send(R message) {
    return closed ? 0 : caller.send(message);
  }

  /**
   * Sends a message and then the status, even if the caller goes in between: gRPC frees a unary
   * reply's buffer only when a status follows it.
   */
  synchronized int sendLast(R message) {
    if (closed) {
      return 0;
    }
    int bytes = caller.send(message);
    closed = true;
    caller.complete();
    return bytes;
  }

  synchronized void complete() {
    if (!closed) {
      closed = true;
      caller.complete();
    }
  }

  boolean isReady() {
    return !closed && caller.isReady();
  }

  void whenReady(int unsentBytes, Runnable hook) {
    caller.limitUnsent(unsentBytes);
    readyHook = hook;
  }

  /** Runs the hook once, when the call ends, or now if it has ended. */
  void whenEnded(Runnable hook) {
    endHooks.add(hook);
    if (ended) {
      runEndHooks();
    }
  }

  private void runEndHooks() {
    for (Runnable hook = endHooks.poll(); hook != null; hook = endHooks.poll()) {
      hook.run();
    }
  }
}
