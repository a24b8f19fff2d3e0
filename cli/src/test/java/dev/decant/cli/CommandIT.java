package dev.decant.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.decant.cli.Jar.Result;
import dev.decant.cli.serve.Replica;
import java.io.BufferedReader;
import java.io.File;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandIT {
  private static final String SIX_MOVES = "fill B\npour B A\nempty A\npour B A\nfill B\npour B A\n";

  @Test
  void solvePrintsEachStepWithItsLevels() throws Exception {
    String plan =
        """
        6 steps
           start     0  0
        1. fill B    0  5
        2. pour B A  3  2
        3. empty A   0  2
        4. pour B A  2  0
        5. fill B    2  5
        6. pour B A  3  4
        """;
    assertThat(Jar.run("solve 3 5 --target 4")).isEqualTo(new Result(0, plan, ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          10 7 3 --target 5 --pour-only                    | 0 | 8 steps
          999 1000 --target 500 --method closed-form       | 0 | 1996 steps
          8 5 3 --start 8,0,0 --no-tap --no-drain --state 4,4,0 | 0 | 7 steps
          3 5 --target 1 --in b                            | 0 | 6 steps
          3 5 --total 7                                    | 0 | 5 steps
          3 5 --target 4 --forbid 0,5 --forbid 1,1         | 0 | 8 steps
          3 5 --target 4 --least-volume                    | 0 | 6 steps, moving 19 in all
          2 4 --target 3                                   | 1 | No solution. Every level stays a multiple of 2, and 3 is not one.
          """)
  void solveTakesEveryRuleAndGoal(String puzzle, int code, String headline) throws Exception {
    assertThat(Jar.run("solve --summary " + puzzle))
        .isEqualTo(new Result(code, headline + "\n", ""));
  }

  @Test
  void solveSeeksAndPrintsJsonLines() throws Exception {
    Result result = Jar.run("solve " + Jar.ENDLESS + " --skip 100000000000000000 --limit 2 --json");
    assertThat(result.out().lines())
        .satisfiesExactly(
            line ->
                assertThat(line).contains("{\"summary\":", "\"stepCount\":\"1999999999999999996\""),
            line -> assertThat(line).startsWith("{\"step\":{\"number\":\"100000000000000001\""),
            line -> assertThat(line).startsWith("{\"step\":{\"number\":\"100000000000000002\""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          solve 3 5                                    | 2 | give one goal
          solve 3 -5 --target 4                        | 2 | capacity_b is -5
          solve 3,5 --target 4                         | 2 | is not a capacity
          solve 3 5 --target 4 --in c                  | 2 | --in is C
          solve 3 5 --traget 4                         | 2 | Did you mean --target?
          solve 3 5 --state 1,x                        | 2 | such as 8,0,0
          solve 3 5 7 --target 4 --method closed-form  | 2 | covers only
          solve 3 5 --target 4 --server a:1,b          | 2 | HOST:PORT
          solve 99999998 99999999 --target 5000000 --method search --search-memory 1m | 3 | 1 MiB
          batch four-jugs                              | 2 | two-jugs or three-jugs
          batch two-jugs missing.txt                   | 2 | missing.txt
          generate --jugs 9                            | 2 | jug_count is 9
          serve --search-memory 9g                     | 2 | -Xmx
          slove                                        | 2 | Did you mean solve?
          """)
  void aFailureIsAShortMessageAndAnExitCode(String arguments, int code, String cause)
      throws Exception {
    Jar.run(arguments).assertFailed(code, cause);
  }

  @Test
  void anAbsentServerIsAFailureOfTheService() throws Exception {
    Jar.run("solve 3 5 --target 4 --server 127.0.0.1:" + Replica.freePort())
        .assertFailed(3, "UNAVAILABLE");
  }

  @Test
  void batchGivesUpAtItsFirstFailedCall() throws Exception {
    Jar.run("batch three-jugs --server 127.0.0.1:" + Replica.freePort(), "10 7 3 5\n".repeat(999))
        .assertFailed(3, "line 1: UNAVAILABLE");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFullDiskIsNotTakenForAClosedPipe() throws Exception {
    Process process =
        Jar.command("solve 3 5 --target 4").redirectOutput(new File("/dev/full")).start();
    assertThat(process.errorReader(UTF_8).readLine()).startsWith("decant: cannot write");
    assertThat(process.waitFor()).isEqualTo(3);
  }

  @Test
  void aClosedPipeEndsTheCommandQuietly() throws Exception {
    ProcessBuilder command = Jar.command("solve " + Jar.ENDLESS);
    command.environment().putAll(Map.of("LC_ALL", "C.UTF-8", "LANGUAGE", "es"));
    Process process = command.start();
    try (BufferedReader out = process.inputReader(UTF_8)) {
      assertThat(out.readLine()).isEqualTo("1999999999999999996 steps");
    }
    assertThat(process.waitFor()).isEqualTo(141);
    assertThat(process.getErrorStream()).isEmpty();
  }

  @Test
  void batchAnswersInProcessAndThroughAServer(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("cases"), "10 7 3 5\n6 4 2 3\n10 7 3 10\n");
    try (Replica replica = new Replica("")) {
      for (String service : new String[] {"", " --server " + replica.address}) {
        assertThat(Jar.run("batch two-jugs" + service, "3 5 4\n2 4 3\n3 5 0\n"))
            .isEqualTo(new Result(0, SIX_MOVES + "success\nimpossible\nsuccess\n", ""));
        assertThat(Jar.run("batch three-jugs " + file + service))
            .isEqualTo(new Result(0, "yes\n8\nno\nyes\n0\n", ""));
      }
      assertThat(replica.log()).isEmpty();
    }
  }

  @Test
  void batchPrintsItsAnswersBeforeItRefusesALine() throws Exception {
    Result result = Jar.run("batch two-jugs", "3 5 4\n3 \033[2J 4\n");
    assertThat(result)
        .isEqualTo(
            new Result(
                2, SIX_MOVES + "success\n", "decant: line 2: \"?[2J\" is not a whole number\n"));
  }

  @Test
  void batchWarnsOfATitleThatLooksLikeADamagedCase() throws Exception {
    assertThat(
            Jar.run("batch three-jugs", "jug1,jug2,jug3,k on 2026-12-25\nabout 10,7,3,5\n6,4,2,3"))
        .isEqualTo(
            new Result(0, "no\n", "decant: line 2 is skipped as a title, but looks like a case\n"));
  }

  @Test
  void batchRefusesAFileWhoseCasesAllPassForTitles() throws Exception {
    Result result = Jar.run("batch two-jugs", "[3,5,4]\ncase2,2,4,3\n");
    assertThat(result.err()).contains("line 1 is", "line 2 is", "no line begins with a number");
    assertThat(result.code()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"3,5;5,5;4,5\n", "\"1,200\",\"1,700\",\"1,300\"\n"})
  void batchWarnsOnceOfCommasInsideNumbers(String line) throws Exception {
    assertThat(Jar.run("batch two-jugs", line.repeat(2)).err())
        .startsWith("decant: line 1: a comma always separates numbers")
        .hasLineCount(1);
  }

  @Test
  void batchKeepsManyAnswersInOrder() throws Exception {
    StringBuilder cases = new StringBuilder();
    StringBuilder answers = new StringBuilder();
    for (int target = 1; target <= 2500; target++) {
      cases.append("1000000 1000000 1 ").append(target).append('\n');
      answers.append("yes\n").append(2 * target - (target == 1 ? 1 : 0)).append('\n');
    }
    assertThat(Jar.run("batch three-jugs", cases.toString()).out()).isEqualTo(answers.toString());
  }

  @Test
  void batchAnswersEachCaseAsItIsTyped() throws Exception {
    Process process = Jar.command("batch three-jugs").start();
    try (Writer in = process.outputWriter(UTF_8);
        BufferedReader out = process.inputReader(UTF_8)) {
      for (int i = 0; i < 2; i++) {
        in.append("6 4 2 3\n").flush();
        assertThat(out.readLine()).isEqualTo("no");
      }
    }
    assertThat(process.waitFor()).isZero();
  }

  @Test
  void aLongBatchAnswerVerifiesAsOptimal() throws Exception {
    Result batch = Jar.run("batch two-jugs", "9999 10000 5000");
    assertThat(Jar.run("verify 9999 10000 --target 5000", batch.out()))
        .returns(0, Result::code)
        .extracting(Result::out)
        .asString()
        .startsWith("Solved in 19996 steps, and no plan is better.");
  }

  @Test
  void verifyHintsAndExitsWithOneShortOfTheGoal(@TempDir Path folder) throws Exception {
    Path moves = Files.writeString(folder.resolve("moves"), "1. Fill B\n");
    Result result = Jar.run("verify 3 5 --target 4 --moves " + moves);
    assertThat(result.out()).contains("Hint: pour B A, to get 3 2. Steps left: 5.");
    assertThat(result.code()).isEqualTo(1);
  }

  @Test
  void generatePrintsATableThatBatchCanRead() throws Exception {
    String generate = "generate --pour-only --min-steps 15 --max-steps 15 --count 3 --seed 1";
    Result table = Jar.run(generate);
    assertThat(table.out()).matches(" *A +B +C +target +steps\n(( *\\d+){4} +15\n){3}");
    assertThat(Jar.run("batch three-jugs", table.out().replaceAll("15\n", "\n")).out())
        .isEqualTo("yes\n15\n".repeat(3));
    assertThat(Jar.run(generate + " --json").out().lines())
        .hasSize(3)
        .allMatch(line -> line.startsWith("{\"puzzle\":{\"threeJugs\":"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "solve ", "batch ", "verify ", "generate ", "serve ", "completion "})
  void everyHelpHasAnExample(String command) throws Exception {
    assertThat(Jar.run(command + "--help").out()).contains("Usage: decant " + command, "\nExample");
  }

  @Test
  void hasAVersionAndCompletion() throws Exception {
    assertThat(Jar.run("--version").out()).matches("decant \\d+\\.\\d+\\.\\d+\n");
    assertThat(Jar.run("completion").out())
        .contains("--least-volume", "--min-steps", "three-jugs", "closed-form");
  }
}
