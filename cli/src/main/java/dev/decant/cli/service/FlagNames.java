package dev.decant.cli.service;

import static java.util.Map.entry;

import dev.decant.cli.console.Jugs;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites the service's sentences, which name fields, for a user who typed flags. */
final class FlagNames {
  private static final Pattern FIELD =
      Pattern.compile(
          String.join(
              "|",
              "\\b(?:puzzle|setup)(?:\\.[a-z_]+(?:\\[\\d+])?)+", // setup.start.levels[1]
              "any_jug, one_jug|(?<=one_jug, )state|(?<= and )total$", // A list of goals.
              "\\b[a-z]+(?:_[a-z]+)+\\b", // max_steps
              "^(?:count|jug|transcript)(?= )", // Elsewhere these are words.
              "(?:^method is )?METHOD_[A-Z_]+"));

  private static final Pattern JUG_INDEX = Pattern.compile("(?:levels|capacities)\\[(\\d+)]$");

  /** A part of a field's path, and the flag that sets the field. The first that fits is taken. */
  private static final List<Map.Entry<String, String>> FLAGS =
      List.of(
          entry(".one_jug.jug", "--in"),
          entry(".one_jug", "--target"),
          entry(".any_jug", "--target"),
          entry(".state", "--state"),
          entry(".some_jugs", "a level in --state"),
          entry(".any_order.volumes[", "a volume in --any-order"),
          entry(".any_order", "--any-order"),
          entry(".total", "--total"),
          entry(".start", "--start"),
          entry(".forbidden", "--forbid"),
          entry(".pipes", "--pipe"));

  private static final Map<String, String> WORDS =
      Map.ofEntries(
          entry("jug", "--in"),
          entry("jug_count", "--jugs"),
          entry("pour_only", "--pour-only"),
          entry("max_capacity", "--max-capacity"),
          entry("min_steps", "--min-steps"),
          entry("max_steps", "--max-steps"),
          entry("count", "--count"),
          entry("unique_plan", "--unique"),
          entry("count_plans", "--count"),
          entry("skip_steps", "--skip"),
          entry("node_limit", "--states"),
          entry("any_jug, one_jug", "--target"),
          entry("state", "--state"),
          entry("total", "--total"),
          entry("transcript", "the transcript"),
          entry("METHOD_SEARCH", "--method search"),
          entry("METHOD_CLOSED_FORM", "--method closed-form"),
          entry("METHOD_GUIDED", "--method guided"));

  private FlagNames() {}

  static String translate(String sentence) {
    return FIELD
        .matcher(sentence)
        .replaceAll(field -> Matcher.quoteReplacement(name(field, sentence)))
        .replaceFirst("^(--method \\S+), which", "$1");
  }

  private static String name(MatchResult field, String sentence) {
    String path = field.group().replace("method is ", "");
    Matcher index = JUG_INDEX.matcher(path);
    String jug = index.find() ? "jug " + Jugs.letter(Integer.parseInt(index.group(1))) : "";
    if (path.contains(".capacities")) {
      boolean singular = sentence.startsWith(" has", field.end());
      return !jug.isEmpty() ? "the capacity of " + jug : singular ? "the puzzle" : "the capacities";
    }
    for (Map.Entry<String, String> flag : FLAGS) {
      if (path.contains(flag.getKey())) {
        return jug.isEmpty() ? flag.getValue() : "the level of " + jug + " in " + flag.getValue();
      }
    }
    return WORDS.getOrDefault(path, path);
  }
}
