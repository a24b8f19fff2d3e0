package dev.decant.server;

import static dev.decant.server.TestServer.assertFails;
import static io.grpc.Status.Code.INTERNAL;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.decant.server.core.Errors;
import dev.decant.v1.SolveRequest;
import java.io.ByteArrayOutputStream;
import java.util.concurrent.Future;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnexpectedFailureTest {
  @ParameterizedTest
  @ValueSource(longs = {0, 1_000_000}) // On the network thread, and in a slot.
  void isKeptFromTheCallerAndLoggedInFull(long workBeforeTheBug) throws Exception {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    StreamHandler handler = new StreamHandler(log, new SimpleFormatter());
    Logger logger = Logger.getLogger(Errors.class.getName());
    logger.setUseParentHandlers(false);
    logger.addHandler(handler);
    try (HandlerServer test =
        new HandlerServer(
            1,
            new ManualClock(),
            (request, budget) -> {
              budget.spend(workBeforeTheBug);
              throw new IllegalStateException("a secret");
            })) {
      Future<?> call = test.connect().solve(SolveRequest.getDefaultInstance());
      assertThat(assertFails(INTERNAL, "INTERNAL", call::get)).hasMessageNotContaining("secret");
      handler.flush();
      assertThat(log.toString(UTF_8)).contains("IllegalStateException: a secret", "\tat ");
    } finally {
      logger.removeHandler(handler);
      logger.setUseParentHandlers(true);
    }
  }
}
