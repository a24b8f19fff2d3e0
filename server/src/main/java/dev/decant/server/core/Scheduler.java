package dev.decant.server.core;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import com.google.protobuf.Message;
import dev.decant.solver.search.Budget;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Decides where work runs. It is first tried on the network thread. Work that proves larger starts
 * again in a search slot. While all slots are taken, one more thread tries the waiting searches
 * with {@linkplain Stage growing budgets}, so that short ones get past long ones.
 */
final class Scheduler {
  /** Just reading a larger request takes too long for a network thread. */
  private static final int MOST_REQUEST_BYTES_TRIED_AT_ONCE = 16 << 10;

  private final SearchLimits limits;
  private final Clock clock;
  private final Executor senders;
  private final ExecutorService threads;

  @GuardedBy("this")
  private final SearchQueue queue;

  @GuardedBy("this")
  private long arrived;

  @GuardedBy("this")
  private long left;

  @GuardedBy("this")
  private long refused;

  @GuardedBy("this")
  private int running;

  @GuardedBy("this")
  private boolean inTrial;

  Scheduler(SearchLimits limits, Executor senders, Clock clock) {
    this.limits = limits;
    this.senders = senders;
    this.clock = clock;
    threads = new DaemonThreads("decant-search").pool(limits.slots() + 1);
    queue = new SearchQueue(limits.maxQueued());
  }

  /** Passes the handler's result on, or fails the call, now or later. Never blocks. */
  <Q extends Message, T> void run(
      Call<?> call, Q request, BiFunction<Q, Budget, T> handler, Consumer<T> responder) {
    Function<Budget, Runnable> work =
        budget -> {
          T result = handler.apply(request, budget);
          return () -> responder.accept(result);
        };
    Connection connection = call.account().connection();
    if (!connection.inProcess && request.getSerializedSize() > MOST_REQUEST_BYTES_TRIED_AT_ONCE) {
      admit(call, work, Stage.QUICK);
      return;
    }
    long start = clock.nanos();
    Stage stage = connection.firstStage(start);
    Budget budget = budget(stage, () -> false);
    Runnable answer = attempt(call, work, budget);
    if (budget.spent() > Stage.GLANCE.work) {
      connection.searchedOnNetworkThread(start, clock.nanos());
    }
    if (budget.ranOut()) { // Even if there is an answer: it may be a grade without its optimum.
      admit(call, work, stage.next());
    } else {
      deliver(call, answer);
    }
  }

  private Budget budget(Stage stage, BooleanSupplier shouldStop) {
    return new Budget(Math.min(stage.bytes, limits.bytes()), stage.work, shouldStop);
  }

  /** Does the work, and returns how to tell the caller what came of it. */
  private Runnable attempt(Call<?> call, Function<Budget, Runnable> work, Budget budget) {
    try {
      return work.apply(budget);
    } catch (Budget.Exceeded e) {
      return () -> call.fail(limits.error(e.limit(), budget));
    } catch (RuntimeException | Error e) {
      return () -> call.fail(e);
    }
  }

  private static void deliver(Call<?> call, Runnable answer) {
    call.account().releaseRequest(0);
    try {
      answer.run();
    } catch (RuntimeException | Error e) {
      call.fail(e);
    }
  }

  private void admit(Call<?> call, Function<Budget, Runnable> work, Stage stage) {
    Search search;
    synchronized (this) {
      search = new Search(call, arrived++, clock.nanos(), work, stage);
      queue.enter(search);
      startWaitTimer(search);
      enqueue(search);
    }
    call.whenEnded(() -> withdraw(search));
  }

  private void runSearch(Search search, Function<Budget, Runnable> work, Stage stage) {
    long start = clock.nanos();
    long allowed = limits.time().toNanos();
    Budget budget =
        budget(
            stage,
            () -> !search.call.isOpen() || search.givingWay || clock.nanos() - start > allowed);
    Runnable answer = attempt(search.call, work, budget);
    if (settle(search, stage, budget.ranOut())) {
      deliver(search.call, answer);
    }
  }

  /** Frees the search's thread for the next. Returns whether its answer is final. */
  private synchronized boolean settle(Search search, Stage stage, boolean ranOut) {
    boolean again = ranOut && search.call.isOpen() && (stage != Stage.FULL || search.givingWay);
    if (stage == Stage.FULL) {
      running--;
      queue.leaveSlot(search);
    } else {
      inTrial = false;
    }
    if (!again) {
      remove(search);
      dispatch();
      return true;
    }
    if (search.givingWay) {
      search.givingWay = false;
      startWaitTimer(search);
    }
    search.stage = stage.next();
    enqueue(search);
    return false;
  }

  @GuardedBy("this")
  private void enqueue(Search search) {
    queue.add(search).ifPresent(this::refuse);
    dispatch();
  }

  @GuardedBy("this")
  private void dispatch() {
    while (running < limits.slots()) {
      Optional<Search> next = queue.takeForSlot();
      if (next.isEmpty()) {
        return;
      }
      running++;
      next.get().stopWaitTimer();
      start(next.get(), Stage.FULL);
    }
    if (!inTrial) {
      Optional<Search> next = queue.takeForTrial();
      inTrial = next.isPresent();
      next.ifPresent(search -> start(search, search.stage));
    }
    queue.evenOutSlots();
  }

  private void start(Search search, Stage stage) {
    Function<Budget, Runnable> work = requireNonNull(search.work);
    threads.execute(() -> runSearch(search, work, stage));
  }

  /** Time counts from the arrival, so that even a search that gave way ends in twice the limit. */
  private void startWaitTimer(Search search) {
    long timeLeft = limits.time().toNanos() - (clock.nanos() - search.arrivedAt);
    search.waitTimer = clock.schedule(timeLeft, () -> refuseIfStillWaiting(search));
  }

  private synchronized void refuseIfStillWaiting(Search search) {
    if (search.waitTimer != null) {
      refuse(search);
    }
  }

  @GuardedBy("this")
  private void refuse(Search search) {
    refused++;
    withdraw(search);
    // Not under this lock: an in-process caller's own code runs inside fail.
    senders.execute(() -> search.call.fail(Errors.searchesBusy(limits.maxQueued())));
  }

  /** Drops a search that waits. One that runs stops by itself, when it sees its call closed. */
  private synchronized void withdraw(Search search) {
    if (queue.isWaiting(search)) {
      remove(search);
    }
  }

  @GuardedBy("this")
  private void remove(Search search) {
    left++;
    queue.leave(search);
    search.stopWaitTimer();
    search.work = null;
  }

  void stop() {
    threads.shutdown();
  }

  synchronized long running() {
    return running;
  }

  synchronized long queued() {
    return arrived - left - running;
  }

  synchronized long refused() {
    return refused;
  }
}
