package dev.decant.cli.service;

import dev.decant.cli.console.Converters;
import dev.decant.cli.console.Failure;
import dev.decant.server.Limits;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The limits of a search, for a server on the network or in this process. */
public final class SearchOptions {
  /** An empty variable counts as unset, because that is what a template leaves with no value. */
  static final class SizeOrUnset implements ITypeConverter<Long> {
    @Override
    public @Nullable Long convert(String text) {
      return text.isEmpty() ? null : new Converters.Size().convert(text);
    }
  }

  static final class TimeOrUnset implements ITypeConverter<Duration> {
    @Override
    public @Nullable Duration convert(String text) {
      return text.isEmpty() ? null : new Converters.Time().convert(text);
    }
  }

  @Option(
      names = "--search-memory",
      paramLabel = "SIZE",
      defaultValue = "${env:DECANT_SEARCH_MEMORY}",
      converter = SizeOrUnset.class,
      description = "The most memory for one search, such as 512m. Default: from the heap.")
  @Nullable Long memory;

  @Option(
      names = "--search-time",
      paramLabel = "TIME",
      defaultValue = "${env:DECANT_SEARCH_TIME}",
      converter = TimeOrUnset.class,
      description = "The most time for one search. Default: 30s.")
  @Nullable Duration time;

  public Limits limits(@Nullable Integer maxStreams, @Nullable Duration stallTime) {
    try {
      return Limits.forThisMachine(memory, time, maxStreams, stallTime);
    } catch (IllegalArgumentException e) {
      throw Failure.badInput(
          String.valueOf(e.getMessage())
              .replace("searchBytes", "--search-memory")
              .replace("searchTime", "--search-time")
              .replace("stallTime", "--stall-time")
              .replace("maxStreams", "--max-streams"));
    }
  }
}
