package dev.decant.web;

import static dev.decant.web.TestDoor.ENDLESS_PLAN;
import static dev.decant.web.TestDoor.ENDLESS_SEARCH;
import static dev.decant.web.TestDoor.SMALL;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The door shares the server's budgets, metrics and stopping. */
class SameServiceTest {
  @AutoClose private final TestDoor door;

  SameServiceTest() throws IOException {
    door = new TestDoor();
  }

  @AfterEach
  void everyBudgetComesBack() {
    await()
        .untilAsserted(
            () ->
                assertThat(door.readings())
                    .extracting("searchesRunning", "streamsOpen", "callBytes")
                    .containsOnly(0L));
  }

  @Test
  void aClosedConnectionCancelsTheSearch() throws Exception {
    String headers = "host: localhost\r\ncontent-type: application/json";
    Socket caller = door.rawPost("Solve", headers, ENDLESS_SEARCH.getBytes(UTF_8));
    await().until(() -> door.readings().searchesRunning() == 1);
    caller.close();
    await().untilAsserted(() -> assertThat(door.metrics()).contains("grpc_status=\"CANCELLED\""));
  }

  @Test
  void aTimeoutCancelsTheSearch() throws Exception {
    HttpResponse<String> response =
        door.send(door.post("Solve", ENDLESS_SEARCH).header("connect-timeout-ms", "100"));
    assertThat(response.statusCode()).isEqualTo(504);
    assertThat(response.body()).startsWith("{\"code\":\"deadline_exceeded\"");
  }

  @ParameterizedTest
  @EnumSource
  void aTimeoutFreesAStreamThatNobodyReads(HttpClient.Version version) throws Exception {
    door.speak(version);
    var request = door.stream(ENDLESS_PLAN).header("connect-timeout-ms", "1500").build();
    try (var unread = door.client.send(request, BodyHandlers.ofInputStream()).body()) {
      assertThat(unread.read()).isZero();
      await().until(() -> door.readings().streamsOpen() == 0);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aStreamGoesNoFasterThanItsReaderAndThenGoesOn(HttpClient.Version version) throws Exception {
    door.speak(version);
    var request = door.stream(ENDLESS_PLAN).build();
    try (var in =
        new DataInputStream(door.client.send(request, BodyHandlers.ofInputStream()).body())) {
      long sent = awaitStall();
      assertThat(sent).isLessThan(500_000);
      assertThat(door.send(door.post("Solve", SMALL)).statusCode()).isEqualTo(200);
      assertThat(nextMessage(in)).startsWith("{\"summary\"");
      for (long number = 1; number <= sent + 10_000; number++) {
        assertThat(nextMessage(in)).startsWith("{\"step\":{\"number\":\"" + number + "\"");
      }
    }
  }

  @Test
  void manyCancelsDoNotCloseAnHttp2Connection() throws Exception {
    try (Http2Frames frames = new Http2Frames(door.connect())) {
      for (int stream = 1; stream < 1000; stream += 2) {
        frames.startAndCancel(stream, TestDoor.SERVICE + "Solve");
      }
      assertThat(frames.answersPing()).isTrue();
    }
  }

  @Test
  void callsAreCountedUnderGrpcsNames() throws Exception {
    door.send(door.post("Solve", SMALL));
    String series =
        "grpc_server_call_duration_seconds_count\\{grpc_method=\"decant.v1.PuzzleService/Solve\",grpc_status=\"OK\".*} 1\n";
    await().untilAsserted(() -> assertThat(door.metrics()).containsPattern(series));
  }

  @Test
  void stoppingEndsOpenCallsAndRefusesNewOnes() throws Exception {
    Future<HttpResponse<String>> open =
        door.client.sendAsync(door.post("Solve", ENDLESS_SEARCH).build(), BodyHandlers.ofString());
    await().until(() -> door.readings().searchesRunning() == 1);
    door.server.stop(Duration.ZERO);
    for (var response : List.of(open.get(), door.send(door.post("Solve", SMALL)))) {
      assertThat(response.statusCode()).isEqualTo(503);
      assertThat(response.body()).contains("STOPPING");
    }
  }

  /** Waits until every buffer on the way to the reader is full, and returns the steps in them. */
  private long awaitStall() {
    long[] last = {0};
    await()
        .atMost(Duration.ofMinutes(1))
        .pollInterval(Duration.ofMillis(300))
        .until(
            () -> {
              long before = last[0];
              last[0] = door.readings().stepsSent();
              return before > 0 && before == last[0];
            });
    return last[0];
  }

  private static String nextMessage(DataInputStream in) throws IOException {
    assertThat(in.readByte()).isZero();
    return new String(in.readNBytes(in.readInt()), UTF_8);
  }
}
