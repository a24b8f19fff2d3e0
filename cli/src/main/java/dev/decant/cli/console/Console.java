package dev.decant.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;

/** The three streams of one run of the command. A test passes its own. */
public record Console(InputStream in, Output out, PrintStream err, Terminal terminal) {
  public static Console ofThisProcess() {
    return new Console(
        new FileInputStream(FileDescriptor.in),
        new Output(new FileOutputStream(FileDescriptor.out)),
        // Messages quote the user's files, so they are UTF-8 too, whatever the locale.
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        Terminal.ofThisProcess());
  }

  /** Writes one line to stderr. */
  public void complain(String message) {
    err.println("decant: " + Output.printable(message));
  }
}
