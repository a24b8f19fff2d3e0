package dev.decant.server;

import static dev.decant.server.TestServer.LONG;
import static dev.decant.server.TestServer.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.decant.server.core.Clock;
import dev.decant.server.core.Core;
import dev.decant.server.core.Reply;
import dev.decant.server.core.Rpc;
import dev.decant.server.core.SearchLimits;
import dev.decant.server.grpc.GrpcTransport;
import dev.decant.solver.search.Budget;
import dev.decant.v1.PuzzleServiceGrpc;
import dev.decant.v1.PuzzleServiceGrpc.PuzzleServiceFutureStub;
import dev.decant.v1.SolveRequest;
import dev.decant.v1.SolveResponse;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.Server;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** A real core and transport whose Solve is the test's own, so that the test decides its cost. */
final class HandlerServer implements AutoCloseable {
  final Core core;
  private final Server server;
  private final List<ManagedChannel> channels = new ArrayList<>();

  HandlerServer(int slots, Clock clock, BiConsumer<SolveRequest, Budget> work) throws IOException {
    var solve =
        new Rpc.Unary<>(
            PuzzleServiceGrpc.getSolveMethod(),
            (request, budget) -> {
              work.accept(request, budget);
              return Reply.of(SolveResponse.getDefaultInstance());
            });
    core = new Core(List.of(solve), new SearchLimits(MIB, LONG, slots), 64 * MIB, 1, LONG, clock);
    var builder =
        NettyServerBuilder.forAddress(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    new GrpcTransport(core, builder).serveBytes();
    server = builder.build().start();
  }

  PuzzleServiceFutureStub connect() {
    ManagedChannel channel =
        Grpc.newChannelBuilder("localhost:" + server.getPort(), InsecureChannelCredentials.create())
            .build();
    channels.add(channel);
    return PuzzleServiceGrpc.newFutureStub(channel);
  }

  void awaitSearches(long running, long queued) {
    await()
        .untilAsserted(
            () ->
                assertThat(core.readings())
                    .extracting(Core.Readings::searchesRunning, Core.Readings::searchesQueued)
                    .containsExactly(running, queued));
  }

  /** Hangs up on every call, and checks that all that they held comes back. */
  @Override
  public void close() {
    channels.forEach(ManagedChannel::shutdownNow);
    awaitSearches(0, 0);
    await().until(() -> core.readings().callBytes() == 0);
    server.shutdownNow();
    core.stop();
  }
}
