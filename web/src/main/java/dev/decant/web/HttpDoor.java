package dev.decant.web;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.decant.server.DecantServer;
import dev.decant.server.Limits;
import io.vertx.core.Deployable;
import io.vertx.core.DeploymentOptions;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.ClientAuth;
import io.vertx.core.http.Http2Settings;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.net.KeyCertOptions;
import io.vertx.core.net.SocketAddress;
import io.vertx.core.net.TrustOptions;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/**
 * Serves a running server's RPCs and the page over HTTP. Vert.x does the HTTP, because it notices a
 * connection that closes while its answer is still being worked out.
 */
public final class HttpDoor implements AutoCloseable {
  /**
   * How to serve HTTPS. These are factories because Vert.x needs SLF4J to wrap a bare manager.
   *
   * @param clients who must have signed a client's certificate, or null if it needs none
   */
  public record Tls(KeyManagerFactory identity, @Nullable TrustManagerFactory clients) {}

  private final Vertx vertx;
  private final int port;

  private HttpDoor(Vertx vertx, int port) {
    this.vertx = vertx;
    this.port = port;
  }

  /**
   * Starts to listen.
   *
   * @param limits those of the server
   * @param allowedOrigins the other sites whose pages may call
   */
  public static HttpDoor open(
      DecantServer server,
      Limits limits,
      InetSocketAddress address,
      @Nullable Tls tls,
      List<Origin> allowedOrigins)
      throws IOException {
    int threads = Runtime.getRuntime().availableProcessors();
    Vertx vertx =
        Vertx.vertx(
            new VertxOptions()
                .setEventLoopPoolSize(threads)
                .setUseDaemonThread(true)
                // Otherwise Vert.x makes a temporary folder, which a read-only container lacks.
                .setFileSystemOptions(new FileSystemOptions().setClassPathResolvingEnabled(false)));
    var origins = new OriginPolicy(allowedOrigins, address.getAddress().isLoopbackAddress());
    Routes routes = new Routes(server, origins);
    HttpServerOptions options = options(limits, tls);
    AtomicInteger port = new AtomicInteger();
    // Each listener is deployed by itself, and so gets a thread of its own.
    Supplier<Deployable> listeners =
        () ->
            context ->
                vertx
                    .createHttpServer(options)
                    .requestHandler(routes)
                    .exceptionHandler(failedHandshake -> {})
                    .listen(sharedByListeners(address))
                    .onSuccess(http -> port.set(http.actualPort()));
    try {
      vertx
          .deployVerticle(listeners, new DeploymentOptions().setInstances(threads))
          .toCompletionStage()
          .toCompletableFuture()
          .join();
    } catch (CompletionException e) {
      vertx.close();
      throw new IOException(e.getCause());
    }
    return new HttpDoor(vertx, port.get());
  }

  /** Given port 0 as it is, each listener would pick a port of its own. */
  private static SocketAddress sharedByListeners(InetSocketAddress address) {
    String host = address.getAddress().getHostAddress();
    return address.getPort() == 0
        ? SocketAddress.sharedRandomPort(1, host)
        : SocketAddress.inetSocketAddress(address.getPort(), host);
  }

  private static HttpServerOptions options(Limits limits, @Nullable Tls tls) {
    // A call may wait and then search in silence, and a stream may stall.
    Duration longestSilence = limits.searchTime().multipliedBy(2).plus(limits.stallTime());
    HttpServerOptions options =
        new HttpServerOptions()
            // The kernel would take megabytes of steps for a reader who never reads them.
            .setSendBufferSize(128 << 10)
            // Dragging through a plan cancels dozens of streams a second. The window is 30 s.
            .setHttp2RstFloodMaxRstFramePerWindow(30_000)
            .setInitialSettings(new Http2Settings().setMaxConcurrentStreams(10_000))
            .setHandle100ContinueAutomatically(true)
            .setIdleTimeoutUnit(SECONDS)
            .setIdleTimeout((int) Math.min(longestSilence.toSeconds() + 60, Integer.MAX_VALUE));
    if (tls != null) {
      options.setSsl(true).setUseAlpn(true).setKeyCertOptions(KeyCertOptions.wrap(tls.identity));
      if (tls.clients != null) {
        options.setClientAuth(ClientAuth.REQUIRED).setTrustOptions(TrustOptions.wrap(tls.clients));
      }
    }
    return options;
  }

  public int port() {
    return port;
  }

  /** Closes every connection. Stop the server first, which lets the open calls finish. */
  @Override
  public void close() {
    vertx.close().await();
  }
}
