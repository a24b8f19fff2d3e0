package dev.decant.solver.search;

import static java.util.Objects.requireNonNull;

import dev.decant.solver.puzzle.Move;
import dev.decant.solver.puzzle.Objective;
import dev.decant.solver.puzzle.Setup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The plain search, for any jugs and rules.
 *
 * <p>First in, first out, with the moves tried in the setup's order, reaches every state by the
 * shortest path that wins the tie-break. Time and memory are linear in the states visited.
 */
public final class BreadthFirst implements StateCursor {
  /** Takes any rules and any goal, in the fewest steps. */
  public static final Engine ENGINE =
      Engine.of(
          puzzle -> puzzle.objective() == Objective.FEWEST_STEPS,
          (puzzle, budget) -> new BreadthFirst(puzzle.setup(), budget).findGoal(puzzle, budget));

  /** Narrows a search to some of the legal moves. */
  public interface MoveFilter {
    MoveFilter ALL = (step, before, volume, after) -> true;

    /** Whether the search may make this move as a path's step number {@code step}, from 1. */
    boolean allows(int step, long[] before, long volume, long[] after);
  }

  private final Setup setup;
  private final Budget budget;
  private final MoveFilter filter;
  private final List<Move> moves;
  private final StateTable states;

  /** For each state, its parent's number and, in the low 16 bits, the move from there. */
  private final LongList links;

  /** For each state, the number of shortest paths to it; null unless those are counted. */
  private @Nullable LongList paths;

  private final long[] parentLevels;
  private final long[] levels;
  private int parent;
  private int nextMove;
  private int depth = 1;
  private int endOfLayer = 1;

  public BreadthFirst(Setup setup, Budget budget) {
    this(setup, budget, MoveFilter.ALL);
  }

  public BreadthFirst(Setup setup, Budget budget, MoveFilter filter) {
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

  /** A search that also counts the {@linkplain #pathsTo paths to} each state. */
  public static BreadthFirst counting(Setup setup, Budget budget) {
    return counting(setup, budget, MoveFilter.ALL);
  }

  static BreadthFirst counting(Setup setup, Budget budget, MoveFilter filter) {
    BreadthFirst states = new BreadthFirst(setup, budget, filter);
    states.paths = new LongList(budget);
    states.paths.add(1);
    return states;
  }

  @Override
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
            && filter.allows(depth, parentLevels, volume, levels)
            && arrive(move)) {
          return true;
        }
        System.arraycopy(parentLevels, 0, levels, 0, levels.length);
      }
    } while (nextParent());
    return false;
  }

  /** Records the move that led to {@code levels}, and returns whether that state is new. */
  private boolean arrive(Move move) {
    int state = states.add(levels);
    boolean isNew = state == links.size();
    if (isNew) {
      links.add((long) parent << Character.SIZE | move.code());
    }
    if (paths != null && isNew) {
      paths.add(paths.get(parent));
    } else if (paths != null && state >= endOfLayer) {
      paths.set(state, Saturating.sum(paths.get(state), paths.get(parent)));
    }
    return isNew;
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
    states.prefetch(parentLevels, moves);
    System.arraycopy(parentLevels, 0, levels, 0, levels.length);
    nextMove = 0;
    return true;
  }

  @Override
  public long[] levels() {
    return levels;
  }

  /** The current state's place in the order of visits. The start's is 0. */
  public int number() {
    return links.size() - 1;
  }

  /**
   * How many shortest paths lead to the state with this {@link #number}, at most {@link
   * Long#MAX_VALUE}. The count is complete once the search has ended or gone deeper than the state.
   */
  public long pathsTo(int number) {
    return requireNonNull(paths, "this search does not count").get(number);
  }

  @Override
  public int depth() {
    return number() == 0 ? 0 : depth;
  }

  @Override
  public char[] path() {
    budget.allocate((long) depth() * Character.BYTES);
    char[] codes = new char[depth()];
    int state = number();
    for (int step = codes.length - 1; step >= 0; step--) {
      long link = links.get(state);
      codes[step] = (char) link;
      state = (int) (link >>> Character.SIZE);
    }
    return codes;
  }
}
