package dev.decant.client;

import static java.util.Objects.requireNonNull;

import io.grpc.Attributes;
import io.grpc.ChannelCredentials;
import io.grpc.EquivalentAddressGroup;
import io.grpc.Grpc;
import io.grpc.ManagedChannelBuilder;
import io.grpc.NameResolver;
import io.grpc.NameResolverProvider;
import io.grpc.NameResolverRegistry;
import io.grpc.Status;
import io.grpc.StatusOr;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Resolves a list such as {@code a:50051,b:50051}, for which grpc-java has no target syntax. */
final class ReplicaResolver extends NameResolver {
  private static final String SCHEME = "replicas";

  private final List<URI> replicas;
  private final Names names;
  private final Args args;
  private @Nullable Listener2 listener;
  private boolean resolving;

  /** Where a host's addresses come from. */
  interface Names {
    InetAddress[] lookUp(String host) throws UnknownHostException;
  }

  private ReplicaResolver(List<URI> replicas, Names names, Args args) {
    this.replicas = replicas;
    this.names = names;
    this.args = args;
  }

  static ManagedChannelBuilder<?> channelBuilder(
      String list, ChannelCredentials credentials, Names names) {
    List<URI> replicas = Arrays.stream(list.split(",", -1)).map(ReplicaResolver::parse).toList();
    NameResolverRegistry registry = new NameResolverRegistry();
    registry.register(
        new NameResolverProvider() {
          @Override
          public NameResolver newNameResolver(URI target, Args args) {
            return new ReplicaResolver(replicas, names, args);
          }

          @Override
          public String getDefaultScheme() {
            return SCHEME;
          }

          @Override
          protected boolean isAvailable() {
            return true;
          }

          @Override
          protected int priority() {
            return 5;
          }
        });
    return Grpc.newChannelBuilder(SCHEME + ":///decant", credentials, registry);
  }

  private static URI parse(String address) {
    URI uri = URI.create("//" + address.strip());
    if (uri.getHost() == null || uri.getPort() < 1 || uri.getPort() > 65535) {
      throw new IllegalArgumentException("\"" + address + "\" is not HOST:PORT");
    }
    return uri;
  }

  @Override
  public String getServiceAuthority() {
    return replicas.get(0).getAuthority();
  }

  @Override
  public void start(Listener2 listener) {
    this.listener = listener;
    refresh();
  }

  @Override
  public void refresh() {
    if (!resolving) {
      resolving = true;
      requireNonNull(args.getOffloadExecutor()).execute(this::resolve);
    }
  }

  private void resolve() {
    ResolutionResult result = ResolutionResult.newBuilder().setAddressesOrError(lookUp()).build();
    args.getSynchronizationContext()
        .execute(
            () -> {
              resolving = false;
              requireNonNull(listener).onResult2(result);
            });
  }

  private StatusOr<List<EquivalentAddressGroup>> lookUp() {
    List<EquivalentAddressGroup> groups = new ArrayList<>();
    Status failure = Status.UNAVAILABLE.withDescription("no replica's name can be resolved");
    for (URI replica : replicas) {
      // Each replica's certificate is checked against its own name.
      Attributes name =
          Attributes.newBuilder()
              .set(EquivalentAddressGroup.ATTR_AUTHORITY_OVERRIDE, replica.getAuthority())
              .build();
      try {
        for (InetAddress host : names.lookUp(replica.getHost())) {
          groups.add(
              new EquivalentAddressGroup(new InetSocketAddress(host, replica.getPort()), name));
        }
      } catch (UnknownHostException e) {
        failure = failure.withCause(e); // The others can serve until a later look-up finds it.
      }
    }
    return groups.isEmpty() ? StatusOr.fromStatus(failure) : StatusOr.fromValue(groups);
  }

  @Override
  public void shutdown() {}
}
