package dev.decant.server.grpc;

import com.google.protobuf.Message;
import dev.decant.server.core.Call;
import dev.decant.server.core.Core;
import dev.decant.server.core.Errors;
import dev.decant.server.core.Rpc;
import io.grpc.ServerCall;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Takes one call from gRPC to the core.
 *
 * @param <W> the request as gRPC delivers it: its bytes, or the message
 */
final class RequestListener<W, Q extends Message, R extends Message>
    extends ServerCall.Listener<W> {
  private final Core core;
  private final Rpc<Q, R> rpc;
  private final Call<R> call;
  private final BiFunction<W, Call<R>, Q> parser;
  private @Nullable Q request;

  RequestListener(Core core, Rpc<Q, R> rpc, Call<R> call, BiFunction<W, Call<R>, Q> parser) {
    this.core = core;
    this.rpc = rpc;
    this.call = call;
    this.parser = parser;
  }

  @Override
  public void onMessage(W message) {
    if (request != null) {
      call.fail(Errors.malformed("the call has more than one message"));
    } else if (call.isOpen()) {
      request = parser.apply(message, call);
    }
  }

  @Override
  public void onHalfClose() {
    Q whole = request;
    request = null; // This listener lives as long as the call, and the request need not.
    if (whole == null) {
      call.fail(Errors.malformed("the call has no message"));
    } else if (call.isOpen()) {
      rpc.respond(core, whole, call);
    }
  }

  @Override
  public void onReady() {
    call.ready();
  }

  @Override
  public void onComplete() {
    call.end();
  }

  @Override
  public void onCancel() {
    call.end();
  }
}
