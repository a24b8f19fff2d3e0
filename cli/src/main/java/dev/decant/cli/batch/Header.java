package dev.decant.cli.batch;

import static java.util.stream.Collectors.joining;

import dev.decant.cli.console.Failure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A line that names some of the columns a, b, c and target. */
final class Header {
  private static final int MAX_LENGTH = 10_000;

  /** What stands around a name: a comment's mark, a unit in brackets, "capacity_" before "a". */
  private static final Pattern DECORATION =
      Pattern.compile(
          "^ *(?:#|//) +| ?[(\\[][\\p{L}.]+[)\\]]|(?:capacity|size)[ _]of[ _]"
              + "|(?:capacity|jug)[ _.-]?(?=[a-z]\\b)|(?<=\\b[a-z])[ _](?:capacity|size)"
              + "|(?<=target)[ _]?(?:volume|amount)");

  private final long line;
  private final char delimiter;
  private final List<String> names;
  private final List<String> wanted;

  /** For each number of a case, the column that holds it, or -1. */
  private final int[] columns;

  /** How many cells a row needs to reach them all. */
  private final int needed;

  private Header(long line, char delimiter, List<String> names, List<String> wanted) {
    this.line = line;
    this.delimiter = delimiter;
    this.names = names;
    this.wanted = wanted;
    columns = wanted.stream().mapToInt(names::indexOf).toArray();
    needed = 1 + IntStream.of(columns).max().orElseThrow();
  }

  /** Reads the text with whichever delimiter finds the most names. Empty if it is only a title. */
  static Optional<Header> of(String text, long line, int jugs) {
    if (text.length() > MAX_LENGTH) {
      return Optional.empty();
    }
    List<String> wanted = new ArrayList<>(List.of("a", "b", "c").subList(0, jugs));
    wanted.add("target");
    String lower = text.toLowerCase(Locale.ROOT);
    String named = lower.contains("target") ? lower : lower.replaceAll("\\bgoal\\b", "target");
    String bare = DECORATION.matcher(named).replaceAll("");
    Header best = null;
    for (char delimiter : Cells.DELIMITERS.toCharArray()) {
      Header header = new Header(line, delimiter, Cells.split(bare, delimiter), wanted);
      // Any sentence may have the word "a" or "target" in it, but few look like "target x y".
      boolean maybeSentence = delimiter == ' ' && !header.leadsWithTarget();
      int toBeat = best != null ? best.found() : maybeSentence ? 1 : 0;
      if (header.names.size() > 1 && header.found() > toBeat) {
        best = header;
      }
    }
    return Optional.ofNullable(best);
  }

  private int found() {
    return (int) IntStream.of(columns).filter(column -> column >= 0).count();
  }

  private boolean leadsWithTarget() {
    return names.size() == wanted.size() && names.get(0).equals("target");
  }

  boolean isComplete() {
    return found() == columns.length;
  }

  char delimiter() {
    return delimiter;
  }

  /** Whether this is a whole header, and the line has a cell for each of its columns. */
  boolean hasRowLike(String text) {
    return isComplete() && Cells.split(text, delimiter).size() == names.size();
  }

  /** Whether the line has a number in a column that counts, and so is no further title. */
  boolean hasNumberIn(String text) {
    List<String> cells = Cells.split(text, delimiter);
    return IntStream.of(columns)
        .anyMatch(
            column -> column >= 0 && column < cells.size() && Numbers.begins(cells.get(column)));
  }

  /**
   * Whether the rows, of which this is the first, must be read by this header. If not, it is a
   * title, and the numbers come in the usual order.
   *
   * @throws Failure if neither reading is safe
   */
  boolean governs(String firstRow) {
    int cells = cells(firstRow).size();
    boolean delimited = delimiter != ' ' && firstRow.indexOf(delimiter) >= 0;
    if (!isComplete()) {
      long named = names.stream().filter(name -> !name.isEmpty()).count();
      boolean fitsRow = cells == names.size() || (delimited && found() > 1);
      if ((fitsRow && hasMisplacedName()) || (cells == names.size() && named > wanted.size())) {
        String missing =
            wanted.stream().filter(name -> !names.contains(name)).collect(joining(" or "));
        throw refusal(
            "has no column " + missing + "; name the columns " + String.join(", ", wanted));
      }
      return false;
    }
    int jugs = columns.length - 1;
    String nextJug = Character.toString('a' + jugs);
    if (names.contains(nextJug)) {
      throw refusal("names a jug " + nextJug + ", but this kind has " + jugs + " jugs");
    }
    // A line such as "Format: a b target" only tells the usual order.
    boolean inOrder = IntStream.range(0, jugs).allMatch(i -> columns[i] < columns[i + 1]);
    if (inOrder && !delimited && (cells < names.size() || names.equals(wanted))) {
      return false;
    }
    for (String name : wanted) {
      if (Collections.frequency(names, name) > 1) {
        throw refusal("has two columns named " + name);
      }
    }
    return true;
  }

  /** Whether a name stands elsewhere than its number would under no header. */
  private boolean hasMisplacedName() {
    List<String> given = names.stream().filter(name -> !name.isEmpty()).toList();
    return wanted.stream()
        .anyMatch(name -> given.contains(name) && given.indexOf(name) != wanted.indexOf(name));
  }

  /** The cells of a row that make its case, in the case's order. */
  List<String> pick(String row) {
    List<String> cells = cells(row);

    // Between spaces, an empty cell or one of two words moves all those after it.
    boolean spaced = delimiter == ' ';
    boolean endsInText = spaced && needed == columns.length && needed < names.size();
    if (cells.size() < (spaced ? names.size() : needed)
        || (cells.size() > names.size() && !endsInText && !isPadding(cells))) {
      throw Failure.badInput(
          "the header on line %s has %s columns, but this row has %s"
              .formatted(line, names.size(), cells.size()));
    }
    List<String> picked = new ArrayList<>(columns.length);
    for (int column : columns) {
      if (cells.get(column).isEmpty()) {
        throw Failure.badInput("the column " + names.get(column) + " is empty");
      }
      picked.add(cells.get(column));
    }
    return picked;
  }

  private boolean isPadding(List<String> cells) {
    return cells.stream().skip(names.size()).allMatch(String::isEmpty);
  }

  private List<String> cells(String row) {
    List<String> cells = Cells.split(row, delimiter);
    return cells.size() > 1 ? cells : Cells.words(row);
  }

  private Failure refusal(String cause) {
    return Failure.badInput("the header on line " + line + " " + cause);
  }
}
