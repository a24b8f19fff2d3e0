package dev.decant.server.core;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Decides whose search is next, whose gives way and whose is refused. Each connection has a line of
 * its own, and every choice favours the line that has least. Not thread-safe.
 */
final class SearchQueue {
  /** More than this would keep a connection's later calls waiting for seconds. */
  private static final int MAX_SHORT_TRIALS_IN_A_LINE = 128;

  private static final Comparator<Search> BY_ARRIVAL = comparingLong(search -> search.number);

  private static final class Line {
    final Map<Stage, NavigableSet<Search>> waiting = new EnumMap<>(Stage.class);
    final List<Search> inSlots = new ArrayList<>();
    int size;
    long trialWork;

    NavigableSet<Search> waitingAt(Stage stage) {
      return waiting.computeIfAbsent(stage, unused -> new TreeSet<>(BY_ARRIVAL));
    }

    /** The searches at each stage that has any, from the smallest stage up. */
    Stream<NavigableSet<Search>> stages() {
      return waiting.values().stream().filter(set -> !set.isEmpty());
    }

    int longSearches() {
      return waitingAt(Stage.MEDIUM).size() + waitingAt(Stage.FULL).size();
    }

    int slots() {
      return inSlots.size();
    }
  }

  private final int maxLongSearches;

  /** In the order of their turns. */
  private final Map<Connection, Line> lines = new LinkedHashMap<>();

  SearchQueue(int maxLongSearches) {
    this.maxLongSearches = maxLongSearches;
  }

  /** Counts a search as its connection's, until it {@linkplain #leave leaves}. */
  void enter(Search search) {
    lines.computeIfAbsent(search.connection(), unused -> new Line()).size++;
  }

  void leave(Search search) {
    Line line = lineOf(search);
    line.waitingAt(search.stage).remove(search);
    if (--line.size == 0) {
      lines.remove(search.connection());
    }
  }

  /** Lets a search wait. Returns the one that has to be refused for lack of room, if any. */
  Optional<Search> add(Search search) {
    NavigableSet<Search> peers = lineOf(search).waitingAt(search.stage);
    peers.add(search);
    if (search.stage == Stage.SHORT && peers.size() > MAX_SHORT_TRIALS_IN_A_LINE) {
      return Optional.of(peers.last());
    }
    if (search.stage.compareTo(Stage.MEDIUM) < 0
        || lines.values().stream().mapToInt(Line::longSearches).sum() <= maxLongSearches) {
      return Optional.empty();
    }
    Line longest = Collections.max(lines.values(), comparingInt(Line::longSearches));
    Line loser = longest.longSearches() > lineOf(search).longSearches() ? longest : lineOf(search);
    return Stream.of(Stage.MEDIUM, Stage.FULL)
        .flatMap(stage -> loser.waitingAt(stage).stream())
        .max(BY_ARRIVAL);
  }

  boolean isWaiting(Search search) {
    Line line = lines.get(search.connection());
    return line != null && line.waitingAt(search.stage).contains(search);
  }

  /** Takes the oldest search of the line that has the fewest slots. */
  Optional<Search> takeForSlot() {
    Optional<Search> next =
        lines.values().stream()
            .flatMap(line -> line.stages().map(NavigableSet::first).min(BY_ARRIVAL).stream())
            .min(comparingInt(search -> lineOf(search).slots()));
    next.ifPresent(search -> take(search).inSlots.add(search));
    return next;
  }

  /** Frees a search's slot, and sends its line to the back. */
  void leaveSlot(Search search) {
    Line line = lineOf(search);
    line.inSlots.remove(search);
    lines.remove(search.connection());
    lines.put(search.connection(), line);
  }

  /**
   * Takes the smallest trial of the line that will then have had the least work done in trials.
   * Among equal trials the newest goes first, so that a call does not wait for a burst before it.
   */
  Optional<Search> takeForTrial() {
    Optional<Search> next =
        lines.values().stream()
            .flatMap(line -> line.stages().map(NavigableSet::last).findFirst().stream())
            .filter(search -> search.stage != Stage.FULL)
            .min(comparingLong(search -> lineOf(search).trialWork + search.stage.work));
    next.ifPresent(search -> take(search).trialWork += search.stage.work);
    return next;
  }

  /**
   * If a line that needs a slot has two fewer than another, asks the other's newest for its own.
   */
  void evenOutSlots() {
    int fewest =
        lines.values().stream()
            .filter(line -> !line.waitingAt(Stage.FULL).isEmpty())
            .mapToInt(Line::slots)
            .min()
            .orElse(Integer.MAX_VALUE);
    lines.values().stream()
        .max(comparingInt(Line::slots))
        .filter(richest -> richest.slots() - 1 > fewest)
        .ifPresent(richest -> richest.inSlots.get(richest.slots() - 1).givingWay = true);
  }

  private Line take(Search search) {
    Line line = lineOf(search);
    line.waitingAt(search.stage).remove(search);
    return line;
  }

  private Line lineOf(Search search) {
    return requireNonNull(lines.get(search.connection()));
  }
}
