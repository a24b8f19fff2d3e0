package dev.decant.solver.search;

/**
 * A set of states by their keys, with one bit for each.
 *
 * <p>It starts as a hash table of the 32-bit blocks that are in use, and turns into a dense array
 * of all the bits once that is no larger. Either way its size follows the states in it.
 */
final class StateSet {
  private static final int BLOCK_BITS = 5;
  static final long MAX_KEYS = 1L << (Integer.SIZE + BLOCK_BITS);

  private static final int FIRST_LENGTH = 256;
  private static final int MAX_LENGTH = 1 << 30;

  private final Budget budget;
  private final long denseLength;

  /** Dense: the bits. Hashed: a block's number above its bits, or 0 in a free slot. */
  private long[] words;

  private boolean dense;
  private int blocks;

  StateSet(long keys, Budget budget) {
    this.budget = budget;
    denseLength = keys / Long.SIZE + 1;
    dense = denseLength <= FIRST_LENGTH;
    words = new long[(int) Math.min(denseLength, FIRST_LENGTH)];
  }

  /** Adds a key, and returns whether it is new. */
  boolean add(long key) {
    if (dense) {
      int index = (int) (key >>> 6);
      long word = words[index];
      words[index] = word | 1L << key;
      return (word & 1L << key) == 0;
    }
    long block = key >>> BLOCK_BITS;
    long bit = 1L << (key & 31);
    int slot = slotOf(block);
    long word = words[slot];
    if ((word & bit) != 0) {
      return false;
    }
    words[slot] = word | block << Integer.SIZE | bit;
    if (word == 0 && ++blocks > words.length / 8 * 5) {
      grow();
    }
    return true;
  }

  private int slotOf(long block) {
    int slot = Hashing.slot(block, words.length);
    while (words[slot] >>> Integer.SIZE != block && words[slot] != 0) {
      slot = (slot + 1) & (words.length - 1);
    }
    return slot;
  }

  private void grow() {
    long[] old = words;
    if (old.length == MAX_LENGTH) {
      throw budget.runOutOf(Budget.Limit.MEMORY);
    }
    int length = (int) Math.min(2L * old.length, denseLength);
    budget.allocate((long) length * Long.BYTES);
    words = new long[length];
    dense = length == denseLength;
    for (long word : old) {
      long block = word >>> Integer.SIZE;
      if (dense) {
        words[(int) (block >>> 1)] |= (word & 0xFFFFFFFFL) << (Integer.SIZE * (block & 1));
      } else if (word != 0) {
        words[slotOf(block)] = word;
      }
    }
    budget.free((long) old.length * Long.BYTES);
  }
}
