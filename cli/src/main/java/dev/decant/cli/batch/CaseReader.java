package dev.decant.cli.batch;

import dev.decant.cli.console.Failure;
import dev.decant.cli.console.LineReader;
import java.io.IOException;

/**
 * Reads batch input: cases of a fixed size, each some capacities and then a target.
 *
 * <p>A line must hold whole cases or a part of one. Without that rule, one missing number would
 * silently shift all the cases after it.
 */
final class CaseReader {
  private static final long MAX_VOLUME = 1_000_000_000_000_000_000L;
  private static final int EXCERPT_LENGTH = 24;

  private final LineReader lines;
  private final int size;
  private final Misreadings misreadings = new Misreadings();
  private String line = "";
  private int position;
  private boolean pastTitles;
  private long firstLine;

  CaseReader(LineReader lines, int size) {
    this.lines = lines;
    this.size = size;
  }

  /** The next case's numbers, or an empty array at the end. Bad input throws {@link Failure}. */
  long[] next() throws IOException {
    long[] numbers = new long[size];
    for (int have = 0; have < size; have++) {
      while (!skipSeparators()) {
        if (!readLine(have)) {
          return new long[0];
        }
      }
      if (have == 0) {
        firstLine = lines.number();
      }
      numbers[have] = number(have == size - 1);
    }
    return numbers;
  }

  /** The line on which the last case began. */
  long line() {
    return firstLine;
  }

  private boolean readLine(int have) throws IOException {
    String next = lines.next();
    if (next == null) {
      if (have > 0) {
        throw Failure.badInput("the last case has " + have + " of its " + size + " numbers")
            .onLine(firstLine);
      }
      if (!pastTitles && misreadings.skippedACase()) {
        throw Failure.badInput("no line begins with a number; remove any labels or brackets");
      }
      return false;
    }
    line = next;
    position = 0;
    if (line.indexOf('\0') >= 0) { // Or all of such a file would pass for titles.
      throw refusal("this is not plain text; save the file as UTF-8");
    }
    if (!pastTitles && !(skipSeparators() && isDigit(afterSign(position)))) {
      misreadings.checkTitle(line, lines.number(), size);
      position = line.length();
      return true;
    }
    pastTitles = true;
    misreadings.checkNumbers(line, lines.number());
    checkFits(have, countNumbers());
    position = 0;
    return true;
  }

  private int countNumbers() {
    int count = 0;
    for (; skipSeparators(); count++) {
      int start = position;
      position = afterSign(start);
      while (isDigit(position)) {
        position++;
      }
      if (position == afterSign(start) || !isBoundary(position)) {
        throw refusal("\"" + excerpt(start) + "\" is not a whole number");
      }
    }
    return count;
  }

  private void checkFits(int have, int count) {
    if (have == 0 && count > size && count % size != 0) {
      throw refusal(count + " numbers are not whole cases of " + size + " each");
    }
    if (have > 0 && have + count > size) {
      throw refusal(
          ("the case from line %s needs %s more of its %s numbers, but this line has %s;"
                  + " is a number missing, or does the input start with a count of cases?")
              .formatted(firstLine, size - have, size, count));
    }
  }

  private long number(boolean isTarget) {
    int start = position;
    long value = 0;
    for (position = afterSign(start); isDigit(position); position++) {
      value =
          value > MAX_VOLUME / 10
              ? Long.MAX_VALUE
              : value * 10 + Character.digit(line.charAt(position), 10);
    }
    if (line.charAt(start) == '-') {
      value = -value;
    }
    int least = isTarget ? 0 : 1;
    if (value < least || value > MAX_VOLUME) {
      String name = isTarget ? "the target " : "the capacity ";
      throw refusal(
          name + excerpt(start) + " is out of range: it must be from " + least + " to 10^18");
    }
    return value;
  }

  /** Returns whether anything is left of the line. */
  private boolean skipSeparators() {
    while (position < line.length() && isSeparator(line.charAt(position))) {
      position++;
    }
    return position < line.length();
  }

  private int afterSign(int index) {
    return line.charAt(index) == '+' || line.charAt(index) == '-' ? index + 1 : index;
  }

  private boolean isDigit(int index) {
    return index < line.length() && Character.isDigit(line.charAt(index));
  }

  private boolean isBoundary(int index) {
    return index == line.length() || isSeparator(line.charAt(index));
  }

  private static boolean isSeparator(char c) {
    return Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || ",;\"\uFEFF\u0085".indexOf(c) >= 0;
  }

  private String excerpt(int start) {
    int end = start;
    while (!isBoundary(end) && end - start < EXCERPT_LENGTH) {
      end++;
    }
    return line.substring(start, end) + (isBoundary(end) ? "" : "...");
  }

  private Failure refusal(String cause) {
    return Failure.badInput(cause).onLine(lines.number());
  }
}
