package dev.decant.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.decant.cli.Jar;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** {@code decant serve} in a process of its own. */
public final class Replica implements AutoCloseable {
  final Process process;
  public final String address;
  final int port;
  private final int metricsPort = freePort();
  private final Path log = Files.createTempFile("decant", ".log");

  public Replica(String options) throws IOException {
    ProcessBuilder command = Jar.command("serve --port 0 " + options).redirectError(log.toFile());
    command.environment().put("DECANT_METRICS_PORT", Integer.toString(metricsPort));
    process = command.start();
    String ready = process.inputReader(UTF_8).readLine();
    assertThat(ready).as(log()).matches("listening on 127\\.0\\.0\\.1:[1-9]\\d*");
    address = ready.substring("listening on ".length());
    port = URI.create("//" + address).getPort();
  }

  public static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  long metric(String name) throws IOException {
    try (InputStream page =
        URI.create("http://127.0.0.1:" + metricsPort + "/metrics").toURL().openStream()) {
      String text = new String(page.readAllBytes(), UTF_8);
      String line =
          text.lines().filter(each -> each.startsWith("decant_" + name)).findFirst().orElseThrow();
      return (long) Double.parseDouble(line.substring(line.lastIndexOf(' ')));
    }
  }

  public String log() throws IOException {
    return Files.readString(log);
  }

  @Override
  public void close() throws IOException {
    process.destroyForcibly().onExit().join();
    Files.delete(log);
  }
}
