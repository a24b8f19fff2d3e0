package dev.decant.solver.grading;

import dev.decant.solver.Outcome;
import dev.decant.solver.Solver;
import dev.decant.solver.grading.Report.Grade;
import dev.decant.solver.puzzle.Move;
import dev.decant.solver.puzzle.MoveList;
import dev.decant.solver.puzzle.Objective;
import dev.decant.solver.puzzle.Plan;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.puzzle.Setup;
import dev.decant.solver.puzzle.VolumeOverflowException;
import dev.decant.solver.search.Budget;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Replays an attempt and compares it with the best plan. */
public final class Grader {
  private Grader() {}

  /**
   * Grades an attempt, by at most two solutions: from the start, and from where it stands.
   *
   * @throws VolumeOverflowException if the least volume is needed, and does not fit a long
   */
  public static Report grade(Puzzle puzzle, Attempt attempt, Budget budget) {
    long[] levels = puzzle.setup().start();
    char[] codes = new char[attempt.moves().size()];
    int legal = 0;
    String fault = attempt.unreadable();
    for (Move move : attempt.moves()) {
      String rule = play(puzzle.setup(), move, levels);
      if (rule != null) {
        fault = "\"" + move + "\" " + rule;
        break;
      }
      codes[legal++] = move.code();
    }
    Plan played = new MoveList(puzzle.setup(), Arrays.copyOf(codes, legal));
    long[] finish = played.finish();
    boolean onGoal = puzzle.goal().isMetBy(finish);

    Outcome optimum = Solver.solve(puzzle, budget);
    boolean restIsKnown = legal == 0 || onGoal || optimum instanceof Outcome.Unsolvable;
    Outcome onward = restIsKnown ? optimum : Solver.solve(puzzle.startingAt(finish), budget);
    Optional<Plan> rest =
        !onGoal && onward instanceof Outcome.Solved solved
            ? Optional.of(solved.plan())
            : Optional.empty();

    if (fault != null) {
      String explanation = "Move " + (legal + 1) + " is illegal: " + fault + ".";
      return new Report(Grade.ILLEGAL_MOVE, explanation, played, optimum, rest);
    }
    if (!onGoal) {
      return new Report(Grade.UNFINISHED, unfinished(onward), played, optimum, rest);
    }
    return finished(puzzle.objective(), played, optimum);
  }

  /** Makes a move, and returns how it breaks the rules, if it does. */
  private static @Nullable String play(Setup setup, Move move, long[] levels) {
    int lastJug = Math.max(move.source(), move.destination());
    if (lastJug >= setup.jugs()) {
      return "names jug " + Move.letter(lastJug) + ", and there is no such jug";
    }
    if (move.source() == move.destination()) {
      return "pours a jug into itself";
    }
    if (move.isFill() && !setup.tap()) {
      return "needs a tap, and there is none";
    }
    if (move.isEmptying() && !setup.drain()) {
      return "needs a drain, and there is none";
    }
    setup.apply(move, levels);
    return setup.forbids(levels) ? "leads to the forbidden state " + Arrays.toString(levels) : null;
  }

  private static String unfinished(Outcome onward) {
    String legal = "The moves are legal, but ";
    if (onward instanceof Outcome.Solved solved) {
      return legal + "the goal is still " + steps(solved.plan()) + " away.";
    }
    return onward instanceof Outcome.Unsolvable
        ? legal + "the goal cannot be reached from where they end."
        : legal + "they do not end on the goal, and the way on is too large to search.";
  }

  private static Report finished(Objective objective, Plan played, Outcome optimum) {
    String solved = "Solved in " + steps(played);
    Grade grade = Grade.SUBOPTIMAL;
    String explanation;
    if (!(optimum instanceof Outcome.Solved best)) {
      grade = Grade.SOLVED;
      explanation = solved + "; the best plan is too large to search for.";
    } else if (objective == Objective.LEAST_VOLUME && movesMore(played, best.plan().volume())) {
      explanation = solved + ", but the best plan moves less: " + best.plan().volume() + " in all.";
    } else if (played.length() > best.plan().length()) {
      explanation = solved + ", but the best plan takes " + steps(best.plan()) + ".";
    } else {
      grade = Grade.OPTIMAL;
      explanation = solved + ", and no plan is better.";
    }
    return new Report(grade, explanation, played, optimum, Optional.empty());
  }

  private static boolean movesMore(Plan played, long leastVolume) {
    try {
      return played.volume() > leastVolume;
    } catch (VolumeOverflowException e) {
      return true;
    }
  }

  private static String steps(Plan plan) {
    return plan.length() + (plan.length() == 1 ? " step" : " steps");
  }
}
