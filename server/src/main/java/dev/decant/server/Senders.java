package dev.decant.server;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;

/** The threads that write out long plans, so that the network threads stay free for small calls. */
final class Senders {
  /** The most steps that a network thread writes for one call, and a stream in one turn. */
  static final int STEPS_PER_SLICE = 1024;

  private final ThreadPoolExecutor threads;

  Senders() {
    int cores = Runtime.getRuntime().availableProcessors();
    // The queue needs no bound of its own: a call is in it at most once.
    threads =
        new ThreadPoolExecutor(
            cores,
            cores,
            0,
            SECONDS,
            new LinkedBlockingQueue<>(),
            new DaemonThreads("decant-sender"),
            new ThreadPoolExecutor.DiscardPolicy());
  }

  void enqueue(Runnable sending) {
    threads.execute(sending);
  }

  void stop() {
    threads.shutdown();
  }
}
