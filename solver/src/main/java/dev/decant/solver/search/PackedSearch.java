package dev.decant.solver.search;

import dev.decant.solver.puzzle.Goal;
import dev.decant.solver.puzzle.Move;
import dev.decant.solver.puzzle.Objective;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.puzzle.Setup;

/**
 * {@link BreadthFirst} for states that fit one long. It visits the same states in the same order,
 * at 8 bytes each and a bit in a {@link StateSet}.
 *
 * <p>Moves are numbered in the setup's order, and a set of moves is the bits of a long.
 */
public final class PackedSearch {
  public static final Engine ENGINE =
      Engine.of(
          puzzle -> puzzle.objective() == Objective.FEWEST_STEPS && Packing.fits(puzzle.setup()),
          (puzzle, budget) -> new PackedSearch(puzzle, budget).run());

  // A queue entry is a state, then the move that found it, then how many states it found in turn.
  private static final int FIELD_BITS = (Long.SIZE - Packing.MAX_BITS) / 2;
  private static final int FIELD_MASK = (1 << FIELD_BITS) - 1;
  private static final int NO_MOVE = FIELD_MASK;

  private final Setup setup;
  private final Goal goal;
  private final Budget budget;
  private final Packing packing;
  private final Move[] moves;
  private final LongList queue;
  private final StateSet seen;

  // By move. The tap and the drain are one more jug.
  private final int[] sources;
  private final int[] destinations;
  private final long[] changePerUnit;
  private final long[] keyChangePerUnit;

  // By jug.
  private final long[] movesFrom;
  private final long[] movesInto;

  private PackedSearch(Puzzle puzzle, Budget budget) {
    this.budget = budget;
    setup = puzzle.setup();
    goal = puzzle.goal();
    packing = new Packing(setup);
    moves = setup.moves().toArray(new Move[0]);
    queue = new LongList(budget);
    seen = new StateSet(packing.keys(), budget);
    sources = new int[moves.length];
    destinations = new int[moves.length];
    changePerUnit = new long[moves.length];
    keyChangePerUnit = new long[moves.length];
    int outside = setup.jugs();
    movesFrom = new long[outside + 1];
    movesInto = new long[outside + 1];
    for (int i = 0; i < moves.length; i++) {
      Move move = moves[i];
      sources[i] = move.isFill() ? outside : move.source();
      destinations[i] = move.isEmptying() ? outside : move.destination();
      long[] change = new long[outside + 1];
      change[sources[i]] = -1;
      change[destinations[i]] = 1;
      changePerUnit[i] = packing.pack(change);
      keyChangePerUnit[i] = packing.key(change);
      movesFrom[sources[i]] |= 1L << i;
      movesInto[destinations[i]] |= 1L << i;
    }
  }

  private Answer run() {
    int jugs = setup.jugs();
    long[] worthTrying = worthTryingAfterEachMove();
    long[] before = new long[jugs];
    long[] levels = setup.start();
    markForbidden();
    seen.add(packing.key(levels));
    queue.add(entry(packing.pack(levels), NO_MOVE));

    int depth = 0;
    int endOfLayer = 1;
    for (int head = 0; head < queue.size(); head++) {
      if (head == endOfLayer) {
        budget.ruleOut(++depth);
        endOfLayer = queue.size();
      }
      budget.spend(sources.length);
      long entry = queue.get(head);
      long state = entry >>> (2 * FIELD_BITS);
      long untried = head == 0 ? (1L << sources.length) - 1 : worthTrying[moveOf(entry)];
      for (int jug = 0; jug < jugs; jug++) {
        before[jug] = packing.level(state, jug);
        long room = setup.capacity(jug) - before[jug];
        untried &= ~(ifZero(before[jug], movesFrom[jug]) | ifZero(room, movesInto[jug]));
      }
      long key = packing.key(before);
      int found = 0;
      for (; untried != 0; untried &= untried - 1) {
        int move = Long.numberOfTrailingZeros(untried);
        long volume = setup.volume(moves[move], before);
        if (seen.add(key + volume * keyChangePerUnit[move])) {
          long next = state + volume * changePerUnit[move];
          queue.add(entry(next, move));
          found++;
          for (int jug = 0; jug < jugs; jug++) {
            levels[jug] = packing.level(next, jug);
          }
          if (goal.isMetBy(levels)) {
            queue.set(head, entry | found);
            return Answer.of(setup, pathToLast(head));
          }
        }
      }
      queue.set(head, entry | found);
    }
    return Answer.UNREACHABLE;
  }

  /** Leaves out the moves that can only lead to states already seen. */
  private long[] worthTryingAfterEachMove() {
    int outside = setup.jugs();
    long all = (1L << sources.length) - 1;
    long[] worthTrying = new long[sources.length];
    for (int last = 0; last < sources.length; last++) {
      long atSource = movesFrom[sources[last]] | movesInto[sources[last]];
      long atDestination = movesFrom[destinations[last]] | movesInto[destinations[last]];
      // Going back between the same two ends gives what doing so at once would have.
      long pointless = atSource & atDestination;
      // Moves that share no jug commute, and the earlier of the two has been tried first. That
      // other order might pass through a forbidden state, though.
      if (setup.forbidden().isEmpty()) {
        long sharingAJug =
            (sources[last] == outside ? 0 : atSource)
                | (destinations[last] == outside ? 0 : atDestination);
        pointless |= ~sharingAJug & ((1L << last) - 1);
      }
      worthTrying[last] = all & ~pointless;
    }
    return worthTrying;
  }

  private void markForbidden() {
    boolean totalCanChange = setup.tap() || setup.drain();
    for (long[] levels : setup.forbidden()) {
      // One that cannot occur must stay out, or its key would stand for one that can.
      if (setup.canHold(levels) && (totalCanChange || Setup.total(levels) == setup.startTotal())) {
        seen.add(packing.key(levels));
      }
    }
  }

  /**
   * Children lie in the queue in their parents' order, so the counts of children lead back from the
   * last state, whose parent is {@code head}, to the start. No state needs a pointer.
   */
  private char[] pathToLast(int head) {
    char[] codes = new char[0];
    for (int pass = 0; pass < 2; pass++) {
      int length = 0;
      int state = queue.size() - 1;
      int firstChild = queue.size();
      for (int parent = head; parent >= 0; parent--) {
        firstChild -= (int) queue.get(parent) & FIELD_MASK;
        if (firstChild <= state) {
          length++;
          if (pass == 1) {
            codes[codes.length - length] = moves[moveOf(queue.get(state))].code();
          }
          state = parent;
        }
      }
      if (pass == 0) {
        budget.allocate((long) length * Character.BYTES);
        codes = new char[length];
      }
    }
    return codes;
  }

  private static long entry(long state, int move) {
    return (state << FIELD_BITS | move) << FIELD_BITS;
  }

  private static int moveOf(long entry) {
    return (int) (entry >>> FIELD_BITS) & FIELD_MASK;
  }

  /** {@code volume == 0 ? bits : 0}, without a branch that the processor would guess wrong. */
  private static long ifZero(long volume, long bits) {
    return ((volume - 1) >> 63) & bits;
  }
}
