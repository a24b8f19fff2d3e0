package dev.decant.solver.grading;

import org.jspecify.annotations.Nullable;

/**
 * Skips a remark on the levels, or throws {@link Unreadable} if the words might be more than that.
 * Unknown words pass only after one such as "holds" has shown what kind of sentence it is.
 */
final class Remark {
  private static final int NEVER_ENOUGH = Integer.MAX_VALUE;

  private final Words words;
  private final @Nullable Term verb;
  private boolean stated;
  private boolean retold;
  private boolean freeText;
  private boolean success;
  private int numbers;
  private int numbersNeeded;
  private int depth;

  /** Stands before a remark on a move with this verb, or on no move. */
  Remark(Words words, @Nullable Term verb) {
    this.words = words;
    this.verb = verb;
  }

  boolean saysSuccess() {
    return success;
  }

  /** Whether it had words that do not speak of levels. */
  boolean isFreeText() {
    return freeText;
  }

  /** Skips a sentence that must say how things stand. */
  void skipStatement() {
    skipLevels(NEVER_ENOUGH, false);
  }

  /** Skips such a sentence or a row of so many levels, up to its end or a further move. */
  void skipLevels(int least, boolean moveMayFollow) {
    numbersNeeded = least;
    for (; !endsHere(moveMayFollow); words.advance()) {
      take();
    }
    Unreadable.unless(stated || numbers >= numbersNeeded);
  }

  /** Refuses "fill A and B, so you have 8", where B belongs to the move; not "and B has 5". */
  void refuseSecondJug() {
    while (words.term() == Term.THE || words.term() == Term.FILLER || words.term() == Term.VESSEL) {
      words.advance();
    }
    if (words.term() == Term.JUG || (words.term() == Term.AMOUNT && words.jug() != Words.NO_JUG)) {
      take();
      words.advance();
      words.skipLead();
      Term next = words.term();
      Unreadable.unless(next == Term.STATES || next == Term.COLON || next == Term.NUMBER);
    }
  }

  /** Goes from an opening bracket to its closing one. */
  void skipBracket() {
    for (take(); depth > 0 && words.term() != Term.END; take()) {
      words.advance();
    }
    Unreadable.unless(stated || numbers >= numbersNeeded);
  }

  private boolean endsHere(boolean moveMayFollow) {
    Term term = words.term();
    boolean nextMove = moveMayFollow && term.isVerb() && words.previous() == Term.AND;
    return term == Term.END || (depth <= 0 && (nextMove || term == Term.STOP || term == Term.THEN));
  }

  private void take() {
    Term term = words.term();
    switch (term) {
      case EMPTY, EMPTIED -> {
        // "Empty A (discard the water)" says one thing twice, unless a jug follows.
        Unreadable.unless(verb == Term.EMPTY && (depth > 0 || term == Term.EMPTIED));
        stated = true;
        retold = true;
      }
      case JUG ->
          Unreadable.unless(!retold && (stated || !words.isLetterOfNoJug())); // Not "(x 2)".
      case BOTH, VESSEL -> Unreadable.unless(!retold);
      case FILL, POUR, HEDGE, REPEAT, ELLIPSIS, REVISION, IMPOSSIBLE, DOUBT, NOT, THEN ->
          throw new Unreadable(Unreadable.NO_MOVE);
      // "Since you poured 2 litres" can follow a pour; after a fill it would be a further move.
      case POURED -> Unreadable.unless(stated && verb == Term.POUR);
      case FILLED -> Unreadable.unless(stated && (verb == Term.POUR || verb == Term.FILL));
      case TO, DRAIN -> Unreadable.unless(stated && verb != null);
      case UNKNOWN, FROM, OR, BUT, UNTIL, AGAIN, SHORTER, POSSIBLE -> {
        Unreadable.unless(stated);
        freeText = true;
      }
      case STATES, SUCCESS -> stated = true;
      case WITH -> numbersNeeded = NEVER_ENOUGH;
      case NUMBER, AMOUNT -> numbers++;
      case BRIM -> numbers += words.previous() == Term.COLON ? 1 : 0; // "A: full"
      case AND -> numbersNeeded = Math.max(numbersNeeded, 1);
      case OPEN -> depth++;
      case CLOSE -> depth--;
      default -> {}
    }
    success |= term == Term.SUCCESS;
  }
}
