package dev.decant.bench;

import dev.decant.solver.puzzle.Goal;
import dev.decant.solver.puzzle.Objective;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.puzzle.Setup;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Lists of puzzles by name, since a JMH parameter is text. */
final class Workloads {
  private Workloads() {}

  /**
   * Takes {@code two-jugs} or {@code three-jugs} for 1,000 cases in that statement's range; {@code
   * half N} for jugs N - 1 and N that measure N / 2; {@code two-giants N} or {@code three-giants N}
   * for 100 cases with jugs up to N; or {@code state 3,5 0,4} for capacities and a goal state.
   */
  static List<Puzzle> named(String name) {
    String[] words = name.split(" ", -1);
    Random random = new Random(1);
    return switch (words[0]) {
      case "two-jugs" -> Stream.generate(() -> twoJugs(random, 1000)).limit(1000).toList();
      case "three-jugs" -> Stream.generate(() -> threeJugs(random, 100)).limit(1000).toList();
      case "two-giants" ->
          Stream.generate(() -> twoJugs(random, Long.parseLong(words[1]))).limit(100).toList();
      case "three-giants" ->
          Stream.generate(() -> threeJugs(random, Long.parseLong(words[1]))).limit(100).toList();
      case "half" -> {
        long size = Long.parseLong(words[1]);
        yield List.of(Puzzle.twoJugs(size - 1, size, size / 2));
      }
      case "state" -> {
        Setup setup = Setup.withTapAndDrain(numbers(words[1]));
        yield List.of(new Puzzle(setup, new Goal.State(numbers(words[2])), Objective.FEWEST_STEPS));
      }
      default -> throw new IllegalArgumentException("no workload is named " + name);
    };
  }

  private static Puzzle twoJugs(Random random, long most) {
    long[] jugs = random.longs(2, 1, most + 1).sorted().toArray();
    boolean coprime = BigInteger.valueOf(jugs[0]).gcd(BigInteger.valueOf(jugs[1])).longValue() == 1;
    return coprime
        ? Puzzle.twoJugs(jugs[0], jugs[1], random.nextLong(1, jugs[1] + 1))
        : twoJugs(random, most);
  }

  private static Puzzle threeJugs(Random random, long most) {
    long[] jugs = random.longs(1, most + 1).distinct().limit(3).sorted().toArray();
    return Puzzle.threeJugs(jugs[2], jugs[1], jugs[0], random.nextLong(1, most));
  }

  private static long[] numbers(String list) {
    return Arrays.stream(list.split(",", -1)).mapToLong(Long::parseLong).toArray();
  }
}
