package dev.decant.server;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.decant.v1.PuzzleServiceGrpc;
import io.grpc.Metadata;
import io.grpc.Server;
import io.grpc.ServerBuilder;
import io.grpc.ServerCredentials;
import io.grpc.ServerInterceptors;
import io.grpc.ServerServiceDefinition;
import io.grpc.ServerStreamTracer;
import io.grpc.health.v1.HealthCheckResponse.ServingStatus;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.protobuf.services.HealthStatusManager;
import io.grpc.protobuf.services.ProtoReflectionService;
import io.grpc.protobuf.services.ProtoReflectionServiceV1;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A running decant service. Thread-safe. */
public final class DecantServer {
  /** How long callers get to read the status that ends their call. */
  private static final Duration LAST_WORD = Duration.ofSeconds(2);

  private final Gate gate = new Gate();
  private final Senders senders = new Senders();
  private final CallMemory memory;
  private final Admission admission;
  private final OpenStreams streams;
  private final @Nullable HealthStatusManager health;
  private final @Nullable Metrics metrics;
  private final Server server;

  private DecantServer(
      ServerBuilder<?> builder,
      UnaryOperator<ServerServiceDefinition> parsing,
      Limits limits,
      @Nullable HealthStatusManager health,
      @Nullable InetSocketAddress metricsAddress)
      throws IOException {
    this.health = health;
    memory = new CallMemory(limits.callBytes());
    admission = new Admission(limits);
    streams = new OpenStreams(limits, memory, senders);
    metrics =
        metricsAddress == null ? null : new Metrics(metricsAddress, admission, streams, memory);
    if (metrics != null) {
      metrics.observe(builder);
    }
    PuzzleService service = new PuzzleService(admission, streams, senders);
    server =
        builder
            .directExecutor() // No handler blocks, so none needs a thread of its own.
            .addStreamTracerFactory(
                new ServerStreamTracer.Factory() {
                  @Override
                  public ServerStreamTracer newServerStreamTracer(String method, Metadata headers) {
                    return new CallAccount(memory);
                  }
                })
            .addService(ServerInterceptors.intercept(parsing.apply(service.bindService()), gate))
            .build()
            .start();
  }

  /**
   * Serves on the network, with health checks and reflection.
   *
   * @param metricsAddress where Prometheus can scrape, or null for no metrics
   */
  @SuppressWarnings("deprecation") // Many tools speak only the older reflection protocol.
  public static DecantServer listen(
      InetSocketAddress address,
      ServerCredentials credentials,
      Limits limits,
      @Nullable InetSocketAddress metricsAddress)
      throws IOException {
    HealthStatusManager health = new HealthStatusManager();
    health.setStatus(PuzzleServiceGrpc.SERVICE_NAME, ServingStatus.SERVING);
    ServerBuilder<?> builder =
        NettyServerBuilder.forAddress(address, credentials)
            .maxInboundMessageSize(limits.requestBytes())
            .maxConcurrentCallsPerConnection(Limits.CALLS_PER_CONNECTION)
            .keepAliveTime(60, SECONDS) // Finds callers that vanished without closing.
            .keepAliveTimeout(20, SECONDS)
            .permitKeepAliveTime(1, SECONDS)
            .permitKeepAliveWithoutCalls(true)
            .addService(health.getHealthService())
            .addService(ProtoReflectionServiceV1.newInstance())
            .addService(ProtoReflectionService.newInstance());
    return new DecantServer(builder, RequestMarshaller::install, limits, health, metricsAddress);
  }

  /** Serves the puzzle service alone, as a caller in the same process needs it. */
  public static DecantServer embed(ServerBuilder<?> builder, Limits limits) throws IOException {
    // With gRPC's own marshaller, a request arrives in process as it is, with no parsing.
    return new DecantServer(builder, UnaryOperator.identity(), limits, null, null);
  }

  public int port() {
    return server.getPort();
  }

  /**
   * Refuses new calls, lets running ones go on for a while, and ends the rest as UNAVAILABLE.
   *
   * <p>The process should then exit. A slow reader, whose status is still behind unsent steps, sees
   * the lost connection as UNAVAILABLE too, where {@code shutdownNow} would give it CANCELLED.
   */
  public void stop(Duration grace) throws InterruptedException {
    if (health != null) {
      health.enterTerminalState();
    }
    gate.close();
    server.shutdown();
    // A health watch never ends, so wait for the calls that hold memory, not for all.
    long start = System.nanoTime();
    while (memory.used() > 0 && System.nanoTime() - start < grace.toNanos()) {
      server.awaitTermination(20, MILLISECONDS);
    }
    admission.stop();
    streams.stop();
    server.awaitTermination(LAST_WORD.toMillis(), MILLISECONDS);
    senders.stop();
    if (metrics != null) {
      metrics.close();
    }
  }

  public void awaitTermination() throws InterruptedException {
    server.awaitTermination();
  }
}
