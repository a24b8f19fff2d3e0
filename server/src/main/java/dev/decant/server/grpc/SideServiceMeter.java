package dev.decant.server.grpc;

import dev.decant.server.core.Account;
import dev.decant.server.core.Core;
import io.grpc.ForwardingServerCallListener.SimpleForwardingServerCallListener;
import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;

/**
 * Charges health and reflection calls for their latest message. They pay no fixed cost, so that a
 * full server still reports its health, and stopping does not wait for them.
 */
final class SideServiceMeter implements ServerInterceptor {
  private final Core core;

  SideServiceMeter(Core core) {
    this.core = core;
  }

  @Override
  public <Q, R> ServerCall.Listener<Q> interceptCall(
      ServerCall<Q, R> call, Metadata headers, ServerCallHandler<Q, R> next) {
    Account account = core.newAccount(Connections.of(call));
    RequestMeter meter = RequestMeter.current();
    // Throwing from a tracer ends the call with that status.
    meter.reportTo(size -> account.holdRequest(size, core.maxRequestBytes()));
    return new SimpleForwardingServerCallListener<>(next.startCall(call, headers)) {
      @Override
      public void onMessage(Q message) {
        // A watch keeps its service's name, and a reply to reflection repeats the request.
        account.releaseRequest(meter.restart());
        super.onMessage(message);
      }

      @Override
      public void onComplete() {
        account.close();
        super.onComplete();
      }

      @Override
      public void onCancel() {
        account.close();
        super.onCancel();
      }
    };
  }
}
