package dev.decant.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Reads lines as BufferedReader does, with two additions. It refuses an endless line instead of
 * filling the heap, and it says when the input pauses, so that the answers so far can be printed.
 */
public final class LineReader {
  private static final int MAX_LINE_BYTES = 16 << 20;

  /** A line that is too long to hold. The reader can go on with the next one. */
  public static final class TooLong extends Exception {
    private static final long serialVersionUID = 1;

    private TooLong() {
      super("the line is longer than 16 MiB");
    }
  }

  private final Input input;
  private final Runnable onPause;
  private final AtomicLong bytesRead = new AtomicLong();
  private Duration patience = Duration.ZERO;
  private byte[] buffer = new byte[1 << 15];
  private int start;
  private int end;
  private boolean afterReturn;
  private boolean insideLongLine;
  private boolean exhausted;
  private long number;

  public LineReader(Input input, Runnable onPause) {
    this.input = input;
    this.onPause = onPause;
  }

  /** From now on, the input must be silent for this long to count as pausing. */
  public void setPatience(Duration patience) {
    this.patience = patience;
  }

  /** The next line without any byte order mark, or null at the end. */
  public @Nullable String next() throws TooLong {
    if (insideLongLine) {
      skipRestOfLine();
    }
    if (afterReturn && (start < end || fill()) && buffer[start] == '\n') {
      start++;
    }
    number++;
    int length = 0;
    while ((start + length < end || fill()) && !endsALine(buffer[start + length])) {
      if (++length > MAX_LINE_BYTES) {
        insideLongLine = true;
        throw new TooLong();
      }
    }
    if (start == end) {
      return null;
    }
    String line = new String(buffer, start, length, UTF_8);
    start += length;
    passLineEnd();
    return line.startsWith("\uFEFF") ? line.substring(1) : line;
  }

  /** The number of the line last read, from 1. */
  public long number() {
    return number;
  }

  /** How much of the input has been read. Any thread may ask. */
  long bytesRead() {
    return bytesRead.get();
  }

  private void skipRestOfLine() {
    while ((start < end || fill()) && !endsALine(buffer[start])) {
      start++;
    }
    passLineEnd();
    insideLongLine = false;
  }

  private void passLineEnd() {
    afterReturn = start < end && buffer[start++] == '\r';
  }

  private static boolean endsALine(byte b) {
    return b == '\n' || b == '\r';
  }

  private boolean fill() {
    if (exhausted) {
      return false;
    }
    if (start > 0) {
      System.arraycopy(buffer, start, buffer, 0, end - start);
      end -= start;
      start = 0;
    } else if (end == buffer.length) {
      buffer = Arrays.copyOf(buffer, Math.min(2 * end, MAX_LINE_BYTES + 1));
    }
    int count = input.isReady() ? input.read(buffer, end) : readAfterWaiting();
    exhausted = count < 0;
    end += Math.max(count, 0);
    bytesRead.addAndGet(Math.max(count, 0));
    return !exhausted;
  }

  private int readAfterWaiting() {
    if (patience.isZero()) {
      onPause.run();
      return input.read(buffer, end);
    }
    CompletableFuture<Integer> read = CompletableFuture.supplyAsync(() -> input.read(buffer, end));
    CompletableFuture<Boolean> inTime = read.handle((count, failure) -> true);
    if (!inTime.completeOnTimeout(false, patience.toMillis(), MILLISECONDS).join()) {
      onPause.run();
    }
    return Pipeline.await(read);
  }
}
