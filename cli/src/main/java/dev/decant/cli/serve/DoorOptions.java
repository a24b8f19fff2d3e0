package dev.decant.cli.serve;

import dev.decant.cli.console.Failure;
import dev.decant.server.DecantServer;
import dev.decant.server.Limits;
import dev.decant.web.HttpDoor;
import dev.decant.web.Origin;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of the HTTP door. */
final class DoorOptions {
  @Option(
      names = "--http-port",
      paramLabel = "PORT",
      description = "Also serve the page, and the RPCs as JSON over HTTP, here. Default: off.")
  @Nullable Integer port;

  @Option(
      names = "--allow-origin",
      paramLabel = "SITE",
      split = ",",
      description = "Let this site's pages call over HTTP: https://example.org, or *. Repeatable.")
  List<String> sites = new ArrayList<>();

  /** Opens the door if it was asked for, and returns its address. */
  Optional<String> open(
      DecantServer server, Limits limits, Addresses host, @Nullable TlsFiles tls) {
    if (port == null) {
      if (!sites.isEmpty()) {
        throw Failure.badInput("--allow-origin needs --http-port");
      }
      return Optional.empty();
    }
    try {
      HttpDoor door =
          HttpDoor.open(
              server,
              limits,
              host.of("--http-port", port, 0),
              tls == null ? null : tls.forDoor(),
              sites.stream().map(DoorOptions::origin).toList());
      return Optional.of((tls == null ? "http://" : "https://") + host.text(door.port()) + "/");
    } catch (IOException e) {
      throw host.cannotListen(port, e);
    }
  }

  private static Origin origin(String site) {
    String message = "--allow-origin is '%s', but must be * or like https://example.org:8443";
    return Origin.parse(site.strip()).orElseThrow(() -> Failure.badInput(message.formatted(site)));
  }
}
