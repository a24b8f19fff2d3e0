package dev.decant.cli.service;

import dev.decant.client.DecantClient;
import dev.decant.server.DecantServer;
import dev.decant.server.Limits;
import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientCall;
import io.grpc.ClientInterceptor;
import io.grpc.MethodDescriptor;
import io.grpc.inprocess.InProcessChannelBuilder;
import io.grpc.inprocess.InProcessServerBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicInteger;

/** The service inside the command's own process, which it ends with. */
final class InProcessService {
  private static final AtomicInteger STARTED = new AtomicInteger();

  private InProcessService() {}

  /**
   * Starts the service and connects to it. Unless the user wants deadlines, calls have none: this
   * server cannot vanish and limits its own time, and two timers cost more than a small call.
   */
  static DecantClient start(Limits limits, boolean deadlines) {
    String name = "decant-" + STARTED.incrementAndGet();
    try {
      DecantServer.embed(InProcessServerBuilder.forName(name), limits);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    InProcessChannelBuilder channel =
        InProcessChannelBuilder.forName(name).directExecutor().disableRetry();
    if (!deadlines) {
      channel.intercept(
          new ClientInterceptor() {
            @Override
            public <Q, R> ClientCall<Q, R> interceptCall(
                MethodDescriptor<Q, R> method, CallOptions options, Channel next) {
              return next.newCall(method, options.withDeadline(null));
            }
          });
    }
    return DecantClient.wrap(channel.build());
  }
}
