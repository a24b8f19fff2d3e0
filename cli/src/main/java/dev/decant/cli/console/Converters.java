package dev.decant.cli.console;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads options' values. */
public final class Converters {
  private Converters() {}

  /** Reads a whole number that a field with this largest value can hold. */
  public static long wholeNumber(String text, long largest) {
    BigInteger number;
    try {
      number = new BigInteger(text.strip());
    } catch (NumberFormatException e) {
      throw isNot(text, "a whole number");
    }
    if (number.bitLength() > BigInteger.valueOf(largest).bitLength()) {
      throw new TypeConversionException("'" + text + "' has too many digits");
    }
    return number.longValue();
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

  /** Matches the text in lower case, or says what was expected. */
  public static Matcher match(String pattern, String text, String expected) {
    Matcher matcher = Pattern.compile(pattern).matcher(text.toLowerCase(Locale.ROOT));
    if (!matcher.matches()) {
      throw isNot(text, expected);
    }
    return matcher;
  }

  public static TypeConversionException isNot(String text, String expected) {
    return new TypeConversionException("'" + text + "' is not " + expected);
  }
}
