package dev.decant.solver.grading;

import dev.decant.solver.puzzle.Setup;
import dev.decant.solver.search.Budget;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Watches the lines that hold no move that was read. They may claim that there is no solution, hide
 * a move, or take back the list before them.
 */
final class Prose {
  /** These hedge a claim, or show that it is about a single move. */
  private static final Set<Term> UNSURE =
      EnumSet.of(Term.DOUBT, Term.BUT, Term.POSSIBLE, Term.REVISION, Term.FILL, Term.POUR);

  private static final Set<Term> BARE =
      EnumSet.of(Term.IMPOSSIBLE, Term.LEAD, Term.IT, Term.THE, Term.STATES, Term.FILLER);

  private final Setup setup;
  private final Budget budget;

  /** The last plain claim, unless something has cast doubt on it since. */
  private @Nullable Line claim;

  /** "No solution." stands, even if its reason has a "but". */
  private boolean claimIsBare;

  private boolean afterMoves;
  private @Nullable Line revision;

  Prose(Setup setup, Budget budget) {
    this.setup = setup;
    this.budget = budget;
  }

  /** The line that plainly says that there is no solution, if one does. */
  @Nullable Line claim() {
    return claim;
  }

  /** The first line that repeats the moves, adds to them or takes them back. */
  @Nullable Line revision() {
    return revision;
  }

  void noteMove() {
    afterMoves = true;
  }

  /** Reads a line, and returns whether a sentence of it looks like a move. */
  boolean read(Line line) {
    boolean hidesMove = false;
    Words words = new Words(line.text(), setup, budget);
    for (; words.term() != Term.END; words.advance()) {
      hidesMove |= readSentence(words, line);
    }
    return hidesMove;
  }

  private boolean readSentence(Words words, Line line) {
    Set<Term> terms = EnumSet.noneOf(Term.class);
    boolean clauseBegins = true;
    boolean commands = false;
    boolean hidesMove = false;
    boolean denied = false;
    for (; words.term() != Term.END && words.term() != Term.STOP; words.advance()) {
      Term term = words.term();
      denied |= term == Term.IMPOSSIBLE && terms.contains(Term.NOT) && !terms.contains(Term.AND);
      terms.add(term);
      // A verb and then a particular jug: "fill the 5L jug", unlike "fill a jug".
      boolean size = term == Term.AMOUNT && words.jug() != Words.NO_JUG;
      hidesMove |= commands && (term == Term.JUG || term == Term.BOTH || size);
      commands |= clauseBegins && term.isVerb();
      commands &= term != Term.UNKNOWN && term != Term.OPEN;
      clauseBegins =
          switch (term) {
            case COLON, THEN, AND -> true;
            case LEAD -> clauseBegins;
            default -> false;
          };
    }
    denied |= words.previous() == Term.NOT; // "It is not."
    weigh(terms, denied, line);
    return hidesMove;
  }

  private void weigh(Set<Term> terms, boolean denied, Line line) {
    boolean impossible = terms.contains(Term.IMPOSSIBLE) && !terms.contains(Term.SHORTER);
    boolean revises = terms.contains(Term.REVISION);
    boolean goesOn = terms.contains(Term.ELLIPSIS) || terms.contains(Term.AGAIN);
    boolean changesMoves =
        terms.contains(Term.REPEAT) || (afterMoves && (impossible || revises || goesOn));
    if (changesMoves && revision == null) {
      revision = line;
    }
    if (impossible) {
      claim = denied || terms.stream().anyMatch(UNSURE::contains) ? null : line;
      claimIsBare = BARE.containsAll(terms);
    } else if (denied
        || revises
        || terms.contains(Term.POSSIBLE)
        || (terms.contains(Term.BUT) && !claimIsBare)) {
      claim = null;
    }
  }
}
