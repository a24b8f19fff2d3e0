package dev.decant.solver.generating;

import dev.decant.solver.puzzle.Setup;
import dev.decant.solver.search.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;

/**
 * Makes distinct puzzles of a chosen length. Each set of jugs gives one puzzle, and its other
 * targets serve only if the sets run out.
 */
public final class Generator {
  /** In moves tried: a few seconds' worth. Counted, not timed, so that replicas agree. */
  private static final long MAX_WORK = 60_000_000;

  private static final int WORK_PER_DRAW = 100;

  /** After this many even draws in a row have missed, the range is taken to be a hard one. */
  private static final int PATIENCE = 20;

  private final Recipe recipe;
  private final Budget budget;
  private final SplittableRandom random;
  private final List<KeyedPuzzle> puzzles = new ArrayList<>();
  private final List<KeyedPuzzle> spares = new ArrayList<>();
  private long sparesOffered;

  private Generator(Recipe recipe, Budget budget) {
    this.recipe = recipe;
    this.budget = budget;
    this.random = new SplittableRandom(recipe.seed());
  }

  /**
   * The puzzles that the recipe asks for, or as many as a fixed amount of work finds.
   *
   * @param budget one that has not been used yet
   * @throws Budget.Exceeded when the budget runs out first
   */
  public static List<KeyedPuzzle> generate(Recipe recipe, Budget budget) {
    return new Generator(recipe, budget).run();
  }

  private List<KeyedPuzzle> run() {
    Targets targets = new Targets(recipe, random, budget, MAX_WORK / 4 / recipe.count());
    Set<long[]> used = new TreeSet<>(Arrays::compare);
    int misses = 0;
    while (puzzles.size() < recipe.count() && budget.spent() < MAX_WORK) {
      budget.spend(WORK_PER_DRAW);
      long[] capacities = drawCapacities(misses >= PATIENCE && misses % 4 != 0);
      List<KeyedPuzzle> found =
          used.contains(capacities) ? List.of() : targets.of(setup(capacities));
      if (found.isEmpty()) {
        misses++;
      } else {
        misses = 0;
        used.add(capacities);
        takeOne(found);
      }
    }
    puzzles.addAll(spares.subList(0, Math.min(spares.size(), recipe.count() - puzzles.size())));
    return puzzles;
  }

  /** Ascending capacities. Long plans come from the extremes: tiny jugs, and nearly equal ones. */
  private long[] drawCapacities(boolean extreme) {
    long most = Math.min(recipe.maxCapacity(), Setup.MAX_TOTAL / recipe.jugs());
    long[] capacities = new long[recipe.jugs()];
    for (int jug = 0; jug < capacities.length; jug++) {
      if (extreme) {
        int bits = Long.SIZE - Long.numberOfLeadingZeros(most);
        long offset = random.nextLong(most) >> random.nextInt(bits);
        capacities[jug] = random.nextInt(3) == 0 ? 1 + offset : most - offset;
      } else {
        capacities[jug] = 1 + random.nextLong(most);
      }
    }
    Arrays.sort(capacities);
    return capacities;
  }

  private Setup setup(long[] ascending) {
    if (!recipe.pourOnly()) {
      return Setup.withTapAndDrain(ascending);
    }
    long[] descending = new long[ascending.length];
    Arrays.setAll(descending, jug -> ascending[ascending.length - 1 - jug]);
    return Setup.pourOnly(descending);
  }

  private void takeOne(List<KeyedPuzzle> found) {
    // A puzzle that its start solves is a last resort.
    int trivial = (int) found.stream().takeWhile(puzzle -> puzzle.steps() == 0).count();
    int chosen = random.nextInt(trivial < found.size() ? trivial : 0, found.size());
    puzzles.add(found.get(chosen));
    for (int i = 0; i < found.size(); i++) {
      if (i != chosen) {
        offerSpare(found.get(i));
      }
    }
  }

  /** Keeps an even sample of all the spares, in random order and bounded memory. */
  private void offerSpare(KeyedPuzzle puzzle) {
    long place = random.nextLong(++sparesOffered);
    if (spares.size() < recipe.count()) {
      spares.add(puzzle);
      Collections.swap(spares, (int) place, spares.size() - 1);
    } else if (place < spares.size()) {
      spares.set((int) place, puzzle);
    }
  }
}
