package dev.decant.server;

import static java.util.Objects.requireNonNull;

import io.grpc.Context;
import io.grpc.ServerStreamTracer;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import org.jspecify.annotations.Nullable;

/**
 * The memory that one call holds. Methods that take more throw UNAVAILABLE if there is none.
 *
 * <p>It is a tracer because a tracer sees a request's bytes before they are parsed, and sees when
 * the transport lets go of a call, which for an unread reply is long after the handler has ended.
 */
final class CallAccount extends ServerStreamTracer {
  /** Two bytes of a request can parse into an object of fifty. */
  static final int HEAP_PER_REQUEST_BYTE = 32;

  /** gRPC's objects for one call, a small request and a small reply. */
  private static final int FIXED_COST = 6 << 10;

  private static final int SMALL_REQUEST = 128;
  private static final int SMALL_REPLY = 2 << 10;
  private static final Context.Key<CallAccount> KEY = Context.key("call account");

  private final CallMemory memory;
  private long held;
  private long received;
  private long inflated;
  private long requestPaidFor = SMALL_REQUEST;
  private @Nullable StatusRuntimeException refusal;
  private boolean closed;

  CallAccount(CallMemory memory) {
    this.memory = memory;
  }

  static CallAccount current() {
    return requireNonNull(KEY.get());
  }

  void admit() {
    take(FIXED_COST, true);
  }

  /** Holds a reply, a plan or a send buffer until the call ends. */
  void hold(long bytes) {
    if (bytes > SMALL_REPLY) {
      take(bytes, false);
    }
  }

  synchronized boolean isOpen() {
    return !closed;
  }

  synchronized void refuseRequest(StatusRuntimeException reason) {
    refusal = reason;
  }

  /** Throws if the request could not be held or parsed. */
  synchronized void checkRequest() {
    if (refusal != null) {
      throw refusal;
    }
  }

  /** Holds a request that is now known to have at least this many bytes. */
  private void holdRequest(long size) {
    if (size > requestPaidFor) {
      take((size - requestPaidFor) * HEAP_PER_REQUEST_BYTE, false);
      requestPaidFor = size;
    }
  }

  private synchronized void take(long bytes, boolean fixedCost) {
    if (!closed) {
      memory.take(bytes, fixedCost);
      held += bytes;
    }
  }

  @Override
  public Context filterContext(Context context) {
    return context.withValue(KEY, this);
  }

  /** Throwing from here ends the call with that status, as a message that is too large does. */
  @Override
  public synchronized void inboundWireSize(long bytes) {
    received += bytes;
    holdRequest(received);
  }

  @Override
  public synchronized void inboundUncompressedSize(long bytes) {
    inflated += bytes;
    holdRequest(inflated);
  }

  @Override
  public synchronized void streamClosed(Status status) {
    closed = true;
    memory.giveBack(held);
    held = 0;
  }
}
