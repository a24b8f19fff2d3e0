package dev.decant.server;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.decant.server.core.Clock;
import dev.decant.server.core.Core;
import dev.decant.server.core.SearchLimits;
import dev.decant.server.grpc.GrpcTransport;
import dev.decant.server.handlers.PuzzleService;
import dev.decant.v1.PuzzleServiceGrpc;
import io.grpc.Server;
import io.grpc.ServerBuilder;
import io.grpc.ServerCredentials;
import io.grpc.Status;
import io.grpc.health.v1.HealthCheckResponse.ServingStatus;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.netty.shaded.io.netty.channel.AdaptiveRecvByteBufAllocator;
import io.grpc.netty.shaded.io.netty.channel.ChannelOption;
import io.grpc.protobuf.services.HealthStatusManager;
import io.grpc.protobuf.services.ProtoReflectionService;
import io.grpc.protobuf.services.ProtoReflectionServiceV1;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A running decant service. Thread-safe. */
public final class DecantServer {
  private static final int CALLS_PER_CONNECTION = 10_000;
  private static final int BYTES_READ_IN_A_TURN = 8 << 10;

  /** How long callers get to read the status that ends their call. */
  private static final Duration LAST_WORD = Duration.ofSeconds(2);

  private final Core core;
  private final Server server;
  private final @Nullable HealthStatusManager health;
  private final @Nullable Metrics metrics;

  private DecantServer(
      Core core, Server server, @Nullable HealthStatusManager health, @Nullable Metrics metrics) {
    this.core = core;
    this.server = server;
    this.health = health;
    this.metrics = metrics;
  }

  /**
   * Serves on the network, with health checks and reflection.
   *
   * @param metricsAddress where Prometheus can scrape, or null for no metrics
   */
  public static DecantServer listen(
      InetSocketAddress address,
      ServerCredentials credentials,
      Limits limits,
      @Nullable InetSocketAddress metricsAddress)
      throws IOException {
    return listen(address, credentials, limits, metricsAddress, null);
  }

  /**
   * Serves on the network, and asks callers to reconnect now and then, so that they find new
   * replicas. Calls that are open on the old connection go on for as long as they need.
   *
   * @param maxConnectionAge when to ask, or null for never
   */
  public static DecantServer listen(
      InetSocketAddress address,
      ServerCredentials credentials,
      Limits limits,
      @Nullable InetSocketAddress metricsAddress,
      @Nullable Duration maxConnectionAge)
      throws IOException {
    NettyServerBuilder builder = NettyServerBuilder.forAddress(address, credentials);
    if (maxConnectionAge != null) {
      builder.maxConnectionAge(maxConnectionAge.toNanos(), NANOSECONDS);
    }
    return listen(builder, limits, metricsAddress, Clock.system());
  }

  @SuppressWarnings("deprecation") // Many tools speak only the older reflection protocol.
  static DecantServer listen(
      NettyServerBuilder builder,
      Limits limits,
      @Nullable InetSocketAddress metricsAddress,
      Clock clock)
      throws IOException {
    builder
        // Netty would read a burst of thousands of calls in one turn, while other connections wait.
        .withChildOption(
            ChannelOption.RECVBUF_ALLOCATOR,
            new AdaptiveRecvByteBufAllocator(64, 2048, BYTES_READ_IN_A_TURN).maxMessagesPerRead(1))
        .maxConcurrentCallsPerConnection(CALLS_PER_CONNECTION)
        .keepAliveTime(60, SECONDS) // Finds callers that vanished without closing.
        // Behind a proxy, the ping waits its turn after the steps that a slow reader has not read.
        .keepAliveTimeout(Math.max(20, limits.stallTime().toSeconds()), SECONDS)
        .permitKeepAliveTime(1, SECONDS)
        .permitKeepAliveWithoutCalls(true);
    HealthStatusManager health = new HealthStatusManager();
    health.setStatus(PuzzleServiceGrpc.SERVICE_NAME, ServingStatus.SERVING);
    Core core = newCore(limits, clock);
    GrpcTransport transport = new GrpcTransport(core, builder);
    transport.serveBytes();
    transport.serveBeside(health.getHealthService());
    transport.serveBeside(ProtoReflectionServiceV1.newInstance());
    transport.serveBeside(ProtoReflectionService.newInstance());
    Metrics metrics = metricsAddress == null ? null : new Metrics(metricsAddress, core);
    if (metrics != null) {
      metrics.observe(builder);
    }
    return new DecantServer(core, builder.build().start(), health, metrics);
  }

  /** Serves the puzzle service alone, as a caller in the same process needs it. */
  public static DecantServer embed(ServerBuilder<?> builder, Limits limits) throws IOException {
    Core core = newCore(limits, Clock.system());
    new GrpcTransport(core, builder).serveMessages();
    return new DecantServer(core, builder.build().start(), null, null);
  }

  private static Core newCore(Limits limits, Clock clock) {
    var searches =
        new SearchLimits(limits.searchBytes(), limits.searchTime(), limits.searchThreads());
    return new Core(
        PuzzleService.rpcs(searches),
        searches,
        limits.callBytes(),
        limits.maxStreams(),
        limits.stallTime(),
        clock);
  }

  public int port() {
    return server.getPort();
  }

  /** Not for users: this is where decant's other transports attach, and it may change. */
  public Core core() {
    return core;
  }

  /** Not for users: counts a call on another transport, and returns where to report its status. */
  public Consumer<Status.Code> countCall(String fullMethodName) {
    return metrics == null ? status -> {} : metrics.countCall(fullMethodName);
  }

  /** Reports NOT_SERVING and goes on serving for this long, so that balancers can turn away. */
  public void drain(Duration delay) throws InterruptedException {
    if (health != null) {
      health.setStatus(HealthStatusManager.SERVICE_NAME_ALL_SERVICES, ServingStatus.NOT_SERVING);
      health.setStatus(PuzzleServiceGrpc.SERVICE_NAME, ServingStatus.NOT_SERVING);
    }
    NANOSECONDS.sleep(delay.toNanos());
  }

  /**
   * Refuses new calls, lets running ones go on for a while, and ends the rest as UNAVAILABLE.
   *
   * <p>The process should then exit. A slow reader, whose status is still behind unsent steps, sees
   * the lost connection as UNAVAILABLE too, where {@code shutdownNow} would give it CANCELLED.
   */
  public void stop(Duration grace) throws InterruptedException {
    drain(Duration.ZERO);
    core.refuseNewCalls();
    server.shutdown();
    core.awaitIdle(grace); // A health watch never ends, so only the core's calls are waited for.
    core.stop();
    long start = System.nanoTime();
    core.awaitIdle(LAST_WORD);
    server.awaitTermination(LAST_WORD.toNanos() - (System.nanoTime() - start), NANOSECONDS);
    if (metrics != null) {
      metrics.close();
    }
  }

  public void awaitTermination() throws InterruptedException {
    server.awaitTermination();
  }
}
