package dev.decant.server.grpc;

import com.google.common.io.ByteStreams;
import com.google.protobuf.ByteString;
import com.google.protobuf.Message;
import dev.decant.server.core.Call;
import dev.decant.server.core.Core;
import dev.decant.server.core.Errors;
import dev.decant.server.core.Rpc;
import dev.decant.v1.PuzzleServiceGrpc;
import io.grpc.BindableService;
import io.grpc.MethodDescriptor;
import io.grpc.ServerBuilder;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptors;
import io.grpc.ServerMethodDefinition;
import io.grpc.ServerServiceDefinition;
import io.grpc.ServiceDescriptor;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.BiFunction;

/** Attaches a gRPC server to the core. */
public final class GrpcTransport {
  private static final MethodDescriptor.Marshaller<InputStream> UNPARSED =
      new MethodDescriptor.Marshaller<>() {
        @Override
        public InputStream parse(InputStream bytes) {
          return bytes;
        }

        @Override
        public InputStream stream(InputStream bytes) {
          return bytes;
        }
      };

  private final Core core;
  private final ServerBuilder<?> builder;

  public GrpcTransport(Core core, ServerBuilder<?> builder) {
    this.core = core;
    this.builder = builder;
    builder
        .directExecutor() // Nothing in the core blocks, so no call needs a thread of its own.
        .addTransportFilter(new Connections())
        .addStreamTracerFactory(RequestMeter.FACTORY);
  }

  /** Serves with gRPC's own parsing, which in process passes a request on as it is. */
  public void serveMessages() {
    ServerServiceDefinition.Builder service =
        ServerServiceDefinition.builder(PuzzleServiceGrpc.getServiceDescriptor());
    core.rpcs().forEach(rpc -> service.addMethod(takingMessages(rpc)));
    builder.addService(service.build());
  }

  /**
   * Serves with our own parsing and size limit. gRPC's keeps unknown fields, at many times their
   * size, answers bytes that do not parse with UNKNOWN, and gives its errors no details.
   */
  public void serveBytes() {
    List<? extends ServerMethodDefinition<?, ?>> methods =
        core.rpcs().stream().map(rpc -> takingBytes(rpc)).toList();
    ServiceDescriptor.Builder descriptor =
        ServiceDescriptor.newBuilder(PuzzleServiceGrpc.SERVICE_NAME)
            .setSchemaDescriptor(new Schema());
    methods.forEach(method -> descriptor.addMethod(method.getMethodDescriptor()));
    ServerServiceDefinition.Builder service = ServerServiceDefinition.builder(descriptor.build());
    methods.forEach(service::addMethod);
    builder
        .addStreamTracerFactory(new DeadlineSlack())
        .maxInboundMessageSize(Integer.MAX_VALUE)
        .addService(service.build());
  }

  /** Serves one of gRPC's own services, within the memory for calls. */
  public void serveBeside(BindableService service) {
    builder.addService(ServerInterceptors.intercept(service, new SideServiceMeter(core)));
  }

  private <Q extends Message, R extends Message> ServerMethodDefinition<Q, R> takingMessages(
      Rpc<Q, R> rpc) {
    return ServerMethodDefinition.create(
        rpc.method(), handler(rpc, Long.MAX_VALUE, (request, call) -> request));
  }

  private <Q extends Message, R extends Message> ServerMethodDefinition<?, ?> takingBytes(
      Rpc<Q, R> rpc) {
    return ServerMethodDefinition.create(
        rpc.method().toBuilder(UNPARSED, rpc.method().getResponseMarshaller()).build(),
        handler(rpc, core.maxRequestBytes(), (bytes, call) -> parse(rpc, bytes, call)));
  }

  private <W, Q extends Message, R extends Message> ServerCallHandler<W, R> handler(
      Rpc<Q, R> rpc, long maxRequestBytes, BiFunction<W, Call<R>, Q> parser) {
    return (grpcCall, headers) -> {
      Call<R> call = core.open(Connections.of(grpcCall), new GrpcCaller<>(grpcCall));
      RequestMeter.current().reportTo(size -> call.receive(size, maxRequestBytes));
      if (call.isOpen()) {
        grpcCall.request(2); // A second message is an error, which has to arrive to be seen.
      }
      return new RequestListener<>(core, rpc, call, parser);
    };
  }

  private <Q extends Message> Q parse(Rpc<Q, ?> rpc, InputStream stream, Call<?> call) {
    try {
      // Inflating comes first, so that the call has paid for every byte before it is parsed.
      ByteString bytes =
          ByteString.readFrom(ByteStreams.limit(stream, core.maxRequestBytes() + 1L));
      if (call.isOpen()) {
        return rpc.parse(bytes);
      }
    } catch (IOException e) {
      call.fail(Errors.malformed(String.valueOf(e.getMessage())));
    }
    return rpc.emptyRequest();
  }
}
