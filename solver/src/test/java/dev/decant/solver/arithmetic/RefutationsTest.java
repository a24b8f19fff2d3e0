package dev.decant.solver.arithmetic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.decant.solver.puzzle.Goal;
import dev.decant.solver.puzzle.Objective;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.puzzle.Setup;
import java.util.List;
import org.junit.jupiter.api.Test;

class RefutationsTest {
  private static final Setup TWO = Setup.withTapAndDrain(4, 6);

  @Test
  void aGoalThatNoJugCanHold() {
    assertThat(reason(TWO, new Goal.AnyJug(8))).contains("No jug can hold 8");
    assertThat(reason(TWO, new Goal.OneJug(0, 6))).contains("Jug A cannot hold 6");
    assertThat(reason(TWO, state(0, 8))).contains("Jug B cannot hold 8");
    assertThat(reason(TWO, new Goal.Total(12))).contains("together they hold 10");
  }

  @Test
  void aGoalOffTheCommonDivisor() {
    assertThat(reason(TWO, new Goal.AnyJug(3))).contains("multiple of 2, and 3 is not");
  }

  @Test
  void aTotalThatPouringCannotChange() {
    Setup setup = Setup.pourOnly(8, 5, 3);
    assertThat(reason(setup, new Goal.Total(9))).contains("no tap");
    assertThat(reason(setup, state(4, 3, 0))).contains("no drain");
  }

  @Test
  void aStateWithNoJugEmptyOrFullThoughOneHasCapacityZero() {
    assertThat(reason(Setup.withTapAndDrain(999, 100, 0), state(1, 1, 0)))
        .contains("empty or full");
  }

  @Test
  void aForbiddenGoal() {
    Setup setup = Setup.of(new long[] {3, 5}, new long[2], true, true, List.of(new long[] {0, 4}));
    assertThat(reason(setup, state(0, 4))).contains("forbidden");
  }

  private static Goal state(long... levels) {
    return new Goal.State(levels);
  }

  private static String reason(Setup setup, Goal goal) {
    return Refutations.find(new Puzzle(setup, goal, Objective.FEWEST_STEPS)).orElseThrow();
  }
}
