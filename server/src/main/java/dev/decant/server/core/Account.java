package dev.decant.server.core;

/** The memory that one call holds. Methods that take more throw UNAVAILABLE if there is none. */
public final class Account {
  /** Two bytes of a request can parse into an object of fifty. */
  static final int HEAP_PER_REQUEST_BYTE = 32;

  /** The transport's objects for one call, a small request and a small reply. */
  private static final int FIXED_COST = 6 << 10;

  /** The fixed cost covers this much of each reservation. */
  private static final int SMALL = 4 << 10;

  /** Memory for one purpose, which can be given back before the call ends. */
  final class Reservation {
    private long bytes;

    /** Makes it this large. Shrinking never fails. */
    void resize(long size) {
      long charge = size <= SMALL ? 0 : size;
      synchronized (Account.this) {
        if (closed || charge == bytes) {
          return;
        }
        if (charge > bytes) {
          memory.takeMore(charge - bytes, connection, held);
        } else {
          memory.giveBack(bytes - charge, connection);
        }
        held += charge - bytes;
        bytes = charge;
      }
    }

    void release() {
      resize(0);
    }
  }

  private final CallMemory memory;
  private final Connection connection;
  private final Reservation request = new Reservation();
  private long held;
  private boolean closed;

  Account(CallMemory memory, Connection connection) {
    this.memory = memory;
    this.connection = connection;
  }

  /** Pays for the call itself. */
  synchronized void admit() {
    memory.takeForNewCall(FIXED_COST, connection);
    held += FIXED_COST;
  }

  /** Pays for parsing a request of which {@code size} bytes have come, unless that is too many. */
  public void holdRequest(long size, long maxSize) {
    if (size > maxSize) {
      throw Errors.requestTooLarge(maxSize);
    }
    request.resize(size * HEAP_PER_REQUEST_BYTE);
  }

  /** The request has been dealt with, and only this many bytes of it are still kept. */
  public void releaseRequest(long bytesKept) {
    request.resize(bytesKept);
  }

  Reservation reserve(long bytes) {
    Reservation reservation = new Reservation();
    reservation.resize(bytes);
    return reservation;
  }

  Connection connection() {
    return connection;
  }

  /** Gives back all that is still held. */
  public synchronized void close() {
    closed = true;
    memory.giveBack(held, connection);
    held = 0;
  }
}
