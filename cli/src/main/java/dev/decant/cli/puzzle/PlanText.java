package dev.decant.cli.puzzle;

import dev.decant.cli.console.Output;
import dev.decant.v1.Goal;
import dev.decant.v1.State;
import dev.decant.v1.Step;
import dev.decant.v1.Summary;
import dev.decant.v1.Verdict;
import java.util.Collections;
import java.util.List;

/** A plan as aligned rows for people: plain levels, or a bar for each jug. */
final class PlanText {
  record Style(boolean bars, boolean unicode, boolean color) {}

  private static final int COLUMNS = 80;
  private static final int MOVE_WIDTH = "pour A B".length();
  private static final int MIN_BAR = 4;
  private static final int MAX_BAR = 20;
  private static final String BLUE = "\033[34m";
  private static final String GREEN = "\033[32m";
  private static final String RESET = "\033[0m";

  private final List<Long> capacities;
  private final Goal goal;
  private final Summary summary;
  private final Style style;
  private final int numberWidth;
  private final int[] levelWidths;
  private final double cellsPerUnit;

  /** Makes room for step numbers up to {@code lastShown}. */
  PlanText(List<Long> capacities, Goal goal, Summary summary, long lastShown, Style style) {
    this.capacities = capacities;
    this.goal = goal;
    this.summary = summary;
    this.style = style;
    numberWidth = Long.toString(lastShown).length();
    levelWidths = new int[capacities.size()];
    int spare = COLUMNS - numberWidth - ". ".length() - MOVE_WIDTH;
    for (int jug = 0; jug < levelWidths.length; jug++) {
      levelWidths[jug] = capacities.get(jug).toString().length();
      spare -= "  A ".length() + 1 + levelWidths[jug] + " *".length();
    }
    int longestBar = Math.max(MIN_BAR, Math.min(MAX_BAR, spare / levelWidths.length));
    double exact = (double) longestBar / Math.max(1, Collections.max(capacities));
    cellsPerUnit = exact >= 1 ? Math.floor(exact) : exact; // Whole cells draw small jugs exactly.
  }

  static String headline(Summary summary) {
    if (summary.getVerdict() != Verdict.VERDICT_SOLVABLE) {
      return "No solution. " + Output.printable(summary.getExplanation());
    }
    String volume =
        summary.hasVolumeMoved() ? ", moving " + summary.getVolumeMoved() + " in all" : "";
    return summary.getStepCount() + (summary.getStepCount() == 1 ? " step" : " steps") + volume;
  }

  String start() {
    return row("", "start", summary.getStart(), summary.getStepCount() == 0);
  }

  String step(Step step) {
    boolean last = step.getNumber() == summary.getStepCount();
    return row(step.getNumber() + ".", step.getInstruction(), step.getState(), last);
  }

  private String row(String number, String move, State state, boolean onGoal) {
    StringBuilder row = new StringBuilder();
    pad(row, numberWidth + 1 - number.length()).append(number).append(' ');
    pad(row.append(move), MOVE_WIDTH - move.length());
    for (int jug = 0; jug < levelWidths.length; jug++) {
      long level = state.getLevels(jug);
      boolean marked = onGoal && meetsGoal(jug, level);
      row.append("  ");
      if (style.bars) {
        row.append((char) ('A' + jug)).append(' ').append(bar(jug, level, marked)).append(' ');
      }
      String digits = Long.toString(level);
      pad(row, levelWidths[jug] - digits.length()).append(digits);
      if (style.bars) {
        row.append(!marked ? "  " : style.unicode ? " ✓" : " *");
      }
    }
    return row.toString().stripTrailing();
  }

  /** In the last state. A goal about the whole state or its total takes every jug. */
  private boolean meetsGoal(int jug, long level) {
    return goal.hasAnyJug()
        ? level == goal.getAnyJug()
        : !goal.hasOneJug() || jug == goal.getOneJug().getJug();
  }

  private String bar(int jug, long level, boolean marked) {
    long capacity = capacities.get(jug);
    int width = (int) Math.max(Math.min(capacity, 2), Math.round(capacity * cellsPerUnit));
    int filled = level == capacity ? width : (int) Math.round((double) level / capacity * width);
    if (0 < level && level < capacity) {
      filled = Math.max(1, Math.min(filled, width - 1)); // Only empty looks empty, only full full.
    }
    String liquid = (style.unicode ? "█" : "#").repeat(filled);
    String air = (style.unicode ? "░" : ".").repeat(width - filled);
    return style.color ? (marked ? GREEN : BLUE) + liquid + RESET + air : liquid + air;
  }

  private static StringBuilder pad(StringBuilder row, int spaces) {
    return row.append(" ".repeat(Math.max(0, spaces)));
  }
}
