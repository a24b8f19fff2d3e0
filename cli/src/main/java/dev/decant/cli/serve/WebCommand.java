package dev.decant.cli.serve;

import dev.decant.cli.console.ExitCode;
import dev.decant.cli.service.SearchOptions;
import dev.decant.server.DecantServer;
import dev.decant.server.Limits;
import dev.decant.web.HttpDoor;
import io.grpc.inprocess.InProcessServerBuilder;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Serve the page to this machine, and print its address.",
    customSynopsis = "decant web [OPTION]...",
    sortOptions = false,
    footer = "%nIt runs until Ctrl-C. For other machines, use 'decant serve --http-port'.")
public final class WebCommand implements Callable<Integer> {
  @Option(
      names = "--port",
      paramLabel = "PORT",
      description = "Use this port, so that links keep working. Default: a free one.")
  int port;

  @Mixin SearchOptions search = new SearchOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Limits limits = search.limits(null, null);
    Addresses host = new Addresses("127.0.0.1");
    // The door needs the server's core, and nobody needs a gRPC port.
    DecantServer server = DecantServer.embed(InProcessServerBuilder.forName("decant-web"), limits);
    try (HttpDoor door =
        HttpDoor.open(server, limits, host.of("--port", port, 0), null, List.of())) {
      System.out.println("the page is at http://" + host.text(door.port()) + "/");
      server.awaitTermination();
    } catch (IOException e) {
      throw host.cannotListen(port, e);
    }
    return ExitCode.ANSWERED;
  }
}
