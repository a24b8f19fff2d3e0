package dev.decant.cli.batch;

import dev.decant.cli.console.Failure;
import dev.decant.cli.console.Input;
import dev.decant.cli.console.LineReader;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the numbers in each line of batch input: past the titles, and by the header if any. */
final class Rows {
  /** The cells of one line that should be numbers, in the order in which a case has them. */
  record Row(List<String> cells, String text, long line) {}

  private static final int MAX_ROW_LENGTH = 16 << 20;

  /** A line drawn across a table, or the fence of a Markdown code block. */
  private static final Pattern RULER = Pattern.compile("[-=+:|,;\"\\h]{3,}|```\\w*");

  /** The row that a spreadsheet puts under a table. */
  private static final Pattern SUMS =
      Pattern.compile("(?i)[\"| ]*(?:(?:sub|grand )?totals?|sum):?\"? *[\\t,;|].*");

  private final LineReader lines;
  private final int caseSize;
  private final Titles titles;
  private final Consumer<String> warnings;
  private boolean countComes;
  private boolean pastTitles;
  private boolean sawSums;
  private boolean sawGroupedCases;
  private @Nullable Header header;

  Rows(LineReader lines, int caseSize, boolean countFirst, Consumer<String> warnings) {
    this.lines = lines;
    this.caseSize = caseSize;
    this.countComes = countFirst;
    this.warnings = warnings;
    titles = new Titles(caseSize, warnings);
  }

  /** The next line that has cells, or null at the end. */
  @Nullable Row next() {
    for (String text = readLine(); text != null; text = readLine()) {
      long line = lines.number();
      List<String> cells;
      text = withRestOfQuotedCell(text, line);
      try {
        cells = pastTitles ? cells(text) : cellsUnlessTitle(text, line);
      } catch (Failure e) {
        throw e.onLine(line);
      }
      if (!cells.isEmpty()) {
        return new Row(cells, text, line);
      }
    }
    if (!pastTitles) {
      pastTitles = true;
      titles.end(false);
    }
    return null;
  }

  private List<String> cellsUnlessTitle(String text, long line) {
    List<String> words = Cells.words(text);
    boolean beginsWithNumber = !words.isEmpty() && Numbers.begins(words.get(0));
    if (countComes && beginsWithNumber) {
      countComes = false;
      pastTitles = words.size() > 1; // A header may follow a count that stands alone.
      return words;
    }
    if (beginsWithNumber || (header != null && header.isComplete() && header.hasNumberIn(text))) {
      pastTitles = true;
      titles.end(true);
      header = header != null && header.governs(text) ? header : null;
      return cells(text);
    }
    Optional<Header> found = Header.of(text, line, caseSize - 1);
    if (found.isPresent() && (found.get().isComplete() || header == null || !header.isComplete())) {
      header = found.get();
    }
    boolean hasText = !words.isEmpty() && !RULER.matcher(text).matches();
    if (found.isEmpty() && hasText && header != null && header.hasRowLike(text)) {
      titles.suspect(line);
    } else {
      titles.skip(text, line);
    }
    return List.of();
  }

  private List<String> cells(String text) {
    List<String> words = Cells.words(text);
    if (words.isEmpty() || (!Numbers.begins(words.get(0)) && holdsNoCase(text, words))) {
      return List.of();
    }
    if (header == null) {
      return numbers(text, words);
    }
    // The case that ends the input need not fill the other columns.
    boolean zeros = words.size() == caseSize && words.stream().allMatch("0"::equals);
    return zeros ? words : header.pick(text);
  }

  /** Under no header, a cell such as "300 500 400" is a case, though it could be one number. */
  private List<String> numbers(String text, List<String> words) {
    List<String> cells = Numbers.onLine(text, words, caseSize);
    if (cells.size() * caseSize != words.size()
        || text.contains("\"")
        || words.stream().anyMatch(word -> word.startsWith("0"))) {
      return cells;
    }
    if (!sawGroupedCases) {
      warnings.accept(
          "line %d is read as %d cases; if its numbers have thousands separators, remove those"
              .formatted(lines.number(), cells.size()));
    }
    sawGroupedCases = true;
    return words;
  }

  /** Whether this is one of the few lines that may stand between cases. */
  private boolean holdsNoCase(String text, List<String> words) {
    if (RULER.matcher(text).matches()) {
      return true;
    }
    if (SUMS.matcher(text).matches()) {
      if (!sawSums) {
        warnings.accept("line " + lines.number() + " is skipped, as is any other row of totals");
      }
      sawSums = true;
      return true;
    }
    return words.stream().noneMatch(Numbers::begins) && isAnotherHeader(text);
  }

  /** Files that were joined have a header each, which holds for the rows after it. */
  private boolean isAnotherHeader(String text) {
    Optional<Header> found = Header.of(text, lines.number(), caseSize - 1);
    if (found.isEmpty() || !found.get().isComplete()) {
      return false;
    }
    header = found.get().governs(text) ? found.get() : null;
    return true;
  }

  /** A spreadsheet's cell may hold line breaks. */
  private String withRestOfQuotedCell(String text, long line) {
    if (header == null
        || !header.isComplete()
        || !Cells.endsInQuotes(text, header.delimiter(), false)) {
      return text;
    }
    StringBuilder row = new StringBuilder(text);
    String more;
    do {
      more = readLine();
      if (more == null || row.length() > MAX_ROW_LENGTH) {
        throw Failure.badInput("a quote is never closed").onLine(line);
      }
      row.append(' ').append(more);
    } while (Cells.endsInQuotes(more, header.delimiter(), true));
    return row.toString();
  }

  private @Nullable String readLine() {
    String text;
    try {
      text = lines.next();
    } catch (LineReader.TooLong e) {
      throw Failure.badInput(String.valueOf(e.getMessage())).onLine(lines.number());
    }
    if (text != null && text.indexOf('\0') >= 0) { // Or all of such a file would pass for titles.
      throw Failure.badInput(Input.NOT_TEXT).onLine(lines.number());
    }
    return text;
  }
}
