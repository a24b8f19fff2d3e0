package dev.decant.cli.batch;

import dev.decant.cli.console.Output;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Warns of batch input that keeps to the format, but probably means something else. */
final class Misreadings {
  /** Digits that are no part of a name, a date, a time or a fraction. */
  private static final Pattern NUMBER =
      Pattern.compile("(?<![\\p{L}\\d]|\\d[-./:])\\d++(?!\\p{L}|[-./:]\\d)");

  /** A spreadsheet's cell with thousands separators, or with a decimal comma. */
  private static final Pattern COMMA_IN_A_NUMBER =
      Pattern.compile("\"\\d{1,3}(,\\d{3}){1,6}\"|(?<=^|;)\\d{1,19},\\d{1,19}(?=;)");

  private boolean skippedACase;
  private boolean warnedOfCommas;

  /** A case that begins with a label, a bracket or a damaged number passes for a title. */
  void checkTitle(String line, long number, int caseSize) {
    if (NUMBER.matcher(line).results().skip(caseSize - 2).findAny().isPresent()) {
      skippedACase = true;
      Output.complain("line " + number + " is skipped as a title, but looks like a case");
    }
  }

  void checkNumbers(String line, long number) {
    if (warnedOfCommas || line.indexOf(',') < 0) {
      return;
    }
    Matcher cell = COMMA_IN_A_NUMBER.matcher(line);
    if (cell.find()) {
      warnedOfCommas = true;
      Output.complain(
          "line " + number + ": a comma always separates numbers, even in " + cell.group());
    }
  }

  boolean skippedACase() {
    return skippedACase;
  }
}
