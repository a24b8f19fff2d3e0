package dev.decant.server.core;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import com.google.protobuf.DiscardUnknownFieldsParser;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import dev.decant.solver.search.Budget;
import io.grpc.MethodDescriptor;
import io.grpc.MethodDescriptor.PrototypeMarshaller;
import java.util.function.BiFunction;

/**
 * A method, its handler, and the responder that admits the work, sends the result and maps errors.
 *
 * <p>A handler must have no side effects, because it is run again when its budget proves too small.
 */
public sealed interface Rpc<Q extends Message, R extends Message> {
  MethodDescriptor<Q, R> method();

  /** Answers or fails the call, now or later. Never blocks and never throws. */
  void respond(Core core, Q request, Call<R> call);

  default Q emptyRequest() {
    var marshaller = (PrototypeMarshaller<Q>) method().getRequestMarshaller();
    return requireNonNull(marshaller.getMessagePrototype());
  }

  /** Parses a request without its unknown fields, which would take many times their size. */
  @SuppressWarnings("unchecked") // A message's parser makes messages of the same type.
  default Q parse(ByteString bytes) throws InvalidProtocolBufferException {
    return (Q) DiscardUnknownFieldsParser.wrap(emptyRequest().getParserForType()).parseFrom(bytes);
  }

  /** Answers with one message. */
  record Unary<Q extends Message, R extends Message>(
      MethodDescriptor<Q, R> method, BiFunction<Q, Budget, Reply<R>> handler) implements Rpc<Q, R> {

    /** A few hundred steps. A longer reply would keep a network thread from other calls. */
    private static final int MOST_BYTES_WRITTEN_AT_ONCE = 16 << 10;

    @Override
    public void respond(Core core, Q request, Call<R> call) {
      core.scheduler.run(call, request, handler, reply -> send(core, reply, call));
    }

    private void send(Core core, Reply<R> reply, Call<R> call) {
      Account.Reservation memory = call.account().reserve(reply.bytes());
      if (reply.bytes() <= MOST_BYTES_WRITTEN_AT_ONCE) {
        write(reply, memory, call);
      } else {
        core.senders.execute(() -> write(reply, memory, call));
      }
    }

    private void write(Reply<R> reply, Account.Reservation memory, Call<R> call) {
      try {
        if (call.isOpen()) {
          memory.resize(call.sendLast(reply.writer().get()));
        }
      } catch (RuntimeException | Error e) {
        call.fail(e);
      }
    }
  }

  /** Answers with many messages, at the reader's pace. */
  record Streaming<Q extends Message, R extends Message>(
      MethodDescriptor<Q, R> method, BiFunction<Q, Budget, Events<R>> handler)
      implements Rpc<Q, R> {

    @Override
    public void respond(Core core, Q request, Call<R> call) {
      try {
        PacedStream<R> stream = core.streams.open(call);
        core.scheduler.run(call, request, handler, stream::start);
      } catch (RuntimeException e) {
        call.fail(e);
      }
    }
  }
}
