package dev.decant.solver.generating;

import static dev.decant.solver.RandomPuzzles.describe;
import static org.assertj.core.api.Assertions.assertThat;

import dev.decant.solver.Outcome;
import dev.decant.solver.PlainSearch;
import dev.decant.solver.Solver;
import dev.decant.solver.puzzle.Plan;
import dev.decant.solver.puzzle.Setup;
import dev.decant.solver.search.Budget;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorTest {
  @ParameterizedTest
  @CsvSource({
    "2, false, 1000, 20, 30, 1000",
    "2, false, 1000, 1500, 9999, 100",
    "2, false, 1000000000000000000, 10, 20, 100",
    "3, true, 100, 15, 9999, 200",
    "4, false, 30, 8, 9999, 100",
    "3, true, 1000000000000000000, 0, 9, 100",
    "8, false, 1000000000000000000, 2, 2, 10",
    "5, true, 40, 0, 0, 10",
  })
  void meetsTheRecipeWithKeysThatAPlainSearchConfirms(
      int jugs, boolean pourOnly, long maxCapacity, long minSteps, long maxSteps, int count) {
    List<KeyedPuzzle> puzzles =
        generate(new Recipe(jugs, pourOnly, maxCapacity, minSteps, maxSteps, count, 1));
    assertThat(puzzles).hasSize(count);
    assertThat(puzzles.stream().map(keyed -> capacities(keyed.setup()))).doesNotHaveDuplicates();
    for (KeyedPuzzle keyed : puzzles) {
      assertThat(capacities(keyed.setup())).hasSize(jugs).allMatch(c -> 0 < c && c <= maxCapacity);
      assertThat(keyed.setup().tap()).isNotEqualTo(pourOnly);
      assertThat(keyed.steps()).isBetween(minSteps, maxSteps);
      assertThat(PlainSearch.solve(keyed.puzzle()).orElseThrow())
          .as(describe(keyed.puzzle()))
          .hasSize((int) keyed.steps());
      assertThat(solve(keyed).finish()).isEqualTo(keyed.finish());
    }
  }

  @Test
  void hitsANarrowRangeFarOut() {
    long steps = 1_000_000_000_000_000L;
    assertThat(generate(new Recipe(2, false, Setup.MAX_VOLUME, steps, steps + 1, 50, 1)))
        .hasSize(50)
        .allSatisfy(keyed -> assertThat(solve(keyed).length()).isBetween(steps, steps + 1));
  }

  @Test
  void theSeedDecidesThePuzzles() {
    assertThat(described(7)).isEqualTo(described(7)).isNotEqualTo(described(8));
  }

  @Test
  void aRecipeThatCannotBeMetGivesAllThereIs() {
    // Jugs 1 1, 1 2, 1 3, 2 2, 2 3 and 3 3 have 1, 2, 3, 1, 3 and 1 targets that take a step.
    List<KeyedPuzzle> all = generate(new Recipe(2, false, 3, 1, 99, 100, 1));
    assertThat(all.stream().map(keyed -> describe(keyed.puzzle())))
        .hasSize(11)
        .doesNotHaveDuplicates();
  }

  private static List<String> described(long seed) {
    return generate(new Recipe(3, false, 50, 4, 9, 20, seed)).stream()
        .map(keyed -> describe(keyed.puzzle()))
        .toList();
  }

  private static List<Long> capacities(Setup setup) {
    return IntStream.range(0, setup.jugs()).mapToObj(setup::capacity).sorted().toList();
  }

  private static Plan solve(KeyedPuzzle keyed) {
    return ((Outcome.Solved) Solver.solve(keyed.puzzle(), Budget.unlimited())).plan();
  }

  private static List<KeyedPuzzle> generate(Recipe recipe) {
    return Generator.generate(recipe, Budget.unlimited());
  }
}
