package dev.decant.cli.batch;

import dev.decant.cli.console.Failure;
import dev.decant.cli.console.LineReader;
import dev.decant.cli.console.Output;
import dev.decant.client.DecantClient;
import dev.decant.client.Puzzles;
import dev.decant.client.StepStream;
import dev.decant.v1.Puzzle;
import dev.decant.v1.SolveRequest;
import dev.decant.v1.SolveResponse;
import dev.decant.v1.StreamStepsRequest;
import dev.decant.v1.Summary;
import dev.decant.v1.Verdict;
import io.grpc.StatusRuntimeException;
import java.io.IOException;
import java.io.InputStream;
import java.util.StringJoiner;
import java.util.function.Supplier;

/** Answers cases in one of the two classic text formats. */
final class Batch {
  private final boolean twoJugs;
  private final Supplier<DecantClient> clients;
  private final Output out;
  private final OrderedAnswers answers;
  private final LineReader lines;

  Batch(boolean twoJugs, InputStream in, Supplier<DecantClient> clients, int threads, Output out) {
    this.twoJugs = twoJugs;
    this.clients = clients;
    this.out = out;
    answers = new OrderedAnswers(threads, twoJugs ? 8 : 256); // A plan is long, a count is not.
    lines =
        new LineReader(
            in,
            () -> {
              answers.printAll();
              out.flush();
            });
  }

  /** Any thread may ask. */
  long bytesRead() {
    return lines.bytesRead();
  }

  void run() {
    CaseReader cases = new CaseReader(lines, twoJugs ? 3 : 4);
    try (answers) {
      for (long[] numbers = cases.next(); numbers.length > 0; numbers = cases.next()) {
        answers.ask(question(numbers, cases.line()));
      }
    } catch (IOException e) {
      throw Failure.badInput("cannot read the input: " + e.getMessage());
    }
  }

  private OrderedAnswers.Question question(long[] n, long line) {
    return () -> {
      try {
        return twoJugs
            ? moves(Puzzles.twoJugs(n[0], n[1], n[2]))
            : stepCount(Puzzles.threeJugs(n[0], n[1], n[2], n[3]));
      } catch (StatusRuntimeException e) {
        throw Failure.of(e).onLine(line);
      }
    };
  }

  private Runnable moves(Puzzle puzzle) {
    SolveResponse reply = clients.get().solve(puzzle);
    StringJoiner moves = new StringJoiner("\n");
    reply.getStepsList().forEach(step -> moves.add(step.getInstruction()));
    if (reply.getTruncated()) {
      int given = reply.getStepsCount();
      String first = moves.toString();
      return () -> {
        out.line(first);
        printMovesAfter(given, puzzle);
      };
    }
    String text = moves.add(isSolvable(reply.getSummary()) ? "success" : "impossible").toString();
    return () -> out.line(text);
  }

  private void printMovesAfter(int given, Puzzle puzzle) {
    StreamStepsRequest rest =
        StreamStepsRequest.newBuilder().setPuzzle(puzzle).setSkipSteps(given).build();
    try (StepStream steps = clients.get().streamSteps(rest)) {
      steps.forEach(step -> out.line(step.getInstruction()));
    }
    out.line("success");
  }

  private Runnable stepCount(Puzzle puzzle) {
    SolveRequest request = SolveRequest.newBuilder().setPuzzle(puzzle).setStepLimit(0).build();
    Summary summary = clients.get().solve(request).getSummary();
    String text = isSolvable(summary) ? "yes\n" + summary.getStepCount() : "no";
    return () -> out.line(text);
  }

  private static boolean isSolvable(Summary summary) {
    return summary.getVerdict() == Verdict.VERDICT_SOLVABLE;
  }
}
