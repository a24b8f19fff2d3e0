package dev.decant.cli.batch;

import dev.decant.cli.console.ExitCode;
import dev.decant.cli.console.Failure;
import dev.decant.cli.console.Input;
import dev.decant.cli.console.Output;
import dev.decant.cli.console.Progress;
import dev.decant.cli.console.Terminal;
import dev.decant.cli.service.ServiceOptions;
import dev.decant.client.DecantClient;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description = "Answer many cases, in the classic text formats.",
    customSynopsis = "decant batch (two-jugs | three-jugs) [FILE] [OPTION]...",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  echo 3 5 4 | decant batch two-jugs",
      "  decant batch three-jugs cases.csv"
    })
public final class BatchCommand implements Callable<Integer> {
  private static final String TWO_JUGS = "two-jugs";
  private static final String THREE_JUGS = "three-jugs";

  /** Calls under way at once: enough to hide the round trips to a server. */
  private static final int MAX_CALLS = 8;

  static final class Kinds implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return List.of(TWO_JUGS, THREE_JUGS).iterator();
    }
  }

  @Parameters(
      index = "0",
      paramLabel = "KIND",
      completionCandidates = Kinds.class,
      description = {
        "two-jugs: cases are A B TARGET; prints the moves.",
        "three-jugs: A B C TARGET; prints the step count."
      })
  String kind = "";

  @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", description = "Default: stdin.")
  @Nullable File file;

  @Mixin ServiceOptions service = new ServiceOptions();

  @Override
  public Integer call() throws IOException {
    if (!kind.equals(TWO_JUGS) && !kind.equals(THREE_JUGS)) {
      throw Failure.badInput("the kind is '" + kind + "', but must be two-jugs or three-jugs");
    }
    try (FileInputStream in = Input.open(file);
        DecantClient client = service.connect();
        Output out = new Output()) {
      Supplier<DecantClient> clients = () -> client;
      int threads = MAX_CALLS;
      if (service.server == null) {
        // Threads that share an in-process channel spend their time on its locks.
        clients = ThreadLocal.withInitial(service::connect)::get;
        threads = Math.min(threads, Runtime.getRuntime().availableProcessors());
      }
      Batch batch = new Batch(kind.equals(TWO_JUGS), in, clients, threads, out);
      long size = in.getChannel().size(); // 0 for a pipe or a terminal.
      if (size == 0 || Terminal.onStdout()) {
        batch.run();
      } else {
        Progress.withBar(() -> (double) batch.bytesRead() / size, batch::run);
      }
      return ExitCode.ANSWERED;
    }
  }
}
