package dev.decant.cli.batch;

import java.util.List;

/** One of the forms in which {@code batch} answers. */
interface Answers {
  /** How many cases a thread takes at once. One takes less time than waking the thread. */
  int groupSize();

  /**
   * Asks the service, and returns how to print the answers. It stops at a case that fails, and that
   * failure is thrown once the answers before it are printed.
   */
  Runnable workOut(List<Case> group);
}
