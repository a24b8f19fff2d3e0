package dev.decant.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.decant.cli.console.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Input that comes a line at a time, and notes what had been printed before each read. */
public final class Typist extends InputStream {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final List<String> seen = new ArrayList<>();
  private final Iterator<String> lines;

  private Typist(List<String> lines) {
    this.lines = lines.iterator();
  }

  /** What the command printed in reply to each line, before it asked for another. */
  public static List<String> replies(String arguments, Terminal terminal, String... lines) {
    Typist typist = new Typist(List.of(lines));
    Decant.run(arguments, typist, typist.out, terminal);
    return typist.seen.subList(1, typist.seen.size());
  }

  @Override
  public int read(byte[] buffer, int offset, int length) {
    seen.add(out.toString(UTF_8));
    out.reset();
    if (!lines.hasNext()) {
      return -1;
    }
    byte[] line = (lines.next() + "\n").getBytes(UTF_8);
    System.arraycopy(line, 0, buffer, offset, line.length);
    return line.length;
  }

  @Override
  public int read() {
    throw new UnsupportedOperationException();
  }
}
