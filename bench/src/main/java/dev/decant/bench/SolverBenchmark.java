package dev.decant.bench;

import dev.decant.solver.Method;
import dev.decant.solver.Outcome;
import dev.decant.solver.Solver;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.search.Budget;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The time to solve all the puzzles of one of the {@link Workloads}. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@Fork(
    value = 1,
    jvmArgs = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
public class SolverBenchmark {
  @Param({"two-jugs", "three-jugs"})
  public String workload;

  private List<Puzzle> puzzles = List.of();

  @Setup
  public void load() {
    puzzles = Workloads.named(workload);
  }

  @Benchmark
  public void textbook(Blackhole sink) {
    for (Puzzle puzzle : puzzles) {
      sink.consume(TextbookSearch.solve(puzzle));
    }
  }

  @Benchmark
  public void search(Blackhole sink) {
    for (Puzzle puzzle : puzzles) {
      sink.consume(Solver.solve(puzzle, Method.SEARCH, Budget.unlimited()));
    }
  }

  /** A summary also needs the last state, which costs the closed form a seek. */
  @Benchmark
  public void closedForm(Blackhole sink) {
    for (Puzzle puzzle : puzzles) {
      Outcome outcome = Solver.solve(puzzle, Method.CLOSED_FORM, Budget.unlimited());
      sink.consume(outcome instanceof Outcome.Solved solved ? solved.plan().finish() : outcome);
    }
  }
}
