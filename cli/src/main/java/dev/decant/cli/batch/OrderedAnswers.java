package dev.decant.cli.batch;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Works out answers on several threads, a bounded way ahead, and prints them in order on one. */
final class OrderedAnswers implements AutoCloseable {
  interface Question {
    /** Works out the answer, and returns how to print it. A failure is thrown in its turn. */
    Runnable answer();
  }

  private final int threads;
  private final int groupSize;
  private final ExecutorService pool;
  private final Queue<CompletableFuture<List<Runnable>>> underWay = new ArrayDeque<>();
  private List<Question> group = new ArrayList<>();

  /** Questions go to a thread in groups, because one takes less time than waking a thread. */
  OrderedAnswers(int threads, int groupSize) {
    this.threads = threads;
    this.groupSize = groupSize;
    pool = Executors.newFixedThreadPool(threads);
  }

  void ask(Question question) {
    group.add(question);
    if (group.size() == groupSize) {
      submitGroup();
      printUntil(4 * threads);
    }
  }

  /** Waits for and prints every answer so far. */
  void printAll() {
    submitGroup();
    printUntil(0);
  }

  private void submitGroup() {
    List<Question> questions = group;
    group = new ArrayList<>();
    underWay.add(CompletableFuture.supplyAsync(() -> answer(questions), pool));
  }

  /** Stops at a failure: the rest would not be printed, and might each take as long to fail. */
  private static List<Runnable> answer(List<Question> questions) {
    List<Runnable> answers = new ArrayList<>();
    try {
      questions.forEach(question -> answers.add(question.answer()));
    } catch (RuntimeException e) {
      answers.add(
          () -> {
            throw e;
          });
    }
    return answers;
  }

  private void printUntil(int groupsLeft) {
    try {
      while (underWay.size() > groupsLeft) {
        underWay.remove().join().forEach(Runnable::run);
      }
    } catch (RuntimeException e) {
      underWay.clear(); // No answer may follow a missing one.
      throw e;
    }
  }

  /** Prints what is left, so that bad input loses none of the answers before it. */
  @Override
  public void close() {
    try {
      printAll();
    } finally {
      pool.shutdownNow();
    }
  }
}
