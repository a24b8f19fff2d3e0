package dev.decant.cli.batch;

import java.util.ArrayList;
import java.util.List;

/** Splits a line of batch input. */
final class Cells {
  /** What may stand between a table's columns. A space stands for any run of white space. */
  static final String DELIMITERS = "\t;,| ";

  private Cells() {}

  /** The line's words, where white space, commas, semicolons and double quotes all separate. */
  static List<String> words(String line) {
    List<String> words = new ArrayList<>(4);
    int start = 0;
    for (int end = 0; end <= line.length(); end++) {
      if (end == line.length() || separatesWords(line.charAt(end))) {
        if (start < end) {
          words.add(line.substring(start, end));
        }
        start = end + 1;
      }
    }
    return words;
  }

  /** The line's cells as CSV has them, but without their quotes and outer white space. */
  static List<String> split(String line, char delimiter) {
    List<String> cells = new ArrayList<>();
    scan(line, delimiter, false, cells);
    return cells;
  }

  /** Whether the line ends inside a quoted cell, which then goes on in the next line. */
  static boolean endsInQuotes(String line, char delimiter, boolean beginsInQuotes) {
    return line.indexOf('"') < 0
        ? beginsInQuotes
        : scan(line, delimiter, beginsInQuotes, new ArrayList<>());
  }

  private static boolean scan(String line, char delimiter, boolean quoted, List<String> cells) {
    StringBuilder cell = new StringBuilder();
    boolean hadQuote = quoted;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (c == '"' && (hadQuote || cell.isEmpty())) { // Elsewhere it is text, as in: 5" jug.
        quoted = !quoted;
        hadQuote = true;
      } else if (!quoted && (delimiter == ' ' ? isSpace(c) : c == delimiter)) {
        if (delimiter != ' ' || hadQuote || !cell.isEmpty()) {
          cells.add(cell.toString().stripTrailing());
        }
        cell.setLength(0);
        hadQuote = false;
      } else if (!cell.isEmpty() || !isSpace(c)) {
        cell.append(isSpace(c) ? ' ' : c);
      }
    }
    if (delimiter != ' ' || hadQuote || !cell.isEmpty()) {
      cells.add(cell.toString().stripTrailing());
    }
    return quoted;
  }

  private static boolean separatesWords(char c) {
    return (c < '0' || c > '9') && (c == ',' || c == ';' || c == '"' || isSpace(c));
  }

  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u0085';
  }
}
