package dev.decant.cli.console;

import dev.decant.v1.Method;
import dev.decant.v1.State;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads options' values. */
public final class Converters {
  private Converters() {}

  /** A level for each jug: 8,0,0. */
  public static final class Levels implements ITypeConverter<State> {
    @Override
    public State convert(String text) {
      State.Builder state = State.newBuilder();
      try {
        for (String level : text.split(",", -1)) {
          state.addLevels(Long.parseLong(level.strip()));
        }
      } catch (NumberFormatException e) {
        throw isNot(text, "a level for each jug, such as 8,0,0");
      }
      return state.build();
    }
  }

  public static final class JugLetter implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return match("[a-z]", text, "a jug's letter, such as B").group().charAt(0) - 'a';
    }
  }

  public static final class MethodName implements ITypeConverter<Method>, Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return List.of("search", "closed-form").iterator();
    }

    @Override
    public Method convert(String text) {
      String name = match(String.join("|", this), text, String.join(" or ", this)).group();
      return name.equals("search") ? Method.METHOD_SEARCH : Method.METHOD_CLOSED_FORM;
    }
  }

  /** 500ms, 30s, 10m or 1h; a bare number is seconds. */
  public static final class Time implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String text) {
      Matcher time = match("(\\d{1,6})(ms|s|m|h|)", text, "a time, such as 500ms, 30s or 10m");
      long amount = Long.parseLong(time.group(1));
      return switch (time.group(2)) {
        case "ms" -> Duration.ofMillis(amount);
        case "m" -> Duration.ofMinutes(amount);
        case "h" -> Duration.ofHours(amount);
        default -> Duration.ofSeconds(amount);
      };
    }
  }

  /** 512k, 64m or 2g, as for -Xmx; also 64MB and 64MiB. */
  public static final class Size implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      Matcher size = match("([1-9]\\d{0,8}) ?([kmg])(i?b)?", text, "a size, such as 64m or 2g");
      return Long.parseLong(size.group(1)) << (10 * (1 + "kmg".indexOf(size.group(2))));
    }
  }

  private static Matcher match(String pattern, String text, String expected) {
    Matcher matcher = Pattern.compile(pattern).matcher(text.toLowerCase(Locale.ROOT));
    if (!matcher.matches()) {
      throw isNot(text, expected);
    }
    return matcher;
  }

  private static TypeConversionException isNot(String text, String expected) {
    return new TypeConversionException("'" + text + "' is not " + expected);
  }
}
