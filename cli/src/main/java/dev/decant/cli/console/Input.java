package dev.decant.cli.console;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file or stdin. What cannot be read is a {@link Failure} that names it. */
public final class Input implements AutoCloseable {
  /** Why text with a zero byte is refused. Most often it is UTF-16, or a spreadsheet's own file. */
  public static final String NOT_TEXT = "this is not plain text; save the file as UTF-8";

  private final InputStream in;
  private final @Nullable File file;
  private final boolean typed;

  private Input(InputStream in, @Nullable File file, boolean typed) {
    this.typed = typed;
    this.in = in;
    this.file = file;
  }

  /** The file, or stdin if there is none or it is "-". */
  public static Input open(@Nullable File file, Console console) {
    if (file == null || file.getPath().equals("-")) {
      if (console.in() instanceof FileInputStream && stdinWasClosed()) {
        throw Failure.badInput("cannot read stdin (it is closed)");
      }
      return new Input(console.in(), null, console.terminal().onStdin());
    }
    try {
      return new Input(new FileInputStream(file), file, false);
    } catch (FileNotFoundException e) {
      throw Failure.unreadable(e);
    }
  }

  /** A JVM that starts with no stdin gives descriptor 0 to the first file that it keeps open. */
  private static boolean stdinWasClosed() {
    try {
      Path modules = Path.of(System.getProperty("java.home"), "lib", "modules");
      return Files.isSameFile(Path.of("/dev/stdin"), modules);
    } catch (IOException noSuchDevice) {
      return false;
    }
  }

  /** Whether this is a terminal. */
  public boolean isTyped() {
    return typed;
  }

  /** The length in bytes, or 0 for a pipe or a terminal. */
  public long size() {
    try {
      return in instanceof FileInputStream stream ? stream.getChannel().size() : 0;
    } catch (IOException e) {
      return 0;
    }
  }

  /** Whether a read is sure not to wait. */
  boolean isReady() {
    try {
      return in.available() > 0;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Waits for some bytes, and returns how many there were, or -1 at the end. */
  int read(byte[] buffer, int offset) {
    try {
      return in.read(buffer, offset, buffer.length - offset);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Reads until the buffer is full or the input ends, and returns the count of bytes. */
  public int readFully(byte[] buffer) {
    try {
      return in.readNBytes(buffer, 0, buffer.length);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  private Failure unreadable(IOException cause) {
    String name = file == null ? "stdin" : file.getPath();
    return Failure.badInput("cannot read " + name + " (" + cause.getMessage() + ")");
  }

  /** Closes a file. Stdin belongs to the process. */
  @Override
  public void close() {
    try {
      if (file != null) {
        in.close();
      }
    } catch (IOException e) {
      throw unreadable(e);
    }
  }
}
