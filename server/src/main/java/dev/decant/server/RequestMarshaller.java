package dev.decant.server;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import com.google.protobuf.DiscardUnknownFieldsParser;
import com.google.protobuf.Message;
import com.google.protobuf.Parser;
import io.grpc.MethodDescriptor;
import io.grpc.MethodDescriptor.PrototypeMarshaller;
import io.grpc.ServerMethodDefinition;
import io.grpc.ServerServiceDefinition;
import io.grpc.ServiceDescriptor;
import io.grpc.StatusRuntimeException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Parses requests. gRPC's own marshaller keeps unknown fields, at many times their size, and a
 * request that fails in it is answered with UNKNOWN and logged as a bug.
 */
final class RequestMarshaller<Q> implements MethodDescriptor.Marshaller<Q> {
  private final PrototypeMarshaller<Q> standard;
  private final Q empty;
  private final Parser<? extends Message> parser;

  private RequestMarshaller(PrototypeMarshaller<Q> standard) {
    this.standard = standard;
    empty = requireNonNull(standard.getMessagePrototype());
    parser = DiscardUnknownFieldsParser.wrap(((Message) empty).getParserForType());
  }

  /** The same service, with its requests parsed here. */
  static ServerServiceDefinition install(ServerServiceDefinition service) {
    ServiceDescriptor original = service.getServiceDescriptor();
    ServiceDescriptor.Builder descriptor =
        ServiceDescriptor.newBuilder(original.getName())
            .setSchemaDescriptor(original.getSchemaDescriptor());
    List<ServerMethodDefinition<?, ?>> methods = new ArrayList<>();
    service.getMethods().forEach(method -> methods.add(install(method)));
    methods.forEach(method -> descriptor.addMethod(method.getMethodDescriptor()));
    ServerServiceDefinition.Builder result = ServerServiceDefinition.builder(descriptor.build());
    methods.forEach(result::addMethod);
    return result.build();
  }

  private static <Q, R> ServerMethodDefinition<Q, R> install(ServerMethodDefinition<Q, R> method) {
    MethodDescriptor<Q, R> original = method.getMethodDescriptor();
    var requests =
        new RequestMarshaller<>((PrototypeMarshaller<Q>) original.getRequestMarshaller());
    return ServerMethodDefinition.create(
        original.toBuilder().setRequestMarshaller(requests).build(), method.getServerCallHandler());
  }

  /** A marshaller cannot end a call, so it leaves a failure for the handler to find. */
  @Override
  public Q parse(InputStream bytes) {
    try {
      // Inflating comes first, so that the account has paid for every byte before it is parsed.
      return standard.getMessageClass().cast(parser.parseFrom(ByteString.readFrom(bytes)));
    } catch (StatusRuntimeException pastALimit) {
      CallAccount.current().refuseRequest(pastALimit);
    } catch (IOException e) {
      CallAccount.current().refuseRequest(Errors.malformed(e));
    }
    return empty;
  }

  @Override
  public InputStream stream(Q request) {
    return standard.stream(request);
  }
}
