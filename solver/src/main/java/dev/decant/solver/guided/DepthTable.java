package dev.decant.solver.guided;

import dev.decant.solver.search.Budget;
import dev.decant.solver.search.Hashing;

/**
 * The depths of the facts about one set of jugs, by volume.
 *
 * <p>It starts as a hash table, and turns into an array with a cell for every volume once that is
 * no larger. A cell has as few bits as the depths need. So its size follows the facts in it.
 *
 * <p>The hot methods take a batch of volumes, and sift it without a branch that depends on them.
 * That lets the processor wait for many cells at once.
 */
final class DepthTable {
  /** The depth of a fact that is not in the table. */
  static final int UNKNOWN = Integer.MAX_VALUE;

  /** With an array's header, which is as large as two slots, this makes a power of two. */
  private static final int FIRST_SLOTS = 6;

  private static final int MAX_CELLS = 1 << 30;
  private static final int OVERHEAD_BYTES = 96;
  private static final long[] NO_KEYS = {};

  /** Java's default collector gives whole regions of this size to an array of half that or more. */
  private static final long REGION_BYTES = 1 << 20;

  private final Budget budget;
  private final long least;
  private final long volumes;

  /**
   * Each slot's volume, counted from 1, or 0 if the slot is free. Empty once the table is dense.
   */
  private long[] keys = NO_KEYS;

  /** Packed cells, by slot or else by volume. A cell holds a depth plus one, or 0. */
  private long[] words = {};

  /** A cell has 2 to this power bits. */
  private int cellShift = 2;

  private int cells;
  private int size;

  /** An empty table for the volumes from {@code least} to {@code most}. */
  DepthTable(long least, long most, Budget budget) {
    this.budget = budget;
    this.least = least;
    volumes = most - least + 1;
    budget.allocate(OVERHEAD_BYTES);
    rebuild(FIRST_SLOTS, cellShift);
  }

  private boolean isDense() {
    return keys.length == 0;
  }

  /** The depth of a volume in the table's range, or {@link #UNKNOWN}. */
  int depthOf(long volume) {
    int index = isDense() ? (int) (volume - least) : slotOf(volume - least + 1);
    return (cell(words, cellShift, index) - 1) & UNKNOWN;
  }

  /** Moves the volumes of at most this depth to the batch's front, and returns their number. */
  int keepWithin(int depth, long[] batch, int length) {
    budget.spend(cost(length));
    int kept = 0;
    for (int i = 0; i < length; i++) {
      long volume = batch[i];
      batch[kept] = volume;
      kept += ~(depth - depthOf(volume)) >>> 31;
    }
    return kept;
  }

  /** Adds the volumes that are new, moves them to the batch's front, and returns their number. */
  int keepNew(int depth, long[] batch, int length) {
    budget.spend(cost(length));
    makeRoom(depth, length);
    int kept = isDense() ? addToArray(depth, batch, length) : addToHashTable(depth, batch, length);
    size += kept;
    return kept;
  }

  private int addToArray(int depth, long[] batch, int length) {
    int kept = 0;
    for (int i = 0; i < length; i++) {
      long volume = batch[i];
      int index = (int) (volume - least);
      int isNew = (cell(words, cellShift, index) - 1) >>> 31;
      fill(index, -isNew & (depth + 1));
      batch[kept] = volume;
      kept += isNew;
    }
    return kept;
  }

  private int addToHashTable(int depth, long[] batch, int length) {
    int kept = 0;
    for (int i = 0; i < length; i++) {
      long volume = batch[i];
      int slot = slotOf(volume - least + 1);
      int isNew = (int) ((keys[slot] - 1) >>> 63);
      keys[slot] = volume - least + 1;
      fill(slot, -isNew & (depth + 1));
      batch[kept] = volume;
      kept += isNew;
    }
    return kept;
  }

  /** The units of work in so many lookups. */
  private int cost(int lookups) {
    return 1 + (isDense() ? lookups / 2 : lookups);
  }

  long bytes() {
    return OVERHEAD_BYTES + footprint(keys.length) + footprint(words.length);
  }

  private static long footprint(long longs) {
    long bytes = longs * Long.BYTES;
    return bytes < REGION_BYTES / 2 ? bytes : (bytes / REGION_BYTES + 1) * REGION_BYTES;
  }

  private void makeRoom(int depth, int more) {
    int shift = cellShift;
    while (depth + 1 > mask(shift)) {
      shift++;
    }
    long slots = cells;
    while (!isDense() && size + more > slots * 5 / 8) {
      slots = 2 * slots + 2;
    }
    if (shift != cellShift || slots != cells) {
      rebuild(slots, shift);
    }
  }

  private void rebuild(long slots, int shift) {
    long[] oldKeys = keys;
    long[] oldWords = words;
    int oldCells = cells;
    int oldShift = cellShift;

    long cellsInTheSameSpace = slots + slots * (Long.SIZE >> shift);
    boolean dense = volumes <= Math.min(MAX_CELLS, cellsInTheSameSpace);
    if (!dense && slots > MAX_CELLS) {
      throw budget.runOutOf(Budget.Limit.MEMORY);
    }
    cells = (int) (dense ? volumes : slots);
    int wordCount = (cells >> (6 - shift)) + 1;
    budget.allocate(footprint(wordCount) + footprint(dense ? 0 : slots));
    budget.spend(oldCells / 4 + wordCount / 8);
    keys = dense ? NO_KEYS : new long[cells];
    words = new long[wordCount];
    cellShift = shift;
    for (int old = 0; old < oldCells; old++) {
      int cell = cell(oldWords, oldShift, old);
      if (oldKeys.length == 0) {
        fill(old, cell);
      } else if (dense && cell != 0) {
        fill((int) oldKeys[old] - 1, cell);
      } else if (cell != 0) {
        int slot = slotOf(oldKeys[old]);
        keys[slot] = oldKeys[old];
        fill(slot, cell);
      }
    }
    budget.free(footprint(oldKeys.length) + footprint(oldWords.length));
  }

  /** The slot that holds the key, or else the free one where it belongs. */
  private int slotOf(long key) {
    int slot = Hashing.slot(Hashing.mix(key), keys.length);
    // The minimum is 0 for a free slot or this key's: one branch is guessed better than two.
    while (Math.min(keys[slot], keys[slot] ^ key) != 0) {
      slot = slot + 1 == keys.length ? 0 : slot + 1;
    }
    return slot;
  }

  // A long's shift takes its distance modulo 64, which is the cell's place within its word.

  private static int cell(long[] words, int shift, int index) {
    return (int) (words[index >>> (6 - shift)] >>> (index << shift) & mask(shift));
  }

  private void fill(int index, long cell) {
    words[index >>> (6 - cellShift)] |= cell << (index << cellShift);
  }

  private static long mask(int shift) {
    return (1L << (1 << shift)) - 1;
  }
}
