package dev.decant.server.core;

import dev.decant.solver.search.Budget;
import io.grpc.StatusRuntimeException;
import java.time.Duration;

/**
 * What searches may use.
 *
 * @param bytes the memory of each
 * @param time how long each may run, and how long it may wait to run
 * @param slots how many may run at once
 */
public record SearchLimits(long bytes, Duration time, int slots) {
  /** The error for a search that had all of this, and ran out. */
  public StatusRuntimeException error(Budget.Limit limit, Budget budget) {
    return limit == Budget.Limit.MEMORY
        ? Errors.searchOutgrew(bytes, budget.stepsRuledOut())
        : Errors.searchOutlasted(time, budget.stepsRuledOut());
  }

  int maxQueued() {
    return 32 * slots;
  }
}
