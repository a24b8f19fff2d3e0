package dev.decant.solver.search;

import dev.decant.solver.puzzle.Goal;
import dev.decant.solver.puzzle.Move;
import dev.decant.solver.puzzle.Setup;
import java.util.List;

/**
 * Dijkstra's algorithm, in O(moves * log states): labels states with the least volume that reaches
 * them, as far as the cheapest goal. As a filter, it then allows just the moves of cheapest paths.
 */
final class CheapestFirst implements BreadthFirst.MoveFilter {
  /** Costs count up from here, so only those far beyond what a plan may report saturate. */
  private static final long NO_COST = Long.MIN_VALUE;

  private final Setup setup;
  private final Budget budget;
  private final StateTable states;
  private final LongList costs;
  private long goalCost;

  CheapestFirst(Setup setup, Budget budget) {
    this.setup = setup;
    this.budget = budget;
    states = new StateTable(setup, budget);
    costs = new LongList(budget);
  }

  /** Labels the states, and returns whether one of them meets the goal. */
  boolean reaches(Goal goal) {
    List<Move> moves = setup.moves();
    CostQueue queue = new CostQueue(budget);
    long[] levels = setup.start();
    long[] next = setup.start();
    offer(levels, NO_COST, queue);
    while (!queue.isEmpty()) {
      long cost = queue.leastCost();
      int state = queue.remove();
      if (cost > costs.get(state)) {
        continue; // A cheaper way to it was queued later.
      }
      states.read(state, levels);
      if (goal.isMetBy(levels)) {
        goalCost = cost;
        return true;
      }
      budget.spend(moves.size());
      for (int i = 0; i < moves.size(); i++) {
        System.arraycopy(levels, 0, next, 0, next.length);
        long volume = setup.apply(moves.get(i), next);
        if (volume > 0 && !setup.forbids(next)) {
          offer(next, saturatedSum(cost, volume), queue);
        }
      }
    }
    return false;
  }

  private void offer(long[] levels, long cost, CostQueue queue) {
    int state = states.add(levels);
    if (state == costs.size()) {
      costs.add(cost);
    } else if (cost < costs.get(state)) {
      costs.set(state, cost);
    } else {
      return;
    }
    queue.add(cost, state);
  }

  @Override
  public boolean allows(long[] before, long volume, long[] after) {
    long cost = saturatedSum(costs.get(states.find(before)), volume);
    if (cost > goalCost) {
      return false;
    }
    int state = states.find(after);
    return state != StateTable.ABSENT && costs.get(state) == cost;
  }

  private static long saturatedSum(long cost, long volume) {
    return cost > Long.MAX_VALUE - volume ? Long.MAX_VALUE : cost + volume;
  }
}
