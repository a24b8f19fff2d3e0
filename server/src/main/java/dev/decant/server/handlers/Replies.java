package dev.decant.server.handlers;

import dev.decant.solver.Method;
import dev.decant.solver.Outcome;
import dev.decant.solver.generating.KeyedPuzzle;
import dev.decant.solver.generating.PuzzleSet;
import dev.decant.solver.grading.Report;
import dev.decant.solver.puzzle.Objective;
import dev.decant.solver.puzzle.Plan;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.puzzle.Replay;
import dev.decant.solver.puzzle.Setup;
import dev.decant.v1.CustomPuzzle;
import dev.decant.v1.GenerateResponse;
import dev.decant.v1.Grade;
import dev.decant.v1.Summary;
import dev.decant.v1.Verdict;
import dev.decant.v1.VerifyResponse;

/** Writes the solver's results as the contract's messages. */
final class Replies {
  private Replies() {}

  /** The summary of any outcome but one that is over budget. */
  static Summary summary(Puzzle puzzle, Method method, Outcome outcome) {
    Summary.Builder summary = opening(puzzle, method);
    if (outcome instanceof Outcome.Solved solved) {
      Plan plan = solved.plan();
      if (puzzle.objective() == Objective.LEAST_VOLUME) {
        summary.setVolumeMoved(plan.volume());
      }
      return solvable(summary, plan.length(), plan.finish());
    }
    return unsolvable(summary, ((Outcome.Unsolvable) outcome).reason());
  }

  static VerifyResponse verified(Puzzle puzzle, Report report) {
    long played = report.played().length();
    VerifyResponse.Builder reply =
        VerifyResponse.newBuilder()
            .setGrade(grade(report.grade()))
            .setExplanation(report.explanation())
            .setStepCount(played)
            .setFinish(Steps.state(report.played().finish()))
            .setDeadEnd(report.deadEnd());
    report.unreadableLine().ifPresent(reply::setUnreadableLine);
    report.movesRead().forEach(move -> reply.addMovesRead(Steps.instruction(move)));
    if (!(report.optimum() instanceof Outcome.OverBudget)) {
      reply.setOptimum(summary(puzzle, Method.defaultFor(puzzle), report.optimum()));
    }
    if (report.rest().isPresent()) {
      Plan rest = report.rest().get();
      Replay replay = rest.replayAfter(0);
      replay.advance();
      reply.setHint(Steps.of(replay, played)).setStepsLeft(rest.length());
    }
    return reply.build();
  }

  static GenerateResponse generated(PuzzleSet set) {
    GenerateResponse.Builder reply = GenerateResponse.newBuilder();
    for (KeyedPuzzle keyed : set.puzzles()) {
      reply
          .addPuzzlesBuilder()
          .setPuzzle(puzzle(keyed.setup(), keyed.target()))
          .setSummary(key(keyed));
    }
    set.shortfall().ifPresent(reply::setExplanation);
    return reply.build();
  }

  private static Summary key(KeyedPuzzle keyed) {
    Puzzle puzzle = keyed.puzzle();
    Summary.Builder summary = opening(puzzle, Method.defaultFor(puzzle));
    return keyed.key() instanceof KeyedPuzzle.Solvable key
        ? solvable(summary, key.steps(), key.finish())
        : unsolvable(summary, ((KeyedPuzzle.Unsolvable) keyed.key()).reason());
  }

  private static Summary.Builder opening(Puzzle puzzle, Method method) {
    return Summary.newBuilder()
        .setStart(Steps.state(puzzle.setup().start()))
        .setMethod(Methods.write(method));
  }

  private static Summary solvable(Summary.Builder summary, long steps, long[] finish) {
    return summary
        .setVerdict(Verdict.VERDICT_SOLVABLE)
        .setStepCount(steps)
        .setFinish(Steps.state(finish))
        .build();
  }

  private static Summary unsolvable(Summary.Builder summary, String reason) {
    return summary.setVerdict(Verdict.VERDICT_UNSOLVABLE).setExplanation(reason).build();
  }

  private static Grade grade(Report.Grade grade) {
    return switch (grade) {
      case OPTIMAL -> Grade.GRADE_OPTIMAL;
      case SUBOPTIMAL -> Grade.GRADE_SUBOPTIMAL;
      case SOLVED -> Grade.GRADE_SOLVED;
      case UNFINISHED -> Grade.GRADE_UNFINISHED;
      case ILLEGAL_MOVE -> Grade.GRADE_ILLEGAL_MOVE;
      case RIGHTLY_IMPOSSIBLE -> Grade.GRADE_RIGHTLY_IMPOSSIBLE;
      case WRONGLY_IMPOSSIBLE -> Grade.GRADE_WRONGLY_IMPOSSIBLE;
    };
  }

  private static dev.decant.v1.Puzzle.Builder puzzle(Setup setup, long target) {
    dev.decant.v1.Puzzle.Builder puzzle = dev.decant.v1.Puzzle.newBuilder();
    if (setup.jugs() == 2) {
      puzzle
          .getTwoJugsBuilder()
          .setCapacityA(setup.capacity(0))
          .setCapacityB(setup.capacity(1))
          .setTarget(target);
    } else if (setup.jugs() == 3 && !setup.tap()) {
      puzzle
          .getThreeJugsBuilder()
          .setCapacityA(setup.capacity(0))
          .setCapacityB(setup.capacity(1))
          .setCapacityC(setup.capacity(2))
          .setTarget(target);
    } else {
      CustomPuzzle.Builder custom = puzzle.getCustomBuilder();
      custom.getGoalBuilder().setAnyJug(target);
      dev.decant.v1.Setup.Builder jugs = custom.getSetupBuilder();
      jugs.setTap(setup.tap()).setDrain(setup.drain()).setStart(Steps.state(setup.start()));
      for (int jug = 0; jug < setup.jugs(); jug++) {
        jugs.addCapacities(setup.capacity(jug));
      }
    }
    return puzzle;
  }
}
