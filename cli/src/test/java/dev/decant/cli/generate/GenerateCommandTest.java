package dev.decant.cli.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.decant.cli.Decant;
import dev.decant.cli.Jar.Result;
import org.junit.jupiter.api.Test;

class GenerateCommandTest {
  private static final String GENERATE =
      "generate --pour-only --min-steps 15 --max-steps 15 --count 3 --seed 1";

  @Test
  void printsATableThatBatchCanRead() {
    String table = Decant.run(GENERATE).out();
    assertThat(table).matches(" *A +B +C +target +steps\n(( *\\d+){4} +15\n){3}");
    assertThat(Decant.run("batch three-jugs", table))
        .isEqualTo(new Result(0, "yes\n15\n".repeat(3), ""));
  }

  @Test
  void printsJsonThatSolveCanRead() {
    String rows = Decant.run(GENERATE + " --json").out();
    assertThat(Decant.run("solve --jsonl -", rows).out().lines())
        .hasSize(3)
        .allMatch(line -> line.contains("\"stepCount\":\"15\""));
  }

  @Test
  void unsolvableMakesTraps() {
    String table = Decant.run("generate --pour-only --unsolvable --count 5").out();
    assertThat(table.lines().skip(1)).hasSize(5).allMatch(row -> row.endsWith(" none"));
    assertThat(Decant.run("batch three-jugs", table).out()).isEqualTo("no\n".repeat(5));
  }

  @Test
  void uniqueMakesPuzzlesWithOneOptimalPlan() {
    String rows = Decant.run("generate --jugs 3 --min-steps 4 --unique --count 20 --json").out();
    assertThat(Decant.run("solve --jsonl - --count --summary", rows).out().lines())
        .hasSize(20)
        .allMatch(line -> line.contains("\"planCount\":\"1\""));
  }

  @Test
  void printsWhatItFindsAndSaysWhyThereAreNoMore() {
    Result result = Decant.run("generate --max-capacity 2 --count 100");
    assertThat(result.out().lines()).hasSizeBetween(2, 10);
    assertThat(result.err()).startsWith("decant: ").hasLineCount(1).doesNotContain("_");
    assertThat(result.code()).isZero();
  }
}
