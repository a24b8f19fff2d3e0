package dev.decant.cli.console;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What the command may assume about where its output goes. */
public final class Terminal {
  private Terminal() {}

  public static boolean onStdin() {
    return isTerminal(0);
  }

  public static boolean onStdout() {
    return isTerminal(1);
  }

  /** Whether stderr can show a line that redraws itself. */
  public static boolean animatesStderr() {
    return isTerminal(2) && !isDumb();
  }

  public static boolean hasColor() {
    return onStdout() && !isDumb() && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
  }

  public static boolean hasUnicode() {
    return "UTF-8".equals(System.getProperty("native.encoding"));
  }

  private static boolean isDumb() {
    return "dumb".equals(System.getenv("TERM"));
  }

  @SuppressWarnings("SystemConsoleNull")
  private static boolean isTerminal(int descriptor) {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException notLinux) {
      // Java can only tell for stdin and stdout together, and releases 22 to 24 always say yes.
      int java = Runtime.version().feature();
      return (java < 22 || java > 24) && System.console() != null;
    }
  }
}
