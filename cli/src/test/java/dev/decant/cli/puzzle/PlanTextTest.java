package dev.decant.cli.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.decant.v1.Goal;
import dev.decant.v1.JugLevel;
import dev.decant.v1.State;
import dev.decant.v1.Step;
import dev.decant.v1.Summary;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlanTextTest {
  private static final Goal FOUR = Goal.newBuilder().setAnyJug(4).build();

  @Test
  void barsAreToScaleAndTheGoalIsMarkedInTheLastStepOnly() {
    assertThat(row(List.of(7L, 11L), FOUR, false, 8, 4, 11))
        .isEqualTo("8. pour A B  A ####... 4    B ########### 11");
    assertThat(row(List.of(7L, 11L), FOUR, false, 9, 4, 0))
        .isEqualTo("9. pour A B  A ####... 4 *  B ...........  0");
  }

  @Test
  void aGoalInOneJugMarksThatJugAlone() {
    Goal inB = Goal.newBuilder().setOneJug(JugLevel.newBuilder().setJug(1).setLevel(4)).build();
    assertThat(row(List.of(7L, 11L), inB, false, 9, 4, 4)).endsWith(" 4 *").containsOnlyOnce("*");
  }

  @Test
  void almostEmptyAndAlmostFullLookNeither() {
    assertThat(row(List.of(999L, 1000L), FOUR, false, 8, 1, 999)).contains("A #..", "##.  999");
  }

  @Test
  void colorShowsTheGoalInGreen() {
    assertThat(row(List.of(7L, 11L), FOUR, true, 9, 4, 1))
        .contains("\033[32m####\033[0m...", "\033[34m#\033[0m...");
  }

  private static String row(
      List<Long> jugs, Goal goal, boolean color, long number, long a, long b) {
    Summary summary = Summary.newBuilder().setStepCount(9).build();
    State.Builder state = State.newBuilder().addLevels(a).addLevels(b);
    return new PlanText(jugs, goal, summary, 9, new PlanText.Style(true, false, color))
        .step(
            Step.newBuilder().setNumber(number).setInstruction("pour A B").setState(state).build());
  }
}
