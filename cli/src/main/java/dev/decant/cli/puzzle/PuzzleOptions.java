package dev.decant.cli.puzzle;

import dev.decant.cli.console.Converters;
import dev.decant.cli.console.Failure;
import dev.decant.client.Puzzles;
import dev.decant.v1.CustomPuzzle;
import dev.decant.v1.Goal;
import dev.decant.v1.JugLevel;
import dev.decant.v1.Objective;
import dev.decant.v1.Puzzle;
import dev.decant.v1.Setup;
import dev.decant.v1.State;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A puzzle as the command line states it. The service checks the numbers. */
final class PuzzleOptions {
  /** Text, because picocli reports a list's bad number only as an unmatched argument. */
  @Parameters(paramLabel = "CAPACITY", description = "The jugs A, B, C and so on.")
  List<String> jugs = new ArrayList<>();

  @Option(names = "--target", paramLabel = "N", description = "Goal: some jug holds N.")
  @Nullable Long target;

  @Option(
      names = "--in",
      paramLabel = "JUG",
      converter = Converters.JugLetter.class,
      description = "With --target: this jug holds it.")
  @Nullable Integer jug;

  @Option(
      names = "--state",
      paramLabel = "LEVELS",
      converter = Converters.Levels.class,
      description = "Goal: the jugs hold these levels, such as 4,4,0.")
  @Nullable State state;

  @Option(names = "--total", paramLabel = "N", description = "Goal: the jugs together hold N.")
  @Nullable Long total;

  @Option(names = "--pour-only", description = "No tap and no drain; jug A starts full.")
  boolean pourOnly;

  @Option(
      names = "--start",
      paramLabel = "LEVELS",
      converter = Converters.Levels.class,
      description = "The levels at the start. Default: all empty.")
  @Nullable State start;

  @Option(names = "--no-tap", description = "No jug may be filled from a tap.")
  boolean noTap;

  @Option(names = "--no-drain", description = "No jug may be emptied into a drain.")
  boolean noDrain;

  @Option(
      names = "--forbid",
      paramLabel = "LEVELS",
      converter = Converters.Levels.class,
      description = "No move may lead to these levels. Repeatable.")
  List<State> forbidden = new ArrayList<>();

  @Option(names = "--least-volume", description = "The best plan is the one that moves the least.")
  boolean leastVolume;

  Puzzle puzzle() {
    List<Long> capacities = capacities();
    if (capacities.isEmpty()) {
      throw Failure.badInput("give the jugs' capacities, such as 3 5");
    }
    Goal goal = goal();
    if (goal.hasAnyJug() && start == null && forbidden.isEmpty() && !leastVolume) {
      if (capacities.size() == 2 && !pourOnly && !noTap && !noDrain) {
        return Puzzles.twoJugs(capacities.get(0), capacities.get(1), goal.getAnyJug());
      }
      if (capacities.size() == 3 && pourOnly) {
        return Puzzles.threeJugs(
            capacities.get(0), capacities.get(1), capacities.get(2), goal.getAnyJug());
      }
    }
    CustomPuzzle.Builder custom =
        CustomPuzzle.newBuilder().setSetup(setup(capacities)).setGoal(goal);
    if (leastVolume) {
      custom.setObjective(Objective.OBJECTIVE_LEAST_VOLUME);
    }
    return Puzzle.newBuilder().setCustom(custom).build();
  }

  Goal goal() {
    if (jug != null && target == null) {
      throw Failure.badInput("--in needs --target");
    }
    if (jug != null && jug >= jugs.size()) {
      throw Failure.badInput("--in is " + (char) ('A' + jug) + ", but there is no such jug");
    }
    Goal.Builder goal = Goal.newBuilder();
    if (target != null && state == null && total == null) {
      return jug == null
          ? goal.setAnyJug(target).build()
          : goal.setOneJug(JugLevel.newBuilder().setJug(jug).setLevel(target)).build();
    }
    if (state != null && target == null && total == null) {
      return goal.setState(state).build();
    }
    if (total != null && target == null && state == null) {
      return goal.setTotal(total).build();
    }
    throw Failure.badInput("give one goal: --target, --state or --total");
  }

  List<Long> capacities() {
    return jugs.stream().map(PuzzleOptions::capacity).toList();
  }

  private static long capacity(String text) {
    try {
      return Long.parseLong(text);
    } catch (NumberFormatException e) {
      throw Failure.badInput(
          "'" + text + "' is not a capacity: give whole numbers up to 10^18, such as 3 5");
    }
  }

  private Setup.Builder setup(List<Long> capacities) {
    Setup.Builder setup =
        Setup.newBuilder()
            .addAllCapacities(capacities)
            .setTap(!pourOnly && !noTap)
            .setDrain(!pourOnly && !noDrain)
            .addAllForbidden(forbidden);
    if (start != null) {
      setup.setStart(start);
    } else if (pourOnly) {
      for (int i = 0; i < capacities.size(); i++) {
        setup.getStartBuilder().addLevels(i == 0 ? capacities.get(0) : 0);
      }
    }
    return setup;
  }
}
