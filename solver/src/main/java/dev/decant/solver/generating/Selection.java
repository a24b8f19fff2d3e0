package dev.decant.solver.generating;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.random.RandomGenerator;

/**
 * Chooses a set from candidates. It cuts their range of lengths into equal bands, and lets the
 * bands take turns to give their best puzzle.
 */
final class Selection {
  // Flaws, from the mildest. Each outweighs all the milder ones together.
  private static final int EXTREME_JUGS = 1;
  private static final int SAME_LENGTH = 2;
  private static final int SAME_JUGS = 4;
  private static final int SAME_PLAN = 8;
  private static final int IDLE_JUG = 16;
  private static final int MULTIPLE = 256;

  private static final int WORK_PER_ENTRY = 60;

  private record Entry(Candidate candidate, int flaws, int luck) {}

  private static final Comparator<Entry> BEST_FIRST =
      Comparator.comparingInt(Entry::flaws).thenComparingInt(Entry::luck);

  private static final Comparator<Candidate> EASY_FIRST =
      Comparator.comparingLong(Candidate::steps)
          .thenComparingLong(candidate -> candidate.puzzle().setup().totalCapacity());

  private static final class Band {
    final PriorityQueue<Entry> entries = new PriorityQueue<>(BEST_FIRST);
    int given;
  }

  private final RandomGenerator random;
  private final Effort effort;
  private final Set<Long> lengths = new HashSet<>();
  private final Set<List<Long>> jugs = new HashSet<>();
  private final Set<Long> plans = new HashSet<>();

  Selection(RandomGenerator random, Effort effort) {
    this.random = random;
    this.effort = effort;
  }

  /** Up to {@code count} puzzles from candidates of one length. */
  List<KeyedPuzzle> any(List<Candidate> candidates, int count) {
    return spread(candidates, List.of(), count, 0);
  }

  /**
   * Up to {@code count} puzzles, from easy to hard.
   *
   * <p>If the candidates fill the range up to {@code maxSteps}, each band gives the same number. If
   * the range is open, flawed puzzles wait until no band has another: most of the longest plans
   * come from jugs of which only two matter.
   */
  List<KeyedPuzzle> spread(
      List<Candidate> ordinary, List<Candidate> extreme, int count, long maxSteps) {
    List<Entry> entries = new ArrayList<>();
    ordinary.forEach(candidate -> entries.add(entry(candidate, 0)));
    extreme.forEach(candidate -> entries.add(entry(candidate, EXTREME_JUGS)));
    boolean open = entries.stream().allMatch(entry -> entry.candidate.steps() < maxSteps - 1);
    if (open && entries.stream().filter(entry -> entry.flaws < IDLE_JUG).count() >= count) {
      entries.removeIf(entry -> entry.flaws >= IDLE_JUG);
    }
    List<Band> bands = bands(entries, Math.max(count, 1));
    List<Candidate> chosen = new ArrayList<>();
    if (open) {
      takeTurns(bands, SAME_PLAN, chosen, count);
    }
    takeTurns(bands, Integer.MAX_VALUE, chosen, count);
    return new ArrayList<>(chosen.stream().sorted(EASY_FIRST).map(Candidate::puzzle).toList());
  }

  private Entry entry(Candidate candidate, int flaws) {
    effort.spend(WORK_PER_ENTRY);
    int own = IDLE_JUG * candidate.idleJugs() + (candidate.isMultiple() ? MULTIPLE : 0);
    return new Entry(candidate, flaws + own, random.nextInt());
  }

  /** The bands that are not empty, of at most {@code count}. Few lengths get a band each. */
  private static List<Band> bands(List<Entry> entries, int count) {
    LongSummaryStatistics range =
        entries.stream().mapToLong(entry -> entry.candidate.steps()).summaryStatistics();
    double width = Math.max(1, (range.getMax() - range.getMin() + 1.0) / count);
    Map<Long, Band> bands = new TreeMap<>();
    for (Entry entry : entries) {
      long band = (long) ((entry.candidate.steps() - range.getMin()) / width);
      bands.computeIfAbsent(Math.min(band, count - 1), unused -> new Band()).entries.add(entry);
    }
    return List.copyOf(bands.values());
  }

  /** Round by round, each band that has given the least gives a puzzle with milder flaws. */
  private void takeTurns(List<Band> all, int intolerable, List<Candidate> chosen, int count) {
    List<Band> bands = new ArrayList<>(all);
    for (int round = 0; chosen.size() < count && !bands.isEmpty(); round++) {
      bands.removeIf(band -> !offers(band, intolerable));
      int given = round;
      List<Band> due = bands.stream().filter(band -> band.given <= given).toList();
      // A last round that is too long skips bands at even intervals.
      int turns = Math.min(due.size(), count - chosen.size());
      for (int turn = 0; turn < turns; turn++) {
        Band band = due.get((int) ((turn + 0.5) * due.size() / turns));
        if (offers(band, intolerable)) {
          band.given++;
          chosen.add(take(band.entries.remove().candidate));
        }
      }
    }
  }

  /** Brings a band's best to its front, as earlier choices have made some of its puzzles worse. */
  private boolean offers(Band band, int intolerable) {
    while (!band.entries.isEmpty()) {
      effort.spend(WORK_PER_ENTRY / 4);
      Entry best = band.entries.element();
      int flaws = best.flaws | likeness(best.candidate);
      if (flaws == best.flaws) {
        return flaws < intolerable;
      }
      band.entries.remove();
      band.entries.add(new Entry(best.candidate, flaws, best.luck));
    }
    return false;
  }

  private int likeness(Candidate candidate) {
    return (lengths.contains(candidate.steps()) ? SAME_LENGTH : 0)
        | (jugs.contains(Candidate.jugsOf(candidate.puzzle().setup())) ? SAME_JUGS : 0)
        | (plans.contains(candidate.planHash()) ? SAME_PLAN : 0);
  }

  private Candidate take(Candidate candidate) {
    lengths.add(candidate.steps());
    jugs.add(Candidate.jugsOf(candidate.puzzle().setup()));
    plans.add(candidate.planHash());
    return candidate;
  }
}
