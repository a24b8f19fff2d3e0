package dev.decant.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.health.v1.HealthCheckRequest;
import io.grpc.health.v1.HealthCheckResponse;
import io.grpc.health.v1.HealthGrpc;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.StreamObserver;
import java.io.ByteArrayOutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnexpectedFailureTest {
  @ParameterizedTest
  @ValueSource(longs = {0, 1_000_000}) // On the network thread, and on the pool.
  void reachesTheCallerBareAndTheLogInFull(long workBeforeTheBug) throws Exception {
    Limits limits = Limits.forThisMachine(null, null, null, null);
    Admission admission = new Admission(limits);
    // A service of another name, whose job has a bug.
    var faulty =
        new HealthGrpc.HealthImplBase() {
          @Override
          public void check(
              HealthCheckRequest request, StreamObserver<HealthCheckResponse> caller) {
            admission.run(
                request,
                budget -> {
                  budget.spend(workBeforeTheBug);
                  throw new IllegalStateException("a secret");
                },
                caller::onError);
          }
        };
    InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    DecantServer server =
        DecantServer.embed(NettyServerBuilder.forAddress(address).addService(faulty), limits);
    ManagedChannel channel =
        Grpc.newChannelBuilder("localhost:" + server.port(), InsecureChannelCredentials.create())
            .build();
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    StreamHandler handler = new StreamHandler(log, new SimpleFormatter());
    Logger logger = Logger.getLogger(Errors.class.getName());
    logger.setUseParentHandlers(false);
    logger.addHandler(handler);
    try {
      assertThatThrownBy(
              () ->
                  HealthGrpc.newBlockingStub(channel)
                      .check(HealthCheckRequest.getDefaultInstance()))
          .hasMessage("INTERNAL");
      handler.flush();
      assertThat(log.toString(UTF_8)).contains("IllegalStateException: a secret", "\tat ");
    } finally {
      logger.removeHandler(handler);
      logger.setUseParentHandlers(true);
      channel.shutdownNow();
      admission.stop();
      server.stop(Duration.ZERO);
    }
  }
}
