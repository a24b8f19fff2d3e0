package dev.decant.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.protobuf.Message;
import dev.decant.server.core.Caller;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Answers by the Connect protocol. Messages are encoded on the thread that sends them, and gathered
 * until the network thread gets to write them, which is the only one to touch the response.
 */
final class ConnectCaller<R extends Message> implements Caller<R> {
  /** The flag of a stream's last envelope, which holds its status. */
  private static final byte END_OF_STREAM = 2;

  private final Context networkThread = Vertx.currentContext();
  private final Promise<Status.Code> written = Promise.promise();
  private final AtomicInteger unsent = new AtomicInteger();
  private final HttpServerResponse response;
  private final Codec codec;
  private final boolean streaming;
  private final Runnable onReady;
  private volatile int maxUnsent;
  private Buffer gathered = Buffer.buffer(0);

  ConnectCaller(HttpServerResponse response, Codec codec, boolean streaming, Runnable onReady) {
    this.response = response;
    this.codec = codec;
    this.streaming = streaming;
    this.onReady = onReady;
    response.putHeader("content-type", codec.contentType(streaming));
    if (streaming) {
      response.setChunked(true);
    }
    response.closeHandler(hungUp -> written.tryComplete(Status.Code.CANCELLED));
    response.exceptionHandler(reset -> written.tryComplete(Status.Code.CANCELLED));
  }

  /** Completes when the whole answer has been written, or the caller has gone. */
  Future<Status.Code> written() {
    return written.future();
  }

  @Override
  public int send(R message) {
    byte[] bytes = codec.write(message);
    gather((byte) 0, bytes);
    return bytes.length;
  }

  @Override
  public boolean isReady() {
    return unsent.get() < maxUnsent;
  }

  @Override
  public void limitUnsent(int bytes) {
    maxUnsent = bytes * 4; // Unsent bytes lie in one buffer here, without gRPC's many objects.
  }

  @Override
  public void complete() {
    finish(null);
  }

  @Override
  public void fail(StatusRuntimeException error) {
    finish(error);
  }

  private synchronized void gather(byte flags, byte[] bytes) {
    int before = gathered.length();
    if (streaming) {
      gathered.appendByte(flags).appendInt(bytes.length);
    }
    unsent.addAndGet(gathered.appendBytes(bytes).length() - before);
    if (streaming && before == 0) {
      networkThread.runOnContext(unused -> flush());
    }
  }

  private synchronized Buffer takeGathered() {
    Buffer taken = gathered;
    gathered = Buffer.buffer(0);
    return taken;
  }

  private void flush() {
    Buffer bytes = takeGathered();
    int length = bytes.length();
    if (length > 0 && !written().isComplete()) {
      response
          .write(bytes)
          .onSuccess(
              unused -> {
                if (unsent.addAndGet(-length) < maxUnsent) {
                  onReady.run();
                }
              });
    }
  }

  private void finish(@Nullable StatusRuntimeException error) {
    if (streaming) {
      JsonObject status = new JsonObject();
      if (error != null) {
        status.add("error", ConnectErrors.json(error));
      }
      gather(END_OF_STREAM, status.toString().getBytes(UTF_8));
    }
    networkThread.runOnContext(unused -> end(error));
  }

  private void end(@Nullable StatusRuntimeException error) {
    Buffer body = takeGathered();
    if (written().isComplete()) {
      return;
    }
    Status.Code code = error == null ? Status.Code.OK : error.getStatus().getCode();
    (streaming || error == null ? response.end(body) : ConnectErrors.send(response, error))
        .onComplete(write -> written.tryComplete(write.succeeded() ? code : Status.Code.CANCELLED));
  }
}
