package dev.decant.solver.exploring;

import dev.decant.solver.puzzle.Move;
import java.util.List;

/**
 * What some jugs can measure.
 *
 * @param measures one page of the volumes, ascending
 * @param truncated whether larger volumes follow that page
 * @param volumeCount the volumes on all pages
 * @param hardest the costliest on all pages; among equals, the smallest volume
 * @param stateCount the states that can be reached, the start included
 * @param nodes the states nearest to the start, in the order of breadth-first search
 */
public record Exploration(
    List<Measure> measures,
    boolean truncated,
    long volumeCount,
    Measure hardest,
    long stateCount,
    List<Node> nodes) {

  /**
   * A volume, and the cost of its best plan.
   *
   * @param volumeMoved 0 unless the objective is the least volume
   */
  public record Measure(long volume, long steps, long volumeMoved) {}

  /** A state, the fewest steps to it, and the moves from it to other nodes. */
  @SuppressWarnings("ArrayRecordComponent") // Nodes are never compared or changed.
  public record Node(long[] levels, long steps, List<Edge> edges) {}

  /** A move, and the index of the node that it leads to. */
  public record Edge(Move move, int node) {}
}
