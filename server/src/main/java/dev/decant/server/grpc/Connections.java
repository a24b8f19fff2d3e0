package dev.decant.server.grpc;

import static java.util.Objects.requireNonNull;

import dev.decant.server.core.Connection;
import io.grpc.Attributes;
import io.grpc.Grpc;
import io.grpc.ServerCall;
import io.grpc.ServerTransportFilter;
import java.net.SocketAddress;

/** Gives each of gRPC's transports a {@link Connection}, which its calls then share. */
final class Connections extends ServerTransportFilter {
  private static final Attributes.Key<Connection> KEY = Attributes.Key.create("connection");

  static Connection of(ServerCall<?, ?> call) {
    return requireNonNull(call.getAttributes().get(KEY));
  }

  @Override
  public Attributes transportReady(Attributes attributes) {
    // By name, because the server does not depend on gRPC's in-process module.
    SocketAddress caller = attributes.get(Grpc.TRANSPORT_ATTR_REMOTE_ADDR);
    boolean inProcess =
        caller != null && caller.getClass().getPackageName().equals("io.grpc.inprocess");
    return attributes.toBuilder().set(KEY, new Connection(inProcess)).build();
  }
}
