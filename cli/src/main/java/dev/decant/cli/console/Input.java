package dev.decant.cli.console;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import org.jspecify.annotations.Nullable;

/** Where a command reads from. */
public final class Input {
  private Input() {}

  /** The file, or stdin if there is none or it is "-". */
  public static FileInputStream open(@Nullable File file) {
    if (file == null || file.getPath().equals("-")) {
      return new FileInputStream(FileDescriptor.in);
    }
    try {
      return new FileInputStream(file);
    } catch (FileNotFoundException e) {
      throw Failure.unreadable(e);
    }
  }
}
