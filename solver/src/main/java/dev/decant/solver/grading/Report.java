package dev.decant.solver.grading;

import dev.decant.solver.Outcome;
import dev.decant.solver.puzzle.Plan;
import java.util.Optional;

/**
 * How good an attempt is.
 *
 * @param played the attempt's moves, up to the first illegal one
 * @param optimum the best that can be done from the start
 * @param rest the best plan from where {@code played} ends, if that is short of the goal
 */
public record Report(
    Grade grade, String explanation, Plan played, Outcome optimum, Optional<Plan> rest) {

  /** Only an attempt's last state counts: moves that pass the goal have not met it. */
  public enum Grade {
    OPTIMAL,
    SUBOPTIMAL,
    /** On the goal, but the optimum is over budget. */
    SOLVED,
    UNFINISHED,
    ILLEGAL_MOVE
  }
}
