package dev.decant.server.core;

import java.util.concurrent.atomic.AtomicLong;

/** A caller's connection: the party with which scarce things are shared fairly. */
public final class Connection {
  /** In the long run, a connection's searches get one part in this many of a network thread. */
  private static final int NETWORK_THREAD_SHARE = 4;

  private static final long BURST_NANOS = 10_000_000;

  final AtomicLong bytesHeld = new AtomicLong();

  /** When the time that its searches took on a network thread will have been paid off. */
  private final AtomicLong paidOffAt = new AtomicLong(Long.MIN_VALUE);

  /** Whether calls arrive on their callers' own threads, where they hold up nobody else. */
  final boolean inProcess;

  public Connection(boolean inProcess) {
    this.inProcess = inProcess;
  }

  /** How much work may be tried on the thread that a call arrives on. */
  Stage firstStage(long now) {
    if (inProcess) {
      return Stage.SHORT; // Moving a batch to another core costs a third as much as solving it.
    }
    return paidOffAt.get() < now + BURST_NANOS * NETWORK_THREAD_SHARE ? Stage.QUICK : Stage.GLANCE;
  }

  void searchedOnNetworkThread(long from, long to) {
    paidOffAt.updateAndGet(due -> Math.max(due, from) + (to - from) * NETWORK_THREAD_SHARE);
  }
}
