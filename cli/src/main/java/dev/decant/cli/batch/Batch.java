package dev.decant.cli.batch;

import dev.decant.cli.console.Console;
import dev.decant.cli.console.Failure;
import dev.decant.cli.console.Input;
import dev.decant.cli.console.LineReader;
import dev.decant.cli.console.Pipeline;
import dev.decant.cli.console.Progress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * One run of {@code batch}: reads cases, has them answered in groups, and prints in order.
 *
 * <p>A file that begins with its count of cases can read as other puzzles, until one number is left
 * over at its end. While the input may be such a file, its cases are held back. They go on once it
 * proves otherwise, when the input pauses, or when too many are held.
 */
final class Batch {
  private static final int MAX_HELD = 1 << 18;
  private static final Duration PAUSE_WHILE_HOLDING = Duration.ofMillis(500);

  private final Console console;
  private final Input input;
  private final Answers answers;
  private final Pipeline pipeline;
  private final LineReader lines;
  private final CaseReader cases;
  private List<Case> waiting = new ArrayList<>();
  private boolean holding = true;

  Batch(
      Console console,
      Input input,
      int jugs,
      boolean countFirst,
      Answers answers,
      Pipeline pipeline) {
    this.console = console;
    this.input = input;
    this.answers = answers;
    this.pipeline = pipeline;
    lines = new LineReader(input, this::onPause);
    cases =
        new CaseReader(
            new Rows(lines, jugs + 1, countFirst, console::complain), jugs + 1, countFirst);
  }

  void run() {
    Progress.whileReading(console, input, lines, this::answerAll);
  }

  private void answerAll() {
    try {
      for (Case next = cases.next(); next != null; next = cases.next()) {
        waiting.add(next);
        if (holding) {
          holding = cases.mayBeginWithCount() && waiting.size() < MAX_HELD;
          lines.setPatience(holding ? PAUSE_WHILE_HOLDING : Duration.ZERO);
        } else if (waiting.size() >= answers.groupSize()) {
          submitWaiting();
        }
      }
      if (!input.isTyped()) {
        cases.checkNothingFollows();
      }
    } catch (Failure e) {
      if (!holding || !cases.blamesCount()) {
        printAll(); // If an earlier case fails, that failure is thrown instead.
      }
      throw e;
    }
    printAll();
  }

  private void onPause() {
    if (!waiting.isEmpty()) {
      holding = false;
      lines.setPatience(Duration.ZERO);
    }
    printAll();
    console.out().flush();
  }

  private void printAll() {
    submitWaiting();
    pipeline.printAll();
  }

  private void submitWaiting() {
    List<Case> all = waiting;
    waiting = new ArrayList<>();
    for (int from = 0; from < all.size(); from += answers.groupSize()) {
      List<Case> group = all.subList(from, Math.min(all.size(), from + answers.groupSize()));
      pipeline.submit(() -> answers.workOut(group));
    }
  }
}
