package dev.decant.client;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientCall;
import io.grpc.ManagedChannel;
import io.grpc.MethodDescriptor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/**
 * A channel that, while calls are being made, looks for missing replicas once a second.
 *
 * <p>Left alone, gRPC waits up to two minutes before it tries a lost address again, and looks names
 * up only when a connection ends.
 */
final class ReconnectingChannel extends Channel {
  private static final long INTERVAL_NANOS = SECONDS.toNanos(1);

  private final ManagedChannel channel;
  private final LongSupplier nanoTime;
  private final AtomicLong lastTry;

  ReconnectingChannel(ManagedChannel channel, LongSupplier nanoTime) {
    this.channel = channel;
    this.nanoTime = nanoTime;
    this.lastTry = new AtomicLong(nanoTime.getAsLong());
  }

  @Override
  public <Q, R> ClientCall<Q, R> newCall(MethodDescriptor<Q, R> method, CallOptions options) {
    long last = lastTry.get();
    long now = nanoTime.getAsLong();
    if (now - last >= INTERVAL_NANOS && lastTry.compareAndSet(last, now)) {
      channel.resetConnectBackoff(); // It looks names up too, and leaves good connections alone.
    }
    return channel.newCall(method, options);
  }

  @Override
  public String authority() {
    return channel.authority();
  }
}
