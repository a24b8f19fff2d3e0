package dev.decant.cli.jsonl;

import dev.decant.cli.console.Console;
import dev.decant.cli.service.Service;
import dev.decant.cli.service.ServiceOptions;
import dev.decant.v1.Grade;
import dev.decant.v1.Puzzle;
import dev.decant.v1.VerifyRequest;
import dev.decant.v1.VerifyResponse;
import java.io.File;
import java.io.PrintStream;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** {@code verify --jsonl}, which ends with a table of the grades on stderr. */
public final class VerifyRows {
  private final Map<Grade, Long> grades = new EnumMap<>(Grade.class);
  private long unreadable;

  private VerifyRows() {}

  /** Returns the exit code. */
  public static int run(Console console, ServiceOptions options, File file) {
    VerifyRows tally = new VerifyRows();
    JsonLines<VerifyResponse> rows = new JsonLines<>(console, VerifyRows::verify, tally::count);
    int exitCode = rows.run(options, file);
    tally.print(rows.badRows(), console.err());
    return exitCode;
  }

  private static VerifyResponse verify(Service service, Row row) {
    Puzzle puzzle = row.puzzle();
    service.checkUnderstands(puzzle);
    return service
        .client()
        .verify(
            VerifyRequest.newBuilder().setPuzzle(puzzle).setTranscript(row.transcript()).build());
  }

  private void count(VerifyResponse reply) {
    if (reply.hasUnreadableLine()) {
      unreadable++;
    } else {
      grades.merge(reply.getGrade(), 1L, Long::sum);
    }
  }

  private void print(long errors, PrintStream err) {
    long total = grades.values().stream().mapToLong(Long::longValue).sum() + unreadable + errors;
    String format = "%-18s  %" + Long.toString(total).length() + "s%n";
    grades.forEach((grade, count) -> err.printf(format, inWords(grade), count));
    if (unreadable > 0) {
      err.printf(format, "unreadable", unreadable);
    }
    if (errors > 0) {
      err.printf(format, "error", errors);
    }
    err.printf(format, "total", total);
  }

  private static String inWords(Grade grade) {
    return grade.name().replace("GRADE_", "").replace('_', ' ').toLowerCase(Locale.ROOT);
  }
}
