package dev.decant.bench;

import dev.decant.solver.puzzle.Move;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.puzzle.Setup;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The baseline: breadth-first search over any jugs, with a HashMap and an ArrayDeque. It is no
 * straw man: levels are unboxed, idle moves are skipped, and the goal is tested on arrival.
 */
final class TextbookSearch {
  record Result(@Nullable Deque<Move> plan, int states) {}

  private record Link(State parent, Move move) {}

  private static final class State {
    final long[] levels;

    State(long[] levels) {
      this.levels = levels;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof State state && Arrays.equals(levels, state.levels);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(levels);
    }
  }

  private TextbookSearch() {}

  static Result solve(Puzzle puzzle) {
    Setup setup = puzzle.setup();
    List<Move> moves = setup.moves();
    State start = new State(setup.start());
    if (puzzle.goal().isMetBy(start.levels)) {
      return new Result(new ArrayDeque<>(), 1);
    }
    Map<State, @Nullable Link> links = new HashMap<>();
    Deque<State> queue = new ArrayDeque<>();
    links.put(start, null);
    queue.add(start);
    while (!queue.isEmpty()) {
      State state = queue.remove();
      for (Move move : moves) {
        State next = new State(state.levels.clone());
        if (setup.apply(move, next.levels) == 0 || links.containsKey(next)) {
          continue;
        }
        links.put(next, new Link(state, move));
        queue.add(next);
        if (puzzle.goal().isMetBy(next.levels)) {
          Deque<Move> plan = new ArrayDeque<>();
          for (Link link = links.get(next); link != null; link = links.get(link.parent)) {
            plan.addFirst(link.move);
          }
          return new Result(plan, links.size());
        }
      }
    }
    return new Result(null, links.size());
  }
}
