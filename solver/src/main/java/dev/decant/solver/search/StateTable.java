package dev.decant.solver.search;

import dev.decant.solver.puzzle.Setup;

/**
 * Numbers states in the order in which they are added: a hash table for any number of jugs of any
 * size. A state is packed into as few longs as its levels need.
 */
public final class StateTable {
  public static final int ABSENT = -1;

  private static final int MAX_SLOTS = 1 << 30;

  private final Budget budget;
  private final int[] wordOf;
  private final int[] shiftOf;
  private final long[] maskOf;
  private final long[] key;
  private final LongList keys;

  /** Open addressing. A slot holds a state's number plus one, or 0. */
  private int[] slots = new int[64];

  private int size;

  public StateTable(Setup setup, Budget budget) {
    this.budget = budget;
    wordOf = new int[setup.jugs()];
    shiftOf = new int[setup.jugs()];
    maskOf = new long[setup.jugs()];
    int word = 0;
    int shift = 0;
    for (int jug = 0; jug < setup.jugs(); jug++) {
      int bits = Packing.width(setup, jug);
      if (shift + bits > Long.SIZE) {
        word++;
        shift = 0;
      }
      wordOf[jug] = word;
      shiftOf[jug] = shift;
      maskOf[jug] = (1L << bits) - 1;
      shift += bits;
    }
    key = new long[word + 1];
    keys = new LongList(budget);
  }

  public int size() {
    return size;
  }

  /** The state's number, or {@link #ABSENT}. */
  public int find(long[] levels) {
    pack(levels);
    return slots[slotOfKey()] - 1;
  }

  /** The state's number. A new state gets the next one, which was {@link #size}. */
  public int add(long[] levels) {
    pack(levels);
    int slot = slotOfKey();
    if (slots[slot] != 0) {
      return slots[slot] - 1;
    }
    for (long word : key) {
      keys.add(word);
    }
    slots[slot] = ++size;
    if (size > slots.length / 8 * 5) {
      grow();
    }
    return size - 1;
  }

  /** Writes a state's levels into {@code levels}. */
  public void read(int number, long[] levels) {
    for (int jug = 0; jug < levels.length; jug++) {
      levels[jug] = (keys.get(number * key.length + wordOf[jug]) >>> shiftOf[jug]) & maskOf[jug];
    }
  }

  private void pack(long[] levels) {
    long word = 0;
    for (int jug = 0; jug < levels.length; jug++) {
      if (jug > 0 && wordOf[jug] != wordOf[jug - 1]) {
        word = 0;
      }
      word |= levels[jug] << shiftOf[jug];
      key[wordOf[jug]] = word;
    }
  }

  /** The slot that holds the packed key, or else the free one where it belongs. */
  private int slotOfKey() {
    int slot = homeOfKey();
    while (slots[slot] != 0 && !keyIs(slots[slot] - 1)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private int homeOfKey() {
    long hash = 0;
    for (long word : key) {
      hash = Hashing.mix(hash + word);
    }
    return Hashing.slot(hash, slots.length);
  }

  private boolean keyIs(int number) {
    for (int i = 0; i < key.length; i++) {
      if (keys.get(number * key.length + i) != key[i]) {
        return false;
      }
    }
    return true;
  }

  private void grow() {
    int length = slots.length;
    if (length == MAX_SLOTS) {
      throw budget.runOutOf(Budget.Limit.MEMORY);
    }
    budget.allocate((long) length * Integer.BYTES);
    slots = new int[0]; // The keys rebuild the table, so the old one can go before the new comes.
    slots = new int[2 * length];
    for (int number = 0; number < size; number++) {
      budget.spend(1);
      for (int i = 0; i < key.length; i++) {
        key[i] = keys.get(number * key.length + i);
      }
      int slot = homeOfKey();
      while (slots[slot] != 0) {
        slot = (slot + 1) & (slots.length - 1);
      }
      slots[slot] = number + 1;
    }
  }
}
