package dev.decant.server;

import static dev.decant.server.TestServer.LONG;
import static dev.decant.server.TestServer.assertFails;
import static io.grpc.Status.Code.UNAVAILABLE;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.decant.solver.search.Budget;
import dev.decant.v1.PuzzleServiceGrpc.PuzzleServiceFutureStub;
import dev.decant.v1.SolveRequest;
import dev.decant.v1.SolveResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Who gets to search. A request's step limit stands for the work that it needs. */
class SchedulingTest {
  private static final SolveRequest TINY = needing(100);
  private static final SolveRequest MILLISECONDS_LONG = needing(500_000);
  private static final SolveRequest SECONDS_LONG = needing(100_000_000);
  private static final SolveRequest ENDLESS = needing(Integer.MAX_VALUE);

  private final ManualClock clock = new ManualClock();
  private final AtomicLong workOnNetworkThreads = new AtomicLong();
  private final AtomicLong fullRuns = new AtomicLong();
  @AutoClose private HandlerServer test;

  @Test
  void aShortSearchGetsPastLongOnesFromAnyConnectionEvenWhenTheQueueIsFull() throws Exception {
    PuzzleServiceFutureStub greedy = start(1);
    List<Future<SolveResponse>> calls = send(greedy, ENDLESS, 40);
    await().until(() -> calls.stream().filter(Future::isDone).count() == 7);
    test.awaitSearches(1, 32);
    assertThat(test.core.readings().searchesRefused()).isEqualTo(7);

    greedy.solve(MILLISECONDS_LONG).get();
    test.connect().solve(MILLISECONDS_LONG).get();
    assertFails(UNAVAILABLE, "SEARCH_QUEUE", greedy.solve(SECONDS_LONG)::get);
  }

  @Test
  void aFullQueueMakesRoomForAConnectionThatHasLessWhichThenGoesFirst() throws Exception {
    PuzzleServiceFutureStub greedy = start(1);
    Future<SolveResponse> first = greedy.solve(ENDLESS);
    test.awaitSearches(1, 0);
    List<Future<SolveResponse>> queued = send(greedy, ENDLESS, 32);
    test.awaitSearches(1, 32);

    Future<SolveResponse> modest = test.connect().solve(SECONDS_LONG);
    await().until(() -> queued.stream().anyMatch(Future::isDone));
    assertFails(
        UNAVAILABLE, "SEARCH_QUEUE", queued.stream().filter(Future::isDone).findAny().get()::get);
    first.cancel(true);
    modest.get();
  }

  @Test
  void aConnectionMayUseEverySlotButGivesOneUpAndGetsItBack() throws Exception {
    List<Future<SolveResponse>> calls = send(start(2), ENDLESS, 2);
    test.awaitSearches(2, 0);
    test.connect().solve(SECONDS_LONG).get();
    test.awaitSearches(2, 0);
    assertThat(calls).noneMatch(Future::isDone);
  }

  @Test
  void aSearchThatGaveWayWaitsNoLongerThanOneThatNeverRan() throws Exception {
    List<Future<SolveResponse>> calls = send(start(2), ENDLESS, 2);
    test.awaitSearches(2, 0);
    clock.advance(LONG.dividedBy(2));
    Future<SolveResponse> other = test.connect().solve(ENDLESS);
    await().until(() -> fullRuns.get() == 3);

    clock.advance(LONG.dividedBy(2).minusSeconds(1));
    test.awaitSearches(2, 1);
    clock.advance(Duration.ofSeconds(1));
    await().until(() -> test.core.readings().searchesRefused() == 1);
    await().until(() -> calls.stream().anyMatch(Future::isDone));
    assertThat(other).isNotDone();
  }

  @Test
  void aSearchThatWaitsTooLongIsToldWhenTheTimePasses() throws Exception {
    PuzzleServiceFutureStub stub = start(1);
    Future<SolveResponse> first = stub.solve(ENDLESS);
    test.awaitSearches(1, 0);
    Future<SolveResponse> second = stub.solve(ENDLESS);
    test.awaitSearches(1, 1);
    Future<SolveResponse> third = stub.solve(ENDLESS);
    test.awaitSearches(1, 2);
    clock.advance(LONG.dividedBy(2));
    first.cancel(true);
    test.awaitSearches(1, 1);

    clock.advance(LONG.dividedBy(2));
    assertFails(UNAVAILABLE, "SEARCH_QUEUE", third::get);
    assertThat(second).isNotDone();
  }

  @Test
  void aBurstGetsOnlyAShareOfTheNetworkThreadAndItsExcessIsRefused() throws Exception {
    PuzzleServiceFutureStub greedy = start(1);
    List<Future<SolveResponse>> calls = send(greedy, ENDLESS, 1000);
    greedy.solve(TINY).get();
    // Trying each for a millisecond would be 64,000,000.
    assertThat(workOnNetworkThreads).hasValueBetween(4_000_000, 25_000_000);
    await().until(() -> calls.stream().filter(Future::isDone).count() == 1000 - 33);
  }

  @Test
  void cancellingAndDeadlinesEndRunningAndQueuedSearches() throws Exception {
    PuzzleServiceFutureStub stub = start(1);
    List<Future<SolveResponse>> calls = send(stub, ENDLESS, 5);
    test.awaitSearches(1, 4);
    calls.forEach(call -> call.cancel(true));
    test.awaitSearches(0, 0);

    assertThatThrownBy(stub.withDeadlineAfter(200, MILLISECONDS).solve(ENDLESS)::get)
        .hasMessageMatching("(?s).*(DEADLINE_EXCEEDED|CANCELLED).*");
    test.awaitSearches(0, 0);
  }

  private PuzzleServiceFutureStub start(int slots) throws IOException {
    test = new HandlerServer(slots, clock, this::work);
    return test.connect();
  }

  private void work(SolveRequest request, Budget budget) {
    boolean onNetworkThread = Thread.currentThread().getName().startsWith("grpc");
    for (int done = 0; done < request.getStepLimit(); done += 1000) {
      if (onNetworkThread) {
        workOnNetworkThreads.addAndGet(1000);
        clock.advance(Duration.ofNanos(15_000));
      }
      budget.spend(1000);
      if (done == SECONDS_LONG.getStepLimit()) {
        fullRuns.incrementAndGet();
      }
      while (request.equals(ENDLESS) && done > SECONDS_LONG.getStepLimit()) {
        LockSupport.parkNanos(1_000_000); // Idles until the budget says stop.
        budget.spend(100_000);
      }
    }
  }

  private static List<Future<SolveResponse>> send(
      PuzzleServiceFutureStub stub, SolveRequest request, int times) {
    return Stream.<Future<SolveResponse>>generate(() -> stub.solve(request)).limit(times).toList();
  }

  private static SolveRequest needing(int work) {
    return SolveRequest.newBuilder().setStepLimit(work).build();
  }
}
