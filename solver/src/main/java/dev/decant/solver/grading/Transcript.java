package dev.decant.solver.grading;

import dev.decant.solver.puzzle.InvalidFieldException;
import dev.decant.solver.puzzle.Setup;
import dev.decant.solver.search.Budget;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an answer as people and programs write it, in time linear in its length. */
public final class Transcript {
  private static final Pattern TAG =
      Pattern.compile("<answer>|</answer>|</think>", Pattern.CASE_INSENSITIVE);

  private static final Pattern COLOR = Pattern.compile("\\e\\[[\\d;]*+m");

  /** A list of strings anywhere; an object or any other list only at the start of a line. */
  private static final Pattern JSON =
      Pattern.compile(
          "\\[(?=\\s*+[\"'])|^[\\h\\uFEFF`]*+(?=\\{\\s*+\"|\\[\\s*+(?:\\{|]\\h*+(?!\\h*+\\w)))");

  private Transcript() {}

  /**
   * The moves or the claim in a transcript about these jugs. Reading spends work. It charges no
   * memory, since it needs only a few copies of the text, which whoever holds that can allow for.
   *
   * @throws InvalidFieldException if it has too many moves
   * @throws Budget.Exceeded when the budget runs out
   */
  public static Attempt read(String transcript, Setup setup, Budget budget) {
    budget.spend(transcript.length() / 2);
    if (transcript.replace('\uFEFF', ' ').isBlank()) {
      return Attempt.of(List.of());
    }
    String text = transcript.replace("\r\n", "\n").replace('\r', '\n');
    text = COLOR.matcher(text).replaceAll("");
    // The last tag holds the answer, and thinking aloud is no part of it.
    int start = 0;
    int end = text.length();
    boolean inTag = false;
    for (Matcher tag = TAG.matcher(text); tag.find(); ) {
      if (!tag.group().equalsIgnoreCase("</answer>")) {
        inTag = tag.group().equalsIgnoreCase("<answer>");
        start = tag.end();
        end = text.length();
      } else if (inTag) {
        inTag = false;
        end = tag.start();
      }
    }
    int line = 1 + (int) text.chars().limit(start).filter(c -> c == '\n').count();
    return readAnswer(text.substring(start, end), line, setup, budget);
  }

  private static Attempt readAnswer(String text, int firstLine, Setup setup, Budget budget) {
    Candidates candidates = new Candidates(setup, budget);
    Layout layout = new Layout(candidates, firstLine);
    Matcher json = JSON.matcher(text).useTransparentBounds(true);
    int number = firstLine;
    int lineEnd = -1;
    for (int at = 0; at < text.length(); ) {
      if (lineEnd < at) {
        lineEnd = text.indexOf('\n', at);
        lineEnd = lineEnd < 0 ? text.length() : lineEnd;
      }
      boolean hasJson = json.region(at, lineEnd).find();
      int end = !hasJson ? lineEnd : text.charAt(json.start()) == '[' ? json.start() : json.end();
      budget.spend(Layout.WORK_PER_LINE + end - at);
      layout.add(new Line(number, text.substring(at, end)));
      if (hasJson) {
        Json value = new Json(text, end, number, candidates, budget);
        value.read(layout.listForJson(new Line(number, text.substring(end, end + 1))));
        at = value.end();
        number = value.line();
      } else {
        at = lineEnd + 1;
        number++;
      }
    }
    return layout.finish();
  }
}
