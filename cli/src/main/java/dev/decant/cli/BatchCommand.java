package dev.decant.cli;

import dev.decant.client.DecantClient;
import dev.decant.client.Puzzles;
import dev.decant.client.StepStream;
import dev.decant.v1.Puzzle;
import dev.decant.v1.SolveRequest;
import dev.decant.v1.SolveResponse;
import dev.decant.v1.Step;
import dev.decant.v1.StreamStepsRequest;
import dev.decant.v1.Summary;
import dev.decant.v1.Verdict;
import io.grpc.StatusRuntimeException;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description = "Answer many cases, in the classic text formats.",
    customSynopsis = "decant batch (two-jugs | three-jugs) [FILE] [OPTION]...",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  echo 3 5 4 | decant batch two-jugs",
      "  decant batch three-jugs cases.csv"
    })
final class BatchCommand implements Callable<Integer> {
  private static final String TWO_JUGS = "two-jugs";
  private static final String THREE_JUGS = "three-jugs";

  static final class Kinds implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return List.of(TWO_JUGS, THREE_JUGS).iterator();
    }
  }

  @Parameters(
      index = "0",
      paramLabel = "KIND",
      completionCandidates = Kinds.class,
      description = {
        "two-jugs: cases are A B TARGET; prints the moves.",
        "three-jugs: A B C TARGET; prints the step count."
      })
  String kind = "";

  @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", description = "Default: stdin.")
  @Nullable File file;

  @Mixin ServiceOptions service = new ServiceOptions();

  @Override
  public Integer call() throws IOException {
    if (!kind.equals(TWO_JUGS) && !kind.equals(THREE_JUGS)) {
      throw Failure.badInput("the kind is '" + kind + "', but must be two-jugs or three-jugs");
    }
    try (FileInputStream in = Input.open(file);
        DecantClient client = service.connect();
        Output out = new Output()) {
      LineReader lines = new LineReader(in, out::flush);
      long size = in.getChannel().size(); // 0 for a pipe or a terminal.
      if (size == 0 || Terminal.onStdout()) {
        return answerAll(lines, client, out);
      }
      return Progress.withBar(
          () -> (double) lines.bytesDone() / size, () -> answerAll(lines, client, out));
    }
  }

  private int answerAll(LineReader lines, DecantClient client, Output out) {
    boolean twoJugs = kind.equals(TWO_JUGS);
    CaseReader cases = new CaseReader(lines, twoJugs ? 3 : 4);
    try {
      for (long[] c = cases.next(); c.length > 0; c = cases.next()) {
        if (twoJugs) {
          printMoves(Puzzles.twoJugs(c[0], c[1], c[2]), client, out);
        } else {
          printStepCount(Puzzles.threeJugs(c[0], c[1], c[2], c[3]), client, out);
        }
      }
      return ExitCode.ANSWERED;
    } catch (StatusRuntimeException e) {
      throw Failure.of(e).onLine(cases.line());
    } catch (IOException e) {
      throw Failure.badInput("cannot read the input: " + e.getMessage());
    }
  }

  private static void printMoves(Puzzle puzzle, DecantClient client, Output out) {
    SolveResponse reply = client.solve(puzzle);
    for (Step step : reply.getStepsList()) {
      out.line(step.getInstruction());
    }
    if (reply.getTruncated()) {
      StreamStepsRequest rest =
          StreamStepsRequest.newBuilder()
              .setPuzzle(puzzle)
              .setSkipSteps(reply.getStepsCount())
              .build();
      try (StepStream steps = client.streamSteps(rest)) {
        steps.forEach(step -> out.line(step.getInstruction()));
      }
    }
    out.line(isSolvable(reply.getSummary()) ? "success" : "impossible");
  }

  private static void printStepCount(Puzzle puzzle, DecantClient client, Output out) {
    SolveRequest request = SolveRequest.newBuilder().setPuzzle(puzzle).setStepLimit(0).build();
    Summary summary = client.solve(request).getSummary();
    out.line(isSolvable(summary) ? "yes\n" + summary.getStepCount() : "no");
  }

  private static boolean isSolvable(Summary summary) {
    return summary.getVerdict() == Verdict.VERDICT_SOLVABLE;
  }
}
