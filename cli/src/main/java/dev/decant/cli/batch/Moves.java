package dev.decant.cli.batch;

import dev.decant.cli.console.Failure;
import dev.decant.cli.console.Output;
import dev.decant.cli.service.ServiceError;
import dev.decant.client.DecantClient;
import dev.decant.client.StepStream;
import dev.decant.v1.Puzzle;
import dev.decant.v1.SolveResponse;
import dev.decant.v1.StreamStepsRequest;
import dev.decant.v1.Verdict;
import io.grpc.StatusRuntimeException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Answers with a plan's moves and "success", or with "impossible". */
record Moves(DecantClient client, Function<Case, Puzzle> puzzles, Output out) implements Answers {
  @Override
  public int groupSize() {
    return 8;
  }

  @Override
  public Runnable workOut(List<Case> group) {
    List<Runnable> answers = new ArrayList<>();
    for (Case next : group) {
      try {
        answers.add(answer(next));
      } catch (StatusRuntimeException e) {
        return () -> {
          answers.forEach(Runnable::run);
          throw failure(e, next);
        };
      }
    }
    return () -> answers.forEach(Runnable::run);
  }

  private Runnable answer(Case next) {
    SolveResponse reply = client.solve(puzzles.apply(next));
    StringBuilder moves = new StringBuilder();
    reply.getStepsList().forEach(step -> moves.append(step.getInstruction()).append('\n'));
    int given = reply.getStepsCount();
    boolean truncated = reply.getTruncated();
    boolean solvable = reply.getSummary().getVerdict() == Verdict.VERDICT_SOLVABLE;
    return () -> {
      out.text(moves);
      if (truncated) {
        printMovesAfter(given, next);
      }
      out.line(solvable ? "success" : "impossible");
    };
  }

  private void printMovesAfter(int given, Case next) {
    StreamStepsRequest rest =
        StreamStepsRequest.newBuilder().setPuzzle(puzzles.apply(next)).setSkipSteps(given).build();
    try (StepStream steps = client.streamSteps(rest)) {
      steps.forEach(step -> out.line(step.getInstruction()));
    } catch (StatusRuntimeException e) {
      throw failure(e, next);
    }
  }

  private static Failure failure(StatusRuntimeException error, Case failed) {
    return ServiceError.of(error).inFlags().onLine(failed.line());
  }
}
