package dev.decant.cli.batch;

import dev.decant.cli.console.Failure;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;

/** Reads whole numbers as people and spreadsheets write them: 10, 10.0, 1.0E+01, "1,200". */
final class Numbers {
  static final long MAX = 1_000_000_000_000_000_000L;

  private static final int MAX_LENGTH = 100;
  private static final int EXCERPT_LENGTH = 24;

  private static final Pattern THOUSANDS =
      Pattern.compile("[1-9]\\d{0,2}([,.' ’])\\d{3}(?:\\1\\d{3}){0,9}");

  private static final Pattern DECIMAL_COMMA = Pattern.compile("[+-]?\\d+,\\d+(?:[eE][+-]?\\d+)?");

  /** How a spreadsheet shows a number of twelve digits or more, having dropped all but six. */
  private static final Pattern ROUNDED = Pattern.compile("\\d[.,]\\d{4,5}(?<!0)[eE]\\+?1[1-8]");

  private Numbers() {}

  /** Whether the text begins as a number does. */
  static boolean begins(String text) {
    int first = text.startsWith("+") || text.startsWith("-") ? 1 : 0;
    return first < text.length() && Character.isDigit(text.charAt(first));
  }

  /**
   * The numbers of a line under no header. These are its words, unless it is a spreadsheet's row
   * whose cells hold separators of their own, as {@code 3,0;5,0;4,0} does.
   */
  static List<String> onLine(String line, List<String> words, int caseSize) {
    boolean quoted = line.indexOf('"') >= 0;
    if (words.size() <= caseSize && !quoted) {
      return words;
    }
    for (char delimiter : Cells.DELIMITERS.toCharArray()) {
      List<String> cells =
          Cells.split(line, delimiter).stream().filter(cell -> !cell.isEmpty()).toList();
      boolean fit = cells.size() % caseSize == 0 || (quoted && words.size() % caseSize != 0);
      if (fit && cells.size() < words.size() && cells.stream().allMatch(Numbers::isOneNumber)) {
        return cells;
      }
    }
    return words;
  }

  private static boolean isOneNumber(String cell) {
    return Cells.words(cell).size() == 1
        || THOUSANDS.matcher(cell).matches()
        || DECIMAL_COMMA.matcher(cell).matches();
  }

  /**
   * The value of a cell, or -1 if that is below 0 or above {@link #MAX}.
   *
   * @param line the cell's line, which shows whether commas separate its cells
   * @throws Failure if the cell is not a whole number, or might mean two different ones
   */
  static long read(String cell, String line) {
    long value = 0;
    int digits = 0;
    for (; digits < Math.min(cell.length(), 18); digits++) {
      char c = cell.charAt(digits);
      if (c < '0' || c > '9') {
        break;
      }
      value = value * 10 + (c - '0');
    }
    return digits > 0 && digits == cell.length() ? value : readFormatted(cell, line);
  }

  private static long readFormatted(String cell, String line) {
    if (cell.length() > MAX_LENGTH) {
      throw refusal(cell, "is too long for a number");
    }
    if (ROUNDED.matcher(cell).matches()) {
      throw refusal(cell, "looks rounded by a spreadsheet; write all of its digits");
    }
    BigDecimal number;
    try {
      number = new BigDecimal(plain(cell, line)).stripTrailingZeros();
    } catch (NumberFormatException | ArithmeticException e) {
      throw refusal(cell, "is not a whole number");
    }
    if (number.scale() > 0) {
      throw refusal(cell, "is not a whole number");
    }
    boolean inRange = number.signum() >= 0 && number.compareTo(BigDecimal.valueOf(MAX)) <= 0;
    return inRange ? number.longValue() : -1;
  }

  /** The cell with no thousands separators, and with a point for a decimal comma. */
  private static String plain(String cell, String line) {
    if (!THOUSANDS.matcher(cell).matches()) {
      return cell.replace(',', '.');
    }
    String digits = cell.replaceAll("\\D", "");
    boolean mayBeDecimal = cell.length() - digits.length() == 1 && cell.matches(".*[.,].*");
    // A program that puts commas between cells does not write decimal commas.
    boolean amongCommas = cell.contains(",") && (line.contains("\",") || line.contains(",\""));
    if (mayBeDecimal && !amongCommas) {
      String decimal = new BigDecimal(cell.replace(',', '.')).stripTrailingZeros().toPlainString();
      throw refusal(
          cell, "may mean " + digits + " or " + decimal + "; write whole numbers in digits alone");
    }
    return digits;
  }

  static String excerpt(String cell) {
    return Failure.excerpt(cell, EXCERPT_LENGTH);
  }

  private static Failure refusal(String cell, String cause) {
    return Failure.badInput("\"" + excerpt(cell) + "\" " + cause);
  }
}
