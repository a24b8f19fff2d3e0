package dev.decant.solver.search;

import dev.decant.solver.puzzle.Move;
import dev.decant.solver.puzzle.Setup;
import java.util.List;

/**
 * Numbers states in the order in which they are added: a hash table for any number of jugs of any
 * size. A state is packed into as few longs as its levels need.
 */
public final class StateTable {
  public static final int ABSENT = -1;

  private static final int MAX_SLOTS = 1 << 30;

  /** A table with more slots has outgrown the processor's cache. */
  private static final int CACHED_SLOTS = 1 << 17;

  /** What a move costs on top, in such a table. */
  private static final int WORK_PER_PREFETCH = 2;

  private final Setup setup;
  private final Budget budget;
  private final int[] wordOf;
  private final int[] shiftOf;
  private final long[] maskOf;
  private final long[] key;
  private final LongList keys;

  /**
   * Open addressing. A free slot is 0. Any other has a state's number plus one in its low bits, and
   * part of its hash in the bits to spare, which saves most looks at the wrong state's key.
   */
  private int[] slots = new int[64];

  private int size;

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the reads.
  private long prefetched;

  public StateTable(Setup setup, Budget budget) {
    this.setup = setup;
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
    return numberIn(slots[slotOfKey(hashOfKey())]);
  }

  /** The state's number. A new state gets the next one, which was {@link #size}. */
  public int add(long[] levels) {
    pack(levels);
    long hash = hashOfKey();
    int slot = slotOfKey(hash);
    if (slots[slot] != 0) {
      return numberIn(slots[slot]);
    }
    for (long word : key) {
      keys.add(word);
    }
    slots[slot] = tag(hash) | ++size;
    if (size > slots.length / 8 * 5) {
      grow();
    }
    return size - 1;
  }

  /**
   * Brings what these moves lead to into the cache. Lookups wait for memory one after another, but
   * these reads have no branch between them and wait all at once.
   */
  void prefetch(long[] levels, List<Move> moves) {
    if (slots.length <= CACHED_SLOTS) {
      return;
    }
    budget.spend((long) WORK_PER_PREFETCH * moves.size());
    int[] homes = new int[moves.size()];
    int count = 0;
    long[] next = levels.clone();
    for (int i = 0; i < homes.length; i++) {
      if (setup.apply(moves.get(i), next) > 0) {
        pack(next);
        homes[count++] = Hashing.slot(hashOfKey(), slots.length);
        System.arraycopy(levels, 0, next, 0, next.length);
      }
    }
    long sum = 0;
    for (int i = 0; i < count; i++) {
      homes[i] = Math.max(numberIn(slots[homes[i]]), 0);
    }
    for (int i = 0; i < count; i++) {
      sum += keys.get(homes[i] * key.length);
    }
    prefetched = sum;
  }

  /** Writes a state's levels into {@code levels}. */
  public void read(int number, long[] levels) {
    for (int jug = 0; jug < levels.length; jug++) {
      levels[jug] = (keys.get(number * key.length + wordOf[jug]) >>> shiftOf[jug]) & maskOf[jug];
    }
  }

  private void pack(long[] levels) {
    int jug = 0;
    for (int i = 0; i < key.length; i++) {
      long word = 0;
      for (; jug < levels.length && wordOf[jug] == i; jug++) {
        word |= levels[jug] << shiftOf[jug];
      }
      key[i] = word;
    }
  }

  /** The slot that holds the packed key, or else the free one where it belongs. */
  private int slotOfKey(long hash) {
    int slot = Hashing.slot(hash, slots.length);
    while (slots[slot] != 0 && !(tag(slots[slot]) == tag(hash) && keyIs(numberIn(slots[slot])))) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private long hashOfKey() {
    long hash = 0;
    for (long word : key) {
      hash = Hashing.mix(hash + word);
    }
    return hash;
  }

  private int tag(long bits) {
    return (int) bits & -slots.length;
  }

  private int numberIn(int entry) {
    return (entry & (slots.length - 1)) - 1;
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
      long hash = hashOfKey();
      int slot = Hashing.slot(hash, slots.length);
      while (slots[slot] != 0) {
        slot = (slot + 1) & (slots.length - 1);
      }
      slots[slot] = tag(hash) | (number + 1);
    }
  }
}
