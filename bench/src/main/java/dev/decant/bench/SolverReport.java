package dev.decant.bench;

import dev.decant.solver.Method;
import dev.decant.solver.Outcome;
import dev.decant.solver.Solver;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.search.Budget;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs {@link SolverBenchmark} and prints the ratios. Arguments name further {@link Workloads}. */
public final class SolverReport {
  private static final List<String> GROWING =
      List.of(
          "state 3,11,2222 3,8,1111", "state 3,11,22222 3,8,11111", "state 3,11,222222 3,8,111111");

  private SolverReport() {}

  public static void main(String[] hardSearches) throws RunnerException {
    System.out.println("Search against the textbook's, for one puzzle");
    compare("two-jugs");
    compare("three-jugs");
    for (String workload : hardSearches) {
      compare(workload);
    }

    System.out.println("Search at ten times the size");
    for (String workload : GROWING) {
      int states = states(workload);
      double nanos = 1000 * micros("search", workload) / states;
      System.out.printf("  %-46s %9d states %6.1f ns each%n", workload, states, nanos);
    }

    double search = micros("search", "half 1000");
    System.out.printf(
        "The closed form against search on 999 1000 500, which takes %.1f us%n", search);
    for (String kind : List.of("half", "two-giants", "three-giants")) {
      for (int exponent : new int[] {6, 17, 18}) {
        double micros = micros("closedForm", kind + " 1" + "0".repeat(exponent));
        System.out.printf(
            "  %-12s 10^%-2d %6.1f us %5.1fx%n", kind, exponent, micros, search / micros);
      }
    }
  }

  private static void compare(String workload) throws RunnerException {
    double textbook = micros("textbook", workload);
    double search = micros("search", workload);
    System.out.printf(
        "  %-46s %10.1f us against %10.1f: %5.1fx", workload, search, textbook, textbook / search);
    List<Puzzle> puzzles = Workloads.named(workload);
    if (puzzles.size() == 1) {
      int states = states(workload);
      System.out.printf(
          ", %d states, %.1f bytes each", states, (double) peakBytes(puzzles.get(0)) / states);
    }
    System.out.println();
  }

  private static int states(String workload) {
    return TextbookSearch.solve(Workloads.named(workload).get(0)).states();
  }

  /** The smallest budget that is enough, to within a percent. */
  private static long peakBytes(Puzzle puzzle) {
    long tooFew = 0;
    long enough = 1L << 30;
    while (enough - tooFew > 1 + enough / 100) {
      long bytes = (tooFew + enough) / 2;
      Budget budget = new Budget(bytes, Long.MAX_VALUE, () -> false);
      if (Solver.solve(puzzle, Method.SEARCH, budget) instanceof Outcome.OverBudget) {
        tooFew = bytes;
      } else {
        enough = bytes;
      }
    }
    return enough;
  }

  private static double micros(String benchmark, String workload) throws RunnerException {
    Options options =
        new OptionsBuilder()
            .include("SolverBenchmark." + benchmark)
            .param("workload", workload)
            .timeUnit(TimeUnit.MICROSECONDS)
            .verbosity(VerboseMode.SILENT)
            .shouldFailOnError(true)
            .build();
    double all = new Runner(options).runSingle().getPrimaryResult().getScore();
    return all / Workloads.named(workload).size();
  }
}
