package dev.decant.solver.search;

/** A binary heap of state numbers, cheapest first. */
final class CostQueue {
  private final LongList costs;
  private final LongList states;

  CostQueue(Budget budget) {
    costs = new LongList(budget);
    states = new LongList(budget);
  }

  boolean isEmpty() {
    return costs.size() == 0;
  }

  long leastCost() {
    return costs.get(0);
  }

  void add(long cost, int state) {
    int hole = costs.size();
    costs.add(cost);
    states.add(state);
    while (hole > 0 && costs.get((hole - 1) / 2) > cost) {
      hole = fill(hole, (hole - 1) / 2);
    }
    costs.set(hole, cost);
    states.set(hole, state);
  }

  /** Removes and returns the state that has the {@link #leastCost}. */
  int remove() {
    int cheapest = (int) states.get(0);
    long cost = costs.removeLast();
    long state = states.removeLast();
    int hole = 0;
    while (hole < costs.size() / 2) {
      int child = 2 * hole + 1;
      if (child + 1 < costs.size() && costs.get(child + 1) < costs.get(child)) {
        child++;
      }
      if (costs.get(child) >= cost) {
        break;
      }
      hole = fill(hole, child);
    }
    costs.set(hole, cost);
    states.set(hole, state);
    return cheapest;
  }

  /** Moves an entry into the hole, and returns the hole that this leaves. */
  private int fill(int hole, int entry) {
    costs.set(hole, costs.get(entry));
    states.set(hole, states.get(entry));
    return entry;
  }
}
