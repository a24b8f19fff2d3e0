package dev.decant.server.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.grpc.StatusRuntimeException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CallTest {
  /** Goes away while its message is being sent. */
  private final class Leaver implements Caller<String> {
    @Override
    public int send(String message) {
      received.add(message);
      call.end();
      return message.length();
    }

    @Override
    public boolean isReady() {
      return true;
    }

    @Override
    public void limitUnsent(int bytes) {}

    @Override
    public void complete() {
      received.add("OK");
    }

    @Override
    public void fail(StatusRuntimeException error) {
      received.add(error.getMessage());
    }
  }

  private final List<String> received = new ArrayList<>();
  private final Call<String> call =
      new Call<>(new Account(new CallMemory(1 << 20), new Connection(false)), new Leaver());

  @Test
  void aLastMessageGetsItsOneStatusEvenIfTheCallerGoes() {
    call.sendLast("reply");
    call.fail(Errors.stopping());
    assertThat(received).containsExactly("reply", "OK");
  }
}
