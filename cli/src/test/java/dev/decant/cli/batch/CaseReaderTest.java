package dev.decant.cli.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.decant.cli.console.LineReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CaseReaderTest {
  private final List<long[]> cases = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 5 4\n2 7 0\n",
        "3 5 4 2 7 0",
        "３ ５ ４\n２ ７ ０",
        "3\n5\n4\n2 7\n\n0",
        "\uFEFF3,5,4\r\n2;7;0\r\n,,\r\n",
        "Cases of 2026\n\n\"a\";\"b\";\"c\"\n\"3\";\"5\";\"4\"\r\"2\";\"7\";\"0\"",
        "- a title\n +3\t5\u00A004\n2\u30007 -0",
      })
  void readsCasesAsPeopleSaveThem(String input) throws IOException {
    read(input);
    assertThat(cases).containsExactly(new long[] {3, 5, 4}, new long[] {2, 7, 0});
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2/3 5 4/2 7 5                  | 0 | line 2: the case from line 1 needs 2 more
          3 5 4/3 5/2 7 5                | 1 | line 3: the case from line 2 needs 1 more
          3 5/4 2 7 5                    | 0 | line 2: the case from line 1
          3 5 4 2                        | 0 | line 1: 4 numbers are not whole cases
          3 5 4/the end                  | 1 | line 2: "the" is not a whole number
          3 5 4.0                        | 0 | line 1: "4.0" is not a whole number
          3 5 -                          | 0 | line 1: "-" is not a whole number
          3 5 4//3/5//                   | 1 | line 3: the last case has 2 of its 3 numbers
          3 5 4 0 5 4                    | 1 | line 1: the capacity 0 is out of range
          3/5/-4                         | 0 | line 3: the target -4 is out of range
          3 5 1000000000000000001        | 0 | line 1: the target 1000000000000000001 is out
          3 18446744073709551621 4       | 0 | line 1: the capacity 18446744073709551621 is out
          """)
  void refusesWithTheLineAndTheCause(String lines, int goodCases, String message) {
    for (String lineEnd : List.of("\n", "\r\n", "\r")) {
      cases.clear();
      assertThatThrownBy(() -> read(lines.replace("/", lineEnd))).hasMessageStartingWith(message);
      assertThat(cases).hasSize(goodCases);
    }
  }

  @Test
  void doesNotTakeUtf16ForTitles() {
    assertThatThrownBy(() -> read("\0003\000 \0005\000 \0004")).hasMessageContaining("UTF-8");
  }

  @Test
  void takesALineOfSixteenMibAndNoMore() throws IOException {
    String line = " ".repeat((16 << 20) - 23) + "1 1000000000000000000 1";
    read("title\r\n" + line + "\r\n3 5 4");
    assertThat(cases).hasSize(2);
    assertThatThrownBy(() -> read("\n " + line))
        .hasMessage("line 2: the line is longer than 16 MiB");
  }

  private void read(String input) throws IOException {
    LineReader lines = new LineReader(new ByteArrayInputStream(input.getBytes(UTF_8)), () -> {});
    CaseReader reader = new CaseReader(lines, 3);
    for (long[] numbers = reader.next(); numbers.length > 0; numbers = reader.next()) {
      cases.add(numbers);
    }
  }
}
