package dev.decant.solver.grading;

import dev.decant.solver.puzzle.Move;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads moves as people type them, one on each line. */
public final class Transcript {
  private static final int EXCERPT_LENGTH = 24;

  // Every repetition is possessive, so a line takes linear time.
  private static final Pattern LINE =
      Pattern.compile(
          """
          [\\h\\uFEFF]*+
          (?: [-*+•] | (?:step\\h*+)? \\(? \\d++ [.):\\h] )? \\h*+
          (?<text>
              fill \\h++ (?<filled>[a-z])
            | empty \\h++ (?<emptied>[a-z])
            | pour \\h++ (?<source>[a-z])
              (?: \\h*+ (?:->|→) \\h*+ | \\h++ (?:(?:in)?to \\h++)? ) (?<destination>[a-z])
            | (?<success>success)
          )? \\.? \\h*+
          """,
          Pattern.CASE_INSENSITIVE | Pattern.COMMENTS);

  private Transcript() {}

  /** The moves up to the first line that is not one. */
  public static Attempt read(String transcript) {
    List<Move> moves = new ArrayList<>();
    String unreadable = null;
    String earlySuccess = null;
    long count = 0;
    Iterator<String> lines = transcript.lines().iterator();
    for (int number = 1; lines.hasNext(); number++) {
      String line = lines.next();
      Matcher matcher = LINE.matcher(line);
      boolean matches = matcher.matches();
      if (matches && matcher.group("text") == null) {
        continue;
      }
      if (unreadable == null) {
        unreadable = earlySuccess;
      }
      if (matches && matcher.group("success") != null) {
        earlySuccess = "line " + number + " says \"success\" before the end";
        continue;
      }
      count++;
      if (unreadable == null && matches) {
        moves.add(move(matcher));
      } else if (unreadable == null) {
        unreadable = "line " + number + ", " + excerpt(line) + ", cannot be read as a move";
      }
    }
    Attempt.checkLength("transcript", count);
    return new Attempt(moves, unreadable);
  }

  private static Move move(Matcher line) {
    String source = line.group("source");
    return source != null
        ? Move.pour(jug(source), jug(line.group("destination")))
        : Move.pour(jug(line.group("emptied")), jug(line.group("filled")));
  }

  private static int jug(@Nullable String letter) {
    return letter == null ? Move.OUTSIDE : Character.toUpperCase(letter.charAt(0)) - 'A';
  }

  /** The start of a line in quotes, in printable ASCII, so that it is safe in any log. */
  private static String excerpt(String line) {
    StringBuilder excerpt = new StringBuilder("\"");
    for (char c : line.substring(0, Math.min(line.length(), EXCERPT_LENGTH)).toCharArray()) {
      if (c < ' ' || c > '~' || c == '"' || c == '\\') {
        excerpt.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        excerpt.append(c);
      }
    }
    return excerpt.append(line.length() > EXCERPT_LENGTH ? "...\"" : "\"").toString();
  }
}
