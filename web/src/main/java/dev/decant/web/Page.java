package dev.decant.web;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Serves the page's files from the jar. */
final class Page {
  /** With no dots but the last, no path can leave the page's folder. */
  private static final Pattern FILE = Pattern.compile("/\\w[\\w/-]*\\.(html|css|js|svg)");

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "svg", "image/svg+xml");

  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  private final Map<String, byte[]> files = new ConcurrentHashMap<>();

  /** Returns false, having sent nothing, if the request is not for one of the files. */
  boolean serve(HttpServerRequest request) {
    String path = "/".equals(request.path()) ? "/index.html" : String.valueOf(request.path());
    Matcher file = FILE.matcher(path);
    if (!List.of(HttpMethod.GET, HttpMethod.HEAD).contains(request.method()) || !file.matches()) {
      return false;
    }
    byte[] content = files.computeIfAbsent(path, Page::read);
    if (content != null) {
      boolean headOnly = request.method().equals(HttpMethod.HEAD);
      request
          .response()
          .putHeader("content-length", String.valueOf(content.length))
          .putHeader("content-type", TYPES.get(file.group(1)))
          .putHeader("content-security-policy", POLICY)
          .putHeader("cache-control", "no-cache")
          .end(headOnly ? Buffer.buffer() : Buffer.buffer(content));
    }
    return content != null;
  }

  private static byte @Nullable [] read(String path) {
    try (InputStream in = Page.class.getResourceAsStream("/page" + path)) {
      return in == null ? null : in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
