package dev.decant.solver.generating;

import java.util.List;

/** What no two puzzles of a set may share. */
record Identity(List<Long> jugs, long target) {
  /** With its entry in a set. */
  static final int BYTES = 150;
}
