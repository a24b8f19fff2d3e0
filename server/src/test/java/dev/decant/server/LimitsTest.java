package dev.decant.server;

import static dev.decant.server.TestServer.ENDLESS;
import static dev.decant.server.TestServer.ENDLESS_SEARCH;
import static dev.decant.server.TestServer.LONG;
import static dev.decant.server.TestServer.MIB;
import static dev.decant.server.TestServer.SMALL;
import static dev.decant.server.TestServer.assertFails;
import static dev.decant.server.TestServer.parse;
import static io.grpc.Status.Code.RESOURCE_EXHAUSTED;
import static io.grpc.Status.Code.UNAVAILABLE;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.decant.v1.GenerateRequest;
import dev.decant.v1.Grade;
import dev.decant.v1.PuzzleServiceGrpc;
import dev.decant.v1.SolveRequest;
import dev.decant.v1.SolveResponse;
import dev.decant.v1.StreamStepsRequest;
import dev.decant.v1.StreamStepsResponse;
import dev.decant.v1.VerifyRequest;
import dev.decant.v1.VerifyResponse;
import io.grpc.CallOptions;
import io.grpc.ClientCall;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor.MethodType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LimitsTest {
  private static final SolveRequest SEARCH = parse(SolveRequest.class, ENDLESS_SEARCH);

  private TestServer test;

  @AfterEach
  void everyBudgetComesBack() {
    try (TestServer closing = test) {
      closing.channel.shutdownNow();
      for (String gauge : List.of("call_memory_bytes", "streams_open", "searches_running")) {
        closing.awaitMetric("decant_" + gauge, 0);
      }
    }
  }

  @Test
  void aSearchPastItsMemoryNamesTheLimitAndTheFlag() throws Exception {
    test = new TestServer(new Limits(2 * MIB, LONG, 1, 100, LONG, 64 * MIB));
    assertThat(assertFails(RESOURCE_EXHAUSTED, "SEARCH_MEMORY", () -> test.stub.solve(SEARCH)))
        .hasMessageContainingAll("2 MiB", "--search-memory");
    StreamStepsRequest stream = parse(StreamStepsRequest.class, ENDLESS_SEARCH);
    assertFails(RESOURCE_EXHAUSTED, "SEARCH_MEMORY", () -> test.stub.streamSteps(stream).next());
  }

  @Test
  void workHasATimeLimitWhenTheCallerSetsNone() throws Exception {
    test = new TestServer(new Limits(512 * MIB, Duration.ofMillis(200), 1, 100, LONG, 64 * MIB));
    assertThat(assertFails(RESOURCE_EXHAUSTED, "SEARCH_TIME", () -> test.stub.solve(SEARCH)))
        .hasMessageContainingAll("0.2 s", "--search-time");
    GenerateRequest impossible =
        parse(GenerateRequest.class, "jug_count: 8 max_capacity: 99 min_steps: 999");
    assertFails(RESOURCE_EXHAUSTED, "SEARCH_TIME", () -> test.stub.generate(impossible));
  }

  @Test
  void verifyStillReplaysWhenTheOptimumIsOverBudget() throws Exception {
    test = new TestServer(new Limits(MIB, LONG, 1, 100, LONG, 64 * MIB));
    VerifyResponse reply =
        test.stub.verify(
            parse(
                VerifyRequest.class,
                "puzzle { custom { setup { capacities: [1, 2, 99999999] tap: true }"
                    + " goal { any_jug: 50000000 } } } transcript: 'fill A'"));
    assertThat(reply.getGrade()).isEqualTo(Grade.GRADE_UNFINISHED);
    assertThat(reply.getFinish().getLevelsList()).containsExactly(1L, 0L, 0L);
    assertThat(reply.hasOptimum() || reply.hasHint()).isFalse();
  }

  @Test
  void aFullQueueRefusesLargeWorkButNotSmallAndCancellingEmptiesIt() throws Exception {
    test = new TestServer();
    List<Future<SolveResponse>> calls = new ArrayList<>();
    for (int i = 0; i < 33; i++) {
      calls.add(PuzzleServiceGrpc.newFutureStub(test.channel).solve(SEARCH));
    }
    test.awaitMetric("decant_searches_queued", 32);
    assertFails(UNAVAILABLE, "SEARCH_QUEUE", () -> test.stub.solve(SEARCH));
    assertThat(test.metric("decant_searches_refused_total")).isEqualTo(1);
    assertSmallCallsAreAnswered();

    calls.subList(1, 33).forEach(call -> call.cancel(true));
    test.awaitMetric("decant_searches_queued", 0);
    assertThat(test.metric("decant_searches_running")).isEqualTo(1);
    calls.get(0).cancel(true);
    assertTheSearchStops();
  }

  @Test
  void aDeadlineEndsTheSearch() throws Exception {
    test = new TestServer();
    assertSmallCallsAreAnswered();
    assertThatThrownBy(() -> test.stub.withDeadlineAfter(300, MILLISECONDS).solve(SEARCH))
        .hasMessageMatching("(?s)(DEADLINE_EXCEEDED|CANCELLED).*");
    assertTheSearchStops();
  }

  @Test
  void aStreamGoesNoFasterThanItsReaderAndThenGoesOn() throws Exception {
    test = new TestServer();
    Iterator<StreamStepsResponse> events = endlessStream();
    test.awaitStall();
    long sent = (long) test.metric("decant_steps_sent_total");
    assertThat(sent).isLessThan(500_000);
    for (long number = 1; number <= 2 * sent; number++) {
      assertThat(events.next().getStep().getNumber()).isEqualTo(number);
    }
  }

  @Test
  void aStalledStreamIsEndedButCountsUntilItsReaderLetsGo() throws Exception {
    test = new TestServer(new Limits(MIB, LONG, 1, 1, Duration.ofMillis(200), 64 * MIB));
    Iterator<StreamStepsResponse> events = endlessStream();
    test.awaitStall();
    Thread.sleep(500);
    assertFails(UNAVAILABLE, "OPEN_STREAMS", this::endlessStream);
    assertFails(UNAVAILABLE, "STREAM_STALLED", () -> events.forEachRemaining(event -> {}));
    test.awaitMetric("decant_streams_open", 0);
    assertThat(endlessStream()).hasNext();
  }

  @Test
  void requestsAreLimitedInSizeAndTogether() throws Exception {
    test = new TestServer(new Limits(MIB, LONG, 1, 100, LONG, 8 * MIB));
    assertThatThrownBy(() -> test.stub.verify(requestOf(300_000)))
        .hasMessageStartingWith("RESOURCE_EXHAUSTED");
    assertThatThrownBy(() -> test.stub.withCompression("gzip").verify(requestOf(300_000)))
        .hasMessageStartingWith("RESOURCE_EXHAUSTED");
    assertThat(test.stub.verify(requestOf(200_000)).getGrade()).isEqualTo(Grade.GRADE_UNFINISHED);
    test.awaitMetric("decant_call_memory_bytes", 0);

    unfinishedCall().sendMessage(requestOf(200_000));
    await().until(() -> test.metric("decant_call_memory_bytes") > 6 * MIB);
    assertThatThrownBy(() -> test.stub.verify(requestOf(200_000)))
        .hasMessageStartingWith("UNAVAILABLE");
    assertFails(
        UNAVAILABLE,
        "CALL_MEMORY",
        () -> test.stub.withCompression("gzip").verify(requestOf(200_000)));
    assertSmallCallsAreAnswered();
  }

  @Test
  void aLongReplyIsPaidForBeforeItIsWritten() throws Exception {
    test = new TestServer(new Limits(MIB, LONG, 1, 100, LONG, MIB / 2));
    SolveRequest endless = parse(SolveRequest.class, ENDLESS);
    assertFails(UNAVAILABLE, "CALL_MEMORY", () -> test.stub.solve(endless));
    assertThat(test.stub.solve(endless.toBuilder().setStepLimit(5000).build()).getStepsList())
        .hasSize(5000)
        .allMatch(step -> step.getSerializedSize() + 2 <= Steps.maxBytes(2));
  }

  @Test
  void callsThatNeverSendARequestAreLimited() throws Exception {
    test = new TestServer(new Limits(MIB, LONG, 1, 100, LONG, MIB));
    for (int i = 0; i < 200; i++) {
      unfinishedCall();
    }
    await().until(() -> test.metric("decant_call_memory_bytes") > 0.99 * MIB);
    assertFails(
        UNAVAILABLE, "CALL_MEMORY", () -> test.stub.solve(parse(SolveRequest.class, SMALL)));
  }

  /** Left alone, the search would go on for several times as long as this waits. */
  private void assertTheSearchStops() {
    await().atMost(Duration.ofSeconds(2)).until(() -> test.metric("decant_searches_running") == 0);
  }

  private void assertSmallCallsAreAnswered() {
    assertThat(test.stub.solve(parse(SolveRequest.class, SMALL)).getStepsCount()).isEqualTo(6);
  }

  private Iterator<StreamStepsResponse> endlessStream() {
    Iterator<StreamStepsResponse> events =
        test.stub.streamSteps(parse(StreamStepsRequest.class, ENDLESS));
    assertThat(events.next().hasSummary()).isTrue();
    return events;
  }

  /** Posing as a client stream makes gRPC send each part without waiting for the call's end. */
  private ClientCall<VerifyRequest, VerifyResponse> unfinishedCall() {
    ClientCall<VerifyRequest, VerifyResponse> call =
        test.channel.newCall(
            PuzzleServiceGrpc.getVerifyMethod().toBuilder()
                .setType(MethodType.CLIENT_STREAMING)
                .build(),
            CallOptions.DEFAULT);
    call.start(new ClientCall.Listener<>() {}, new Metadata());
    return call;
  }

  private static VerifyRequest requestOf(int bytes) {
    return parse(VerifyRequest.class, SMALL).toBuilder().setTranscript("\n".repeat(bytes)).build();
  }
}
