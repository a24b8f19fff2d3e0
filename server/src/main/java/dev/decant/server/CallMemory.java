package dev.decant.server;

import java.util.concurrent.atomic.AtomicLong;

/** The bytes that all calls together may hold. Each call draws on it through a CallAccount. */
final class CallMemory {
  private final long size;
  private final AtomicLong used = new AtomicLong();

  CallMemory(long size) {
    this.size = size;
  }

  /**
   * Takes bytes, or throws UNAVAILABLE. The last sixteenth is kept for the fixed cost of new calls,
   * so that small ones are answered however much the large ones hold.
   */
  void take(long bytes, boolean fixedCost) {
    long ceiling = fixedCost ? size : size / 16 * 15;
    if (used.addAndGet(bytes) > ceiling) {
      giveBack(bytes);
      throw Errors.callMemoryFull(size);
    }
  }

  void giveBack(long bytes) {
    used.addAndGet(-bytes);
  }

  long used() {
    return used.get();
  }
}
