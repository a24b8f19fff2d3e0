package dev.decant.solver.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.decant.solver.puzzle.Move;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TranscriptTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "fill A\npour A B\nempty B",
        "FILL a\r\nPour a->b\r\n\r\nEmpty B\r\nSuccess\r\n\r\n",
        "\uFEFF1. fill A\n2) pour A into B\n10.empty B\n11. success",
        "- fill A\r* pour  A -> B \r\t• empty\u00A0B",
        "Step 1: Fill A.\nStep 2: Pour A to B.\n(3) Empty B.",
      })
  void readsMovesAsPeopleTypeThem(String transcript) {
    Attempt attempt = Transcript.read(transcript);
    assertThat(attempt.moves()).containsExactly(Move.fill(0), Move.pour(0, 1), Move.empty(1));
    assertThat(attempt.unreadable()).isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"success", "fill", "fill AB", "pour A", "pour AB", "fill A, fill B", "7"})
  void stopsAtALineThatIsNoMove(String line) {
    Attempt attempt = Transcript.read("fill A\n\n" + line + "\nfill B");
    assertThat(attempt.moves()).containsExactly(Move.fill(0));
    assertThat(attempt.unreadable()).startsWith("line 3");
  }

  @Test
  void quotesOnlyAShortEscapedExcerpt() {
    assertThat(Transcript.read("\033[2J\"" + " ".repeat(1_000_000) + "!").unreadable())
        .contains("\\u001b[2J\\u0022")
        .matches("[ -~]{1,100}");
  }

  @Test
  void takesAHundredThousandMovesAndNoMore() {
    String moves = "fill A\n".repeat(100_000);
    assertThat(Transcript.read(moves + "success").moves()).hasSize(100_000);
    assertThatThrownBy(() -> Transcript.read(moves + "fill A"))
        .hasMessage("transcript has 100001 moves, but may have at most 100000");
  }
}
