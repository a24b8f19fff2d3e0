package dev.decant.solver.arithmetic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ProgressionTest {
  @Test
  void findsWhatCountingFinds() {
    for (int modulus = 2; modulus <= 24; modulus++) {
      for (int step = 1; step < modulus; step++) {
        Progression progression = new Progression(step, modulus);
        for (int first = 0; first < modulus; first++) {
          for (long value : LongStream.range(0, modulus).toArray()) {
            assertThat(progression.indexOf(first, value))
                .isEqualTo(count(first, step, modulus, term -> term == value));
            assertThat(progression.indexAbove(first, value))
                .isEqualTo(count(first, step, modulus, term -> term > value));
          }
        }
      }
    }
  }

  private static long count(long first, long step, long modulus, LongPredicate wanted) {
    return LongStream.range(0, modulus)
        .filter(n -> wanted.test((first + n * step) % modulus))
        .findFirst()
        .orElse(Progression.NEVER);
  }
}
