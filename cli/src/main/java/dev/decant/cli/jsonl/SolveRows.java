package dev.decant.cli.jsonl;

import dev.decant.cli.console.Console;
import dev.decant.cli.service.ServiceOptions;
import dev.decant.v1.SolveRequest;
import dev.decant.v1.SolveResponse;
import java.io.File;

/** {@code solve --jsonl}. */
public final class SolveRows {
  private SolveRows() {}

  /** Sends the template with each row's puzzle in it, and returns the exit code. */
  public static int run(Console console, ServiceOptions options, File file, SolveRequest template) {
    JsonLines<SolveResponse> rows =
        new JsonLines<>(
            console,
            (service, row) -> service.solve(template.toBuilder().setPuzzle(row.puzzle()).build()),
            reply -> {});
    int exitCode = rows.run(options, file);
    if (rows.badRows() > 0) {
      console.complain(rows.badRows() + " of the rows gave an error in place of an answer");
    }
    return exitCode;
  }
}
