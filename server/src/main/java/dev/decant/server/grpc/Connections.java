package dev.decant.server.grpc;

import static java.util.Objects.requireNonNull;

import dev.decant.server.core.Connection;
import io.grpc.Attributes;
import io.grpc.ServerCall;
import io.grpc.ServerTransportFilter;

/** Gives each of gRPC's transports a {@link Connection}, which its calls then share. */
final class Connections extends ServerTransportFilter {
  private static final Attributes.Key<Connection> KEY = Attributes.Key.create("connection");

  static Connection of(ServerCall<?, ?> call) {
    return requireNonNull(call.getAttributes().get(KEY));
  }

  @Override
  public Attributes transportReady(Attributes attributes) {
    return attributes.toBuilder().set(KEY, new Connection()).build();
  }
}
