package dev.decant.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.decant.cli.Jar;
import dev.decant.client.DecantClient;
import dev.decant.client.Puzzles;
import dev.decant.client.StepStream;
import dev.decant.v1.Method;
import dev.decant.v1.Puzzle;
import dev.decant.v1.PuzzleServiceGrpc;
import dev.decant.v1.SolveRequest;
import io.grpc.Metadata;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.MetadataUtils;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Servers that stop or die, as real processes. */
class ReplicasIT {
  private static final Puzzle SMALL = Puzzles.twoJugs(3, 5, 4);
  private static final Puzzle ENDLESS =
      Puzzles.twoJugs(999_999_999_999L, 1_000_000_000_000L, 500_000_000_000L);

  @AutoClose private final Replica first;

  ReplicasIT() throws IOException {
    first = new Replica("--grace 200ms");
  }

  @Test
  void aTakenPortIsAOneLineError() throws Exception {
    Jar.run("serve --port " + first.port).assertFailed(3, "cannot listen on " + first.address);
    Jar.run("serve --port 0 --metrics-port " + first.port).assertFailed(3, first.address);
  }

  @Test
  void anEmptyVariableCountsAsUnset() throws Exception {
    ProcessBuilder serve = Jar.command("serve");
    for (String name : List.of("HOST", "METRICS_PORT", "MAX_STREAMS", "GRACE", "TLS_CERT")) {
      serve.environment().put("DECANT_" + name, "");
    }
    serve.environment().put("DECANT_PORT", "0");
    Process process = serve.redirectErrorStream(true).start();
    try {
      assertThat(process.inputReader(UTF_8).readLine()).startsWith("listening on 127.0.0.1:");
    } finally {
      process.destroyForcibly();
    }
  }

  @Test
  void sigtermEndsAnEndlessStreamAsUnavailable() throws Exception {
    try (DecantClient client = DecantClient.connect(first.address);
        StepStream steps = client.streamSteps(ENDLESS)) {
      first.process.destroy();
      assertThatThrownBy(() -> steps.forEach(step -> {})).hasMessageStartingWith("UNAVAILABLE");
    }
    assertThat(first.process.waitFor()).isIn(0, 143);
    assertThat(first.log()).isEmpty();
  }

  @Test
  void aStreamOutlivesItsReplica() throws Exception {
    try (Replica second = new Replica("")) {
      endMidStream(first.address + "," + second.address, second, Process::destroyForcibly);
    }
  }

  @Test
  void aPausedStreamOutlivesARollingRestart() throws Exception {
    try (Replica second = new Replica("--grace 200ms")) {
      endMidStream(first.address + "," + second.address, second, Process::destroy);
    }
  }

  @Test
  void aStreamOutlivesItsReplicaBehindNginx(@TempDir Path folder) throws Exception {
    try (Replica second = new Replica("");
        Nginx nginx = new Nginx(folder, first, second)) {
      endMidStream(nginx.address, second, Process::destroyForcibly);
    }
  }

  @Test
  void expiredDeadlinesDoNotTakeReplicasOutOfNginx(@TempDir Path folder) throws Exception {
    // Given as a bare header, the deadline always passes at the replica first, as nginx sees it.
    Metadata timeout = new Metadata();
    timeout.put(Metadata.Key.of("grpc-timeout", Metadata.ASCII_STRING_MARSHALLER), "20m");
    SolveRequest.Builder request = SolveRequest.newBuilder().setMethod(Method.METHOD_SEARCH);
    try (Nginx nginx = new Nginx(folder, first, first)) {
      var patient = PuzzleServiceGrpc.newBlockingStub(nginx.channel);
      var hasty = patient.withInterceptors(MetadataUtils.newAttachHeadersInterceptor(timeout));
      for (int i = 0; i < 3; i++) {
        assertThatThrownBy(() -> hasty.solve(request.setPuzzle(ENDLESS).build()))
            .isInstanceOf(StatusRuntimeException.class);
        assertThat(patient.solve(request.setPuzzle(SMALL).build()).getStepsCount()).isEqualTo(6);
      }
      assertThat(nginx.log()).contains("upstream rejected request");
    }
  }

  private void endMidStream(String target, Replica second, Consumer<Process> signal)
      throws Exception {
    int length = 999_996; // Far more than all the buffers on the way hold.
    Process solve = Jar.command("solve 499999 500000 --target 250000 --server " + target).start();
    try (BufferedReader out = solve.inputReader(UTF_8)) {
      assertThat(out.readLine()).isEqualTo(length + " steps");
      assertThat(out.readLine()).contains("start");
      boolean firstServes = first.metric("streams_open") == 1;
      for (int number = 1; number <= length; number++) {
        assertThat(out.readLine().strip()).startsWith(number + ". ");
        if (number == 1000) {
          Process serving = (firstServes ? first : second).process;
          signal.accept(serving);
          serving.waitFor();
        }
      }
      assertThat(out.readLine()).isNull();
      assertThat(solve.waitFor()).isZero();
      assertThat((firstServes ? second : first).metric("steps_sent")).isBetween(1L, length - 1000L);
    } finally {
      solve.destroyForcibly();
    }
  }
}
