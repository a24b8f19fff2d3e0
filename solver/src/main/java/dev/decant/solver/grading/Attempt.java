package dev.decant.solver.grading;

import dev.decant.solver.puzzle.InvalidFieldException;
import dev.decant.solver.puzzle.Move;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Somebody's moves, as far as they could be read.
 *
 * @param unreadable why the next one is no move at all, or null if all were read
 */
public record Attempt(List<Move> moves, @Nullable String unreadable) {
  private static final int MAX_MOVES = 100_000;

  /** Throws {@link InvalidFieldException} if a field holds too many moves. */
  public static void checkLength(String field, long moves) {
    if (moves > MAX_MOVES) {
      throw new InvalidFieldException(
          field, "has " + moves + " moves, but may have at most " + MAX_MOVES);
    }
  }
}
