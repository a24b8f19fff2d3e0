package dev.decant.server.core;

import io.grpc.StatusRuntimeException;

/** The way back to whoever made a call, as a transport provides it. No method may block. */
public interface Caller<R> {
  /** Sends a message, and returns how many bytes it takes until it has been read. */
  int send(R message);

  /** Whether there is room to send more. When there is again, call {@link Call#ready}. */
  boolean isReady();

  /** Sets how many bytes may wait to be sent before {@link #isReady} turns false. */
  void limitUnsent(int bytes);

  void complete();

  void fail(StatusRuntimeException error);
}
