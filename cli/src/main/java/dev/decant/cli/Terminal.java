package dev.decant.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What the command may assume about where its output goes. */
final class Terminal {
  private Terminal() {}

  static boolean onStdin() {
    return isTerminal(0);
  }

  static boolean onStdout() {
    return isTerminal(1);
  }

  /** Whether stderr can show a line that redraws itself. */
  static boolean animatesStderr() {
    return isTerminal(2) && !isDumb();
  }

  static boolean hasColor() {
    return onStdout() && !isDumb() && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
  }

  static boolean hasUnicode() {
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
