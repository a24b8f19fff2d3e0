package dev.decant.cli.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.decant.cli.Decant;
import dev.decant.cli.Jar.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyCommandTest {
  private static final String VERIFY = "verify 3 5 --target 4";

  @Test
  void aBatchAnswerLongerThanOneReplyIsOptimal() {
    String moves = Decant.run("batch two-jugs", "9999 10000 5000").out();
    Result result = Decant.run("verify 9999 10000 --target 5000", moves);
    assertThat(result.out()).startsWith("Solved in 19996 steps, and no plan is better.");
    assertThat(result.code()).isZero();
  }

  @Test
  void hintsAndExitsWithOneShortOfTheGoal(@TempDir Path folder) throws IOException {
    Path moves = Files.writeString(folder.resolve("moves"), "1. Fill B\n");
    Result result = Decant.run(VERIFY + " --moves " + moves);
    assertThat(result.out()).contains("Hint: pour B A, to get 3 2. Steps left: 5.");
    assertThat(result.code()).isEqualTo(1);
  }

  @Test
  void refusesWhatIsTooLongOrNotText() {
    Decant.run(VERIFY, " ".repeat(4_000_001)).assertFailed(2, "longer than 4 MB");
    Decant.run(VERIFY, "f\0i\0l\0l\0").assertFailed(2, "UTF-8");
  }
}
