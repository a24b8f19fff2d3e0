package dev.decant.web;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Optional;

/** A site, as browsers tell them apart. */
public record Origin(String scheme, String host, int port) {
  /** Stands for every site. */
  public static final Origin ANY = new Origin("*", "*", -1);

  /** Reads "*", or an address such as "https://example.org:8443" that has no path. */
  public static Optional<Origin> parse(String text) {
    if (text.equals("*")) {
      return Optional.of(ANY);
    }
    try {
      URI uri = new URI(text.toLowerCase(Locale.ROOT));
      if (uri.getScheme() == null || uri.getHost() == null || !uri.getPath().matches("/?")) {
        return Optional.empty();
      }
      int usualPort = uri.getScheme().equals("https") ? 443 : 80;
      int port = uri.getPort() == usualPort ? -1 : uri.getPort();
      return Optional.of(new Origin(uri.getScheme(), uri.getHost(), port));
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }
}
