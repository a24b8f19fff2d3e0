package dev.decant.solver.grading;

import dev.decant.solver.puzzle.Move;
import dev.decant.solver.puzzle.Setup;
import dev.decant.solver.search.Budget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The moves of one list, read item by item up to the first fault. Each clause of an item must be a
 * move, or be known for a remark on the levels: what is neither might be a misspelt move.
 */
final class Listing {
  private final Setup setup;
  private final Budget budget;
  private final boolean marked;
  private final long[] levels;
  private final List<Move> moves = new ArrayList<>();
  private Attempt.@Nullable Fault fault;

  /** The line after which no move may come. */
  private @Nullable Line ending;

  private @Nullable Move lastOfItem;
  private boolean sentenceHasMove;
  private boolean saysSuccess;
  private boolean suspect;

  /** Starts a list whose items are {@code marked} with numbers or bullets, or are plain. */
  Listing(Setup setup, Budget budget, boolean marked) {
    this.setup = setup;
    this.budget = budget;
    this.marked = marked;
    levels = setup.start();
  }

  List<Move> moves() {
    return moves;
  }

  Attempt.@Nullable Fault fault() {
    return fault;
  }

  /** Whether a line has said that the list is over, as "success" does. */
  boolean saysSuccess() {
    return saysSuccess;
  }

  /** Whether this is a list of moves, read or not, and no mere text. */
  boolean isAnswer() {
    return suspect || !moves.isEmpty();
  }

  boolean isSuspect() {
    return suspect;
  }

  /** Notes that the list has something like a move that was not read. */
  void suspect(Attempt.Fault cause) {
    suspect = true;
    fault = fault == null ? cause : fault;
  }

  /** Reads the first line of an item, and returns whether it has a move. */
  boolean readItem(Line line) {
    lastOfItem = null;
    return readMore(line);
  }

  /** Reads a further line of the last item, and returns whether it has a move. */
  boolean readMore(Line line) {
    if (fault != null) {
      return false;
    }
    int movesBefore = moves.size();
    boolean hasMove = false;
    sentenceHasMove = false;
    Words words = new Words(line.text(), setup, budget);
    int clause = 0;
    try {
      for (boolean listed = skipToClause(words); words.term() != Term.END; ) {
        clause = words.column();
        if (!words.term().isVerb()) {
          readRemark(words, line, listed);
        } else if (ending == null) {
          readMove(words);
          hasMove = true;
        } else {
          fault = ending.fault("comes before the last move");
          return false;
        }
        listed = skipToClause(words);
      }
      return hasMove;
    } catch (Unreadable e) {
      suspect |= hasMove;
      moves.subList(movesBefore, moves.size()).clear();
      fault = line.fault(e.problem(), clause);
      return false;
    }
  }

  /** Skips what joins clauses, and returns whether that was a comma or "and". */
  private boolean skipToClause(Words words) {
    boolean listed = false;
    for (; ; words.advance()) {
      words.skipLead();
      switch (words.term()) {
        case AND, THEN -> listed = true;
        case STOP, COLON -> sentenceHasMove = false;
        case ARROW -> {}
        default -> {
          return listed;
        }
      }
    }
  }

  private void readMove(Words words) {
    Move last = moves.isEmpty() ? null : moves.get(moves.size() - 1);
    int it = last != null && last.isFill() ? last.destination() : Words.NO_JUG;
    Move move = new Instruction(words, setup).read(it, levels);
    boolean restatesHeading = marked && !sentenceHasMove && move.equals(lastOfItem);
    if (!restatesHeading) {
      moves.add(move);
      if (Math.max(move.source(), move.destination()) < setup.jugs()) {
        setup.apply(move, levels);
      }
    }
    lastOfItem = move;
    sentenceHasMove = true;
  }

  private void readRemark(Words words, Line line, boolean listed) {
    Remark remark = new Remark(words, lastOfItem == null ? null : verbOf(lastOfItem));
    if (lastOfItem == null) {
      remark.skipStatement();
      // Among plain lines, a free sentence may well lead to a rival list.
      ending = remark.saysSuccess() || (!marked && remark.isFreeText()) ? line : ending;
      saysSuccess |= remark.saysSuccess();
    } else if (words.term() == Term.OPEN) {
      remark.skipBracket();
      words.advance();
    } else {
      if (listed) {
        remark.refuseSecondJug();
      }
      // A single number next to a move could be its jug or its volume.
      boolean adjoins = listed || (sentenceHasMove && words.term() == Term.NUMBER);
      remark.skipLevels(adjoins ? Math.min(2, setup.jugs()) : 1, sentenceHasMove);
    }
  }

  private static Term verbOf(Move move) {
    return move.isFill() ? Term.FILL : move.isEmptying() ? Term.EMPTY : Term.POUR;
  }
}
