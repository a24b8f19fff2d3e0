package dev.decant.cli.console;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** A line on stderr that shows a long wait is alive. Only a terminal gets it. */
public final class Progress {
  private static final int QUIET_MILLIS = 600;
  private static final int FRAME_MILLIS = 100;
  private static final int BAR_WIDTH = 40;

  private Progress() {}

  public static <T> T withSpinner(String activity, Supplier<T> work) {
    String frames = "|/-\\";
    return showing(
        frame -> {
          int seconds = (QUIET_MILLIS + frame * FRAME_MILLIS) / 1000;
          return frames.charAt(frame % frames.length()) + " " + activity + ", " + seconds + " s";
        },
        work);
  }

  public static void withBar(DoubleSupplier fractionDone, Runnable work) {
    showing(
        frame -> {
          double done = Math.min(1, fractionDone.getAsDouble());
          int cells = (int) (done * BAR_WIDTH);
          String bar = "#".repeat(cells) + ".".repeat(BAR_WIDTH - cells);
          return "[" + bar + "] " + (int) (done * 100) + "%";
        },
        () -> {
          work.run();
          return true;
        });
  }

  private static <T> T showing(IntFunction<String> picture, Supplier<T> work) {
    if (!Terminal.animatesStderr()) {
      return work.get();
    }
    CountDownLatch done = new CountDownLatch(1);
    CompletableFuture<Void> drawing = CompletableFuture.runAsync(() -> draw(picture, done));
    try {
      return work.get();
    } finally {
      done.countDown();
      drawing.join();
    }
  }

  private static void draw(IntFunction<String> picture, CountDownLatch done) {
    String eraseLine = "\r\033[K";
    int frame = 0;
    try {
      while (!done.await(frame == 0 ? QUIET_MILLIS : FRAME_MILLIS, MILLISECONDS)) {
        System.err.print(eraseLine + picture.apply(frame++));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    if (frame > 0) {
      System.err.print(eraseLine);
    }
  }
}
