package dev.decant.solver.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import org.junit.jupiter.api.Test;

class GoalTest {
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

  @Test
  void volumesInAnyOrder() {
    Setup split = Setup.pourOnly(24, 13, 11, 5);
    assertThat(reason(split, anyOrder(6, 6, 6, 6))).contains("Too few jugs are large enough");
    assertThat(reason(split, anyOrder(9, 9, 9))).contains("needs 27", "no tap");
    assertThat(reason(split, anyOrder(6, 6, 6))).contains("room for 23", "no drain");
    assertThat(reason(TWO, anyOrder(4, 3))).contains("multiple of 2");
    assertThat(reason(TWO, anyOrder(2, 2))).contains("empty or full");
    assertThat(anyOrder(8, 8, 8).refutation(split)).isEmpty();
  }

  @Test
  void levelsInSomeJugs() {
    Setup setup = Setup.pourOnly(8, 5, 3);
    assertThat(reason(setup, someJugs(0, 1, 2, 4))).contains("Jug C cannot hold 4");
    assertThat(reason(setup, someJugs(0, 6, 1, 4))).contains("no tap");
    assertThat(reason(setup, someJugs(0, 1, 1, 1))).contains("room for 5", "no drain");
    assertThat(reason(TWO, someJugs(1, 2, 0, 2))).contains("empty or full");
  }

  @Test
  void anInvalidGoalNamesItsField() {
    assertThat(faultyField(anyOrder())).isEqualTo("goal.any_order.volumes");
    assertThat(faultyField(anyOrder(1, 1, 1))).isEqualTo("goal.any_order.volumes");
    assertThat(faultyField(anyOrder(1, -1))).isEqualTo("goal.any_order.volumes[1]");
    assertThat(faultyField(new Goal.SomeJugs(List.of()))).isEqualTo("goal.some_jugs.levels");
    assertThat(faultyField(someJugs(0, 1, 0, 2))).isEqualTo("goal.some_jugs.levels[1]");
    assertThat(faultyField(someJugs(0, 1, 2, 2))).isEqualTo("goal.some_jugs.levels[1].jug");
    assertThat(faultyField(someJugs(0, -1, 1, 2))).isEqualTo("goal.some_jugs.levels[0].level");
    assertThat(faultyField(new Goal.OneJug(2, 1))).isEqualTo("goal.one_jug.jug");
  }

  private static String faultyField(Goal goal) {
    return catchThrowableOfType(
            InvalidFieldException.class, () -> new Puzzle(TWO, goal, Objective.FEWEST_STEPS))
        .field();
  }

  private static Goal anyOrder(long... volumes) {
    return new Goal.AnyOrder(volumes);
  }

  private static Goal someJugs(int jug, long volume, int otherJug, long otherVolume) {
    return new Goal.SomeJugs(
        List.of(new Goal.OneJug(jug, volume), new Goal.OneJug(otherJug, otherVolume)));
  }

  private static Goal state(long... levels) {
    return new Goal.State(levels);
  }

  private static String reason(Setup setup, Goal goal) {
    return goal.refutation(setup).orElseThrow();
  }
}
