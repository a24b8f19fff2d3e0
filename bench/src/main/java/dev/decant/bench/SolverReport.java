package dev.decant.bench;

import dev.decant.solver.Method;
import dev.decant.solver.Solver;
import dev.decant.solver.search.Budget;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs {@link SolverBenchmark} and prints the ratios. */
public final class SolverReport {
  private static final List<String> GROWING =
      List.of("target 3,11,2222 1111", "target 3,11,22222 11111", "target 3,11,222222 111111");

  /** Two searches whose states are packed, and one with too many jugs for that. */
  private static final List<String> WIDENING =
      List.of(
          "target 97,101,103,107 50",
          "target 3,11,22222 11111",
          "target 97,101,103,107,109,113,127,131 64");

  private SolverReport() {}

  public static void main(String[] args) throws RunnerException {
    System.out.println("Search against the textbook's, for one puzzle");
    compare("two-jugs");
    compare("three-jugs");

    System.out.println("Search's memory");
    for (String workload : WIDENING) {
      Budget budget = Budget.unlimited();
      Solver.solve(Workloads.named(workload).get(0), Method.SEARCH, budget);
      int states = states(workload);
      System.out.printf(
          "  %-46s %9d states %6.1f bytes each%n",
          workload, states, (double) budget.peakBytes() / states);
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
        "  %-46s %10.1f us against %10.1f: %5.1fx%n",
        workload, search, textbook, textbook / search);
  }

  private static int states(String workload) {
    return TextbookSearch.solve(Workloads.named(workload).get(0)).states();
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
