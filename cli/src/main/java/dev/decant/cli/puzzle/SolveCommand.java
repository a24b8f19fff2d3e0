package dev.decant.cli.puzzle;

import dev.decant.cli.console.Converters;
import dev.decant.cli.console.ExitCode;
import dev.decant.cli.console.Failure;
import dev.decant.cli.console.Output;
import dev.decant.cli.console.Progress;
import dev.decant.cli.console.Terminal;
import dev.decant.cli.service.ServiceOptions;
import dev.decant.client.DecantClient;
import dev.decant.client.StepStream;
import dev.decant.v1.Method;
import dev.decant.v1.Step;
import dev.decant.v1.StreamStepsRequest;
import dev.decant.v1.StreamStepsResponse;
import dev.decant.v1.Summary;
import dev.decant.v1.Verdict;
import java.util.Iterator;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Solve one puzzle and print its steps.",
    customSynopsis = "decant solve CAPACITY... GOAL [OPTION]...",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  decant solve 3 5 --target 4",
      "  decant solve 8 5 3 --pour-only --state 4,4,0"
    })
public final class SolveCommand implements Callable<Integer> {
  private static final int SCREENFUL = 40;

  @Mixin PuzzleOptions puzzle = new PuzzleOptions();

  @Option(
      names = "--method",
      paramLabel = "NAME",
      converter = Converters.MethodName.class,
      completionCandidates = Converters.MethodName.class,
      description = "search or closed-form. Both give the same plan.")
  Method method = Method.METHOD_UNSPECIFIED;

  @Option(names = "--skip", paramLabel = "N", description = "Leave out the first N steps.")
  long skip;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "Print at most N steps. Default: all, or " + SCREENFUL + " at a terminal.")
  @Nullable Long limit;

  @Option(names = "--summary", description = "Print no steps.")
  boolean summaryOnly;

  @Option(names = "--json", description = "Print each message as a line of protobuf JSON.")
  boolean json;

  @Mixin ServiceOptions service = new ServiceOptions();

  @Override
  public Integer call() {
    if (skip < 0 || (limit != null && limit < 0)) {
      throw Failure.badInput((skip < 0 ? "--skip" : "--limit") + " must be at least 0");
    }
    StreamStepsRequest request =
        StreamStepsRequest.newBuilder()
            .setPuzzle(puzzle.puzzle())
            .setMethod(method)
            .setSkipSteps(summaryOnly ? Long.MAX_VALUE : skip)
            .build();
    try (DecantClient client = service.connect();
        StepStream steps = Progress.withSpinner("solving", () -> client.streamSteps(request));
        Output out = new Output()) {
      if (json) {
        printJson(steps, out);
      } else {
        printText(steps, out);
      }
      boolean solvable = steps.summary().getVerdict() == Verdict.VERDICT_SOLVABLE;
      return solvable ? ExitCode.ANSWERED : ExitCode.NOT_SOLVED;
    }
  }

  private void printJson(StepStream steps, Output out) {
    out.json(StreamStepsResponse.newBuilder().setSummary(steps.summary()));
    long most = limit == null ? Long.MAX_VALUE : limit;
    forEach(steps, most, out, step -> out.json(StreamStepsResponse.newBuilder().setStep(step)));
  }

  private void printText(StepStream steps, Output out) {
    Summary summary = steps.summary();
    out.line(PlanText.headline(summary));
    if (summaryOnly || summary.getVerdict() != Verdict.VERDICT_SOLVABLE) {
      return;
    }
    boolean terminal = Terminal.onStdout();
    long left = Math.max(0, summary.getStepCount() - skip);
    long shown = Math.min(left, limit != null ? limit : terminal ? SCREENFUL : left);
    PlanText.Style style = new PlanText.Style(terminal, Terminal.hasUnicode(), Terminal.hasColor());
    PlanText text = new PlanText(puzzle.capacities(), puzzle.goal(), summary, skip + shown, style);
    if (skip == 0) {
      out.line(text.start());
    }
    forEach(steps, shown, out, step -> out.line(text.step(step)));
    if (limit == null && shown < left) {
      out.line("... and " + (left - shown) + " more.");
      out.line("Go on with --skip " + (skip + shown) + ", show more with --limit, or use a pipe.");
    }
  }

  private static void forEach(StepStream stream, long most, Output out, Consumer<Step> print) {
    Iterator<Step> steps = stream.iterator();
    for (long printed = 0; printed < most && steps.hasNext(); printed++) {
      if (!stream.ready()) {
        out.flush();
      }
      print.accept(steps.next());
    }
  }
}
