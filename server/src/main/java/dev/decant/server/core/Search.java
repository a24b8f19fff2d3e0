package dev.decant.server.core;

import dev.decant.solver.search.Budget;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A call's work that did not finish on the network thread. The scheduler's lock guards it. */
final class Search {
  final Call<?> call;

  /** Its place in the order of arrival. */
  final long number;

  final long arrivedAt;

  /** Works out the answer and returns how to send it. Null once done, to free the request. */
  @Nullable Function<Budget, Runnable> work;

  /** The budget that it needs at least. */
  Stage stage;

  /** Set while it waits for a slot. */
  @Nullable Future<?> waitTimer;

  /** Asks it to leave its slot to a connection that has fewer. */
  volatile boolean givingWay;

  Search(Call<?> call, long number, long arrivedAt, Function<Budget, Runnable> work, Stage stage) {
    this.call = call;
    this.number = number;
    this.arrivedAt = arrivedAt;
    this.work = work;
    this.stage = stage;
  }

  void stopWaitTimer() {
    if (waitTimer != null) {
      waitTimer.cancel(false);
      waitTimer = null;
    }
  }

  Connection connection() {
    return call.account().connection();
  }
}
