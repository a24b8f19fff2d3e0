package dev.decant.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.decant.cli.Jar;
import dev.decant.client.DecantClient;
import dev.decant.client.Puzzles;
import dev.decant.client.StepStream;
import dev.decant.v1.Puzzle;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Servers that stop or die, as real processes. */
class ReplicasIT {
  private static final Path NGINX = Path.of("/usr/sbin/nginx");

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
  void sigtermEndsAnEndlessStreamAsUnavailable() throws Exception {
    Puzzle endless = Puzzles.twoJugs(999_999_999_999L, 1_000_000_000_000L, 500_000_000_000L);
    try (DecantClient client = DecantClient.connect(first.address);
        StepStream steps = client.streamSteps(endless)) {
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
    assumeTrue(Files.isExecutable(NGINX), "nginx is not installed");
    try (Replica second = new Replica("")) {
      String proxy = "127.0.0.1:" + Replica.freePort();
      String config =
          Files.readString(Path.of("../deploy/nginx.conf"))
              .replace("listen 127.0.0.1:50050", "listen " + proxy)
              .replace("127.0.0.1:50051 ", first.address + " ")
              .replace("127.0.0.1:50052 ", second.address + " ");
      Path file = Files.writeString(folder.resolve("nginx.conf"), config);
      Process nginx =
          new ProcessBuilder(
                  NGINX.toString(), "-p", folder.toString(), "-e", "stderr", "-c", file.toString())
              .redirectError(folder.resolve("log").toFile())
              .start();
      try {
        endMidStream(proxy, second, Process::destroyForcibly);
      } finally {
        nginx.destroy();
        nginx.waitFor();
      }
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
