package dev.decant.server.core;

import java.util.concurrent.atomic.AtomicLong;

/**
 * The bytes that all calls together may hold. Each call draws on it through an {@link Account}.
 *
 * <p>Memory that an unread reply holds cannot be taken back. So a connection must leave a byte free
 * for every four that its other calls hold, and there is always room for one that holds less.
 */
final class CallMemory {
  private final long size;
  private final AtomicLong used = new AtomicLong();

  CallMemory(long size) {
    this.size = size;
  }

  /** Takes the fixed cost of a new call, or throws UNAVAILABLE. */
  void takeForNewCall(long bytes, Connection connection) {
    take(bytes, connection, size, 0);
  }

  /**
   * Takes more for an open call, or throws UNAVAILABLE. It leaves the last sixteenth to new calls,
   * so that small ones are answered however much the large ones hold.
   */
  void takeMore(long bytes, Connection connection, long heldByCall) {
    take(bytes, connection, size / 16 * 15, heldByCall);
  }

  private void take(long bytes, Connection connection, long ceiling, long heldByCall) {
    long heldByOtherCalls = connection.bytesHeld.getAndAdd(bytes) - heldByCall;
    if (used.addAndGet(bytes) > ceiling - heldByOtherCalls / 4) {
      giveBack(bytes, connection);
      throw Errors.callMemoryFull(size);
    }
  }

  void giveBack(long bytes, Connection connection) {
    connection.bytesHeld.addAndGet(-bytes);
    used.addAndGet(-bytes);
  }

  long size() {
    return size;
  }

  long used() {
    return used.get();
  }
}
