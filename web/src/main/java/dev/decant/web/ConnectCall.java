package dev.decant.web;

import static io.grpc.Status.Code.DEADLINE_EXCEEDED;
import static io.grpc.Status.Code.UNIMPLEMENTED;

import com.google.common.base.Ascii;
import com.google.protobuf.ByteString;
import com.google.protobuf.Message;
import dev.decant.server.DecantServer;
import dev.decant.server.core.Call;
import dev.decant.server.core.Connection;
import dev.decant.server.core.Core;
import dev.decant.server.core.Errors;
import dev.decant.server.core.Rpc;
import io.grpc.Status;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import io.vertx.core.net.impl.ConnectionBase;
import java.io.IOException;
import java.util.Base64;
import java.util.function.Consumer;

/** Takes one call from the Connect protocol to the core. It runs on a network thread. */
final class ConnectCall<Q extends Message, R extends Message> {
  /** A stream's message follows a byte of flags and four of length. */
  private static final int ENVELOPE_BYTES = 5;

  /** How long a caller whose deadline has passed gets to read its status. */
  private static final long LAST_WORD_MILLIS = 2000;

  private final Core core;
  private final Rpc<Q, R> rpc;
  private final Codec codec;
  private final HttpServerRequest request;
  private final boolean streaming;
  private final ConnectCaller<R> caller;
  private final Call<R> call;
  private Buffer body = Buffer.buffer(0);

  ConnectCall(
      DecantServer server,
      Connection connection,
      Rpc<Q, R> rpc,
      Codec codec,
      HttpServerRequest request) {
    this.core = server.core();
    this.rpc = rpc;
    this.codec = codec;
    this.request = request;
    streaming = rpc instanceof Rpc.Streaming;
    caller = new ConnectCaller<>(request.response(), codec, streaming, this::ready);
    Consumer<Status.Code> metrics = server.countCall(rpc.method().getFullMethodName());
    call = core.open(connection, caller);
    caller.written().onSuccess(metrics::accept).onSuccess(status -> call.end());
  }

  void start() {
    checkUncompressed();
    startDeadline();
    request.handler(this::receive).endHandler(unused -> respond());
  }

  private void ready() {
    call.ready();
  }

  private void checkUncompressed() {
    String encoding =
        request.method().equals(HttpMethod.GET)
            ? request.getParam("compression")
            : request.getHeader(streaming ? "connect-content-encoding" : "content-encoding");
    if (encoding != null && !encoding.equals("identity")) {
      String message = "the request is compressed, but the only supported encoding is identity";
      call.fail(Errors.error(UNIMPLEMENTED, message, "COMPRESSION"));
    }
  }

  private void startDeadline() {
    String millis = request.getHeader("connect-timeout-ms");
    if (millis == null) {
      return;
    }
    if (!millis.matches("[0-9]{1,10}")) {
      call.fail(Errors.malformed("Connect-Timeout-Ms must be a number of up to 10 digits"));
      return;
    }
    String message = "the call outlasted its Connect-Timeout-Ms of " + millis;
    long deadline = Math.max(1, Long.parseLong(millis));
    unlessWritten(deadline, () -> call.fail(Errors.error(DEADLINE_EXCEEDED, message, "DEADLINE")));
    unlessWritten(deadline + LAST_WORD_MILLIS, this::hangUp);
  }

  private void unlessWritten(long delayMillis, Runnable task) {
    Vertx vertx = Vertx.currentContext().owner();
    long timer = vertx.setTimer(delayMillis, id -> task.run());
    caller.written().onComplete(status -> vertx.cancelTimer(timer));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The response reports the close.
  private void hangUp() {
    if (request.version() == HttpVersion.HTTP_2) {
      request.response().reset();
    } else {
      // Vert.x's own close first waits for the unread bytes to be written.
      ((ConnectionBase) request.connection()).channelHandlerContext().close();
    }
  }

  private void receive(Buffer bytes) {
    int framing = streaming ? ENVELOPE_BYTES : 0;
    call.receive(body.length() + bytes.length() - framing, core.maxRequestBytes());
    body = call.isOpen() ? body.appendBuffer(bytes) : Buffer.buffer(0);
  }

  private void respond() {
    try {
      if (call.isOpen()) {
        rpc.respond(core, codec.read(rpc, message()), call);
      }
    } catch (IOException e) {
      // The parser quotes the value at fault, which can be as long as the request.
      call.fail(Errors.malformed(Ascii.truncate(String.valueOf(e.getMessage()), 300, "...")));
    } catch (RuntimeException | Error e) {
      call.fail(e);
    }
    body = Buffer.buffer(0);
  }

  private ByteString message() throws IOException {
    if (request.method().equals(HttpMethod.GET)) {
      return messageInQuery();
    }
    if (!streaming) {
      return ByteString.copyFrom(body.getBytes());
    }
    int length = body.length() - ENVELOPE_BYTES;
    if (length < 0 || body.getByte(0) != 0 || body.getInt(1) != length) {
      throw new IOException("a stream takes one message, after a zero byte and its 4-byte length");
    }
    return ByteString.copyFrom(body.getBytes(ENVELOPE_BYTES, body.length()));
  }

  private ByteString messageInQuery() throws IOException {
    String message = request.getParam("message", "");
    try {
      return "1".equals(request.getParam("base64"))
          ? ByteString.copyFrom(Base64.getUrlDecoder().decode(message))
          : ByteString.copyFromUtf8(message);
    } catch (IllegalArgumentException e) {
      throw new IOException("the parameter message is not URL-safe base64", e);
    }
  }
}
