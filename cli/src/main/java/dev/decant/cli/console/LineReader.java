package dev.decant.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Reads lines as BufferedReader does, but refuses an endless one instead of filling the heap. */
public final class LineReader {
  private static final int MAX_LINE_BYTES = 16 << 20;

  private final InputStream in;
  private final Runnable beforeWaiting;
  private byte[] buffer = new byte[1 << 15];
  private int start;
  private int end;
  private boolean afterReturn;
  private boolean exhausted;
  private long number;
  private final AtomicLong bytesRead = new AtomicLong();

  public LineReader(InputStream in, Runnable beforeWaiting) {
    this.in = in;
    this.beforeWaiting = beforeWaiting;
  }

  /** The next line, or null at the end. */
  public @Nullable String next() throws IOException {
    if (afterReturn && (start < end || fill()) && buffer[start] == '\n') {
      start++;
    }
    number++;
    int length = 0;
    while ((start + length < end || fill()) && !endsALine(buffer[start + length])) {
      if (++length > MAX_LINE_BYTES) {
        throw Failure.badInput("the line is longer than 16 MiB").onLine(number);
      }
    }
    if (start == end) {
      return null;
    }
    String line = new String(buffer, start, length, UTF_8);
    start += length;
    bytesRead.lazySet(bytesRead.get() + length + 1);
    afterReturn = start < end && buffer[start++] == '\r';
    return line;
  }

  /** The number of the line last read, from 1. */
  public long number() {
    return number;
  }

  /** About how many bytes those lines had. Any thread may ask. */
  public long bytesRead() {
    return bytesRead.get();
  }

  private static boolean endsALine(byte b) {
    return b == '\n' || b == '\r';
  }

  private boolean fill() throws IOException {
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
    if (in.available() == 0) {
      beforeWaiting.run();
    }
    int count = in.read(buffer, end, buffer.length - end);
    exhausted = count < 0;
    end += Math.max(count, 0);
    return !exhausted;
  }
}
