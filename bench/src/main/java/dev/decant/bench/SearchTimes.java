package dev.decant.bench;

import dev.decant.solver.Outcome;
import dev.decant.solver.Solver;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.search.Budget;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;

/**
 * Prints, for each of the {@link Workloads} named, its first puzzle's steps and the CPU nanoseconds
 * that it takes. It uses only what the first release has, so it can time that solver too.
 */
public final class SearchTimes {
  private static final int ROUNDS = 7;

  private SearchTimes() {}

  public static void main(String[] workloads) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long[][] nanos = new long[workloads.length][ROUNDS];
    long[] steps = new long[workloads.length];
    for (int round = 0; round < ROUNDS; round++) {
      for (int i = 0; i < workloads.length; i++) {
        Puzzle puzzle = Workloads.named(workloads[i]).get(0);
        long start = threads.getCurrentThreadCpuTime();
        Outcome outcome = Solver.solve(puzzle, Budget.unlimited());
        nanos[i][round] = threads.getCurrentThreadCpuTime() - start;
        steps[i] = outcome instanceof Outcome.Solved solved ? solved.plan().length() : -1;
      }
    }
    for (int i = 0; i < workloads.length; i++) {
      Arrays.sort(nanos[i]); // The median leaves out the rounds in which the JVM warms up.
      System.out.println(steps[i] + " " + nanos[i][ROUNDS / 2]);
    }
  }
}
