package dev.decant.cli.batch;

import dev.decant.cli.console.Failure;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Warns of cases that pass for titles, as those do that begin with a label or a bracket. */
final class Titles {
  private static final int MAX_WARNINGS = 3;

  /** Digits that are no part of a name, a date, a time or a fraction. */
  private static final Pattern NUMBER =
      Pattern.compile("(?<![\\p{L}\\d]|\\d[-./:])\\d++(?!\\p{L}|[-./:]\\d)");

  private final int caseSize;
  private final Consumer<String> warnings;
  private long suspects;

  Titles(int caseSize, Consumer<String> warnings) {
    this.caseSize = caseSize;
    this.warnings = warnings;
  }

  void skip(String line, long number) {
    if (NUMBER.matcher(line).results().skip(caseSize - 2).findAny().isPresent()) {
      suspect(number);
    }
  }

  void suspect(long number) {
    if (++suspects <= MAX_WARNINGS) {
      warnings.accept("line " + number + " is skipped as a title, but looks like a case");
    }
  }

  /** Call this once, at the first case or else at the end of the input. */
  void end(boolean caseFollows) {
    if (suspects > MAX_WARNINGS) {
      warnings.accept((suspects - MAX_WARNINGS) + " more skipped lines look like cases");
    }
    if (suspects > 0 && !caseFollows) {
      throw Failure.badInput(
          "no line begins with a number; remove any labels or brackets, or add a header");
    }
  }
}
