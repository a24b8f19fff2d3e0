package dev.decant.cli.batch;

import dev.decant.cli.console.Output;
import dev.decant.cli.service.Service;
import dev.decant.cli.service.ServiceError;
import dev.decant.v1.Puzzle;
import dev.decant.v1.SolveRequest;
import dev.decant.v1.Summary;
import dev.decant.v1.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Answers with a plan's length.
 *
 * @param yes what comes before the length
 * @param no the answer when there is no plan
 */
record Lengths(Service service, Function<Case, Puzzle> puzzles, Output out, String yes, String no)
    implements Answers {
  @Override
  public int groupSize() {
    return Service.BATCH_SIZE;
  }

  @Override
  public Runnable workOut(List<Case> group) {
    List<SolveRequest> requests = new ArrayList<>(group.size());
    for (Case next : group) {
      requests.add(
          SolveRequest.newBuilder().setPuzzle(puzzles.apply(next)).setStepLimit(0).build());
    }
    List<Summary> summaries = new ArrayList<>(group.size());
    Optional<ServiceError> error =
        service.solveAll(requests, reply -> summaries.add(reply.getSummary()));
    StringBuilder text = new StringBuilder();
    summaries.forEach(summary -> append(summary, text));
    int answered = summaries.size();
    return () -> {
      out.text(text);
      if (error.isPresent()) {
        throw error.get().inFlags().onLine(group.get(answered).line());
      }
    };
  }

  private void append(Summary summary, StringBuilder text) {
    if (summary.getVerdict() == Verdict.VERDICT_SOLVABLE) {
      text.append(yes).append(summary.getStepCount()).append('\n');
    } else {
      text.append(no).append('\n');
    }
  }
}
