package dev.decant.solver.search;

import dev.decant.solver.puzzle.Move;
import dev.decant.solver.puzzle.Setup;
import java.util.List;

/**
 * A cursor over the states that a setup can reach, nearest first, beginning after the start.
 *
 * <p>First in, first out, with the moves tried in the setup's order, reaches every state by the
 * shortest path that wins the tie-break. Time and memory are linear in the states visited.
 */
public final class BreadthFirst {
  /** Narrows a search to some of the legal moves. */
  interface MoveFilter {
    boolean allows(long[] before, long volume, long[] after);
  }

  private final Setup setup;
  private final Budget budget;
  private final MoveFilter filter;
  private final List<Move> moves;
  private final StateTable states;

  /** For each state, its parent's number and, in the low 16 bits, the move from there. */
  private final LongList links;

  private final long[] parentLevels;
  private final long[] levels;
  private int parent;
  private int nextMove;
  private int depth = 1;
  private int endOfLayer = 1;

  public BreadthFirst(Setup setup, Budget budget) {
    this(setup, budget, (before, volume, after) -> true);
  }

  BreadthFirst(Setup setup, Budget budget, MoveFilter filter) {
    this.setup = setup;
    this.budget = budget;
    this.filter = filter;
    moves = setup.moves();
    states = new StateTable(setup, budget);
    links = new LongList(budget);
    parentLevels = setup.start();
    levels = setup.start();
    states.add(levels);
    links.add(0);
  }

  /**
   * Goes to the next new state, or returns false if there is none.
   *
   * @throws Budget.Exceeded when the budget runs out
   */
  public boolean advance() {
    System.arraycopy(parentLevels, 0, levels, 0, levels.length);
    do {
      while (nextMove < moves.size()) {
        Move move = moves.get(nextMove++);
        long volume = setup.apply(move, levels);
        if (volume == 0) {
          continue;
        }
        if (!setup.forbids(levels)
            && filter.allows(parentLevels, volume, levels)
            && states.add(levels) == links.size()) {
          links.add((long) parent << Character.SIZE | move.code());
          return true;
        }
        System.arraycopy(parentLevels, 0, levels, 0, levels.length);
      }
    } while (nextParent());
    return false;
  }

  private boolean nextParent() {
    budget.spend(moves.size());
    if (parent + 1 == states.size()) {
      return false;
    }
    if (++parent == endOfLayer) {
      depth++;
      endOfLayer = states.size();
    }
    states.read(parent, parentLevels);
    System.arraycopy(parentLevels, 0, levels, 0, levels.length);
    nextMove = 0;
    return true;
  }

  /** The current state. The array is reused: read it before advancing. */
  public long[] levels() {
    return levels;
  }

  /** The fewest moves from the start to the current state. */
  public int depth() {
    return depth;
  }

  /** The codes of those moves. */
  public char[] path() {
    budget.allocate((long) depth * Character.BYTES);
    char[] codes = new char[depth];
    int state = links.size() - 1;
    for (int step = depth - 1; step >= 0; step--) {
      long link = links.get(state);
      codes[step] = (char) link;
      state = (int) (link >>> Character.SIZE);
    }
    return codes;
  }
}
