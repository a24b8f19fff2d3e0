package dev.decant.cli.puzzle;

import dev.decant.cli.console.Converters;
import dev.decant.v1.Goal;
import dev.decant.v1.JugLevels;
import dev.decant.v1.Method;
import dev.decant.v1.Pipe;
import dev.decant.v1.State;
import dev.decant.v1.Volumes;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import picocli.CommandLine.ITypeConverter;

/** Reads the values of a puzzle's flags. The service checks their ranges. */
final class Values {
  private Values() {}

  /** The value of --state: a goal, and for how many jugs it was written. */
  record StateGoal(Goal goal, int jugs) {}

  /** A level for each jug: 8,0,0. */
  static final class Levels implements ITypeConverter<State> {
    @Override
    public State convert(String text) {
      return State.newBuilder()
          .addAllLevels(numbers(text, "a level for each jug, such as 8,0,0"))
          .build();
    }
  }

  /** A level for each jug, or _ for a jug that may hold anything: _,_,2,2. */
  static final class SomeLevels implements ITypeConverter<StateGoal> {
    private static final String EXPECTED = "a level for each jug, such as 4,4,0 or _,4,_";

    @Override
    public StateGoal convert(String text) {
      String[] cells = text.split(",", -1);
      JugLevels.Builder given = JugLevels.newBuilder();
      for (int jug = 0; jug < cells.length; jug++) {
        if (!cells[jug].strip().equals("_")) {
          given.addLevelsBuilder().setJug(jug).setLevel(number(cells[jug], text, EXPECTED));
        }
      }
      if (given.getLevelsCount() == 0) {
        throw Converters.isNot(text, "a goal: give at least one jug a level");
      }
      Goal.Builder goal = Goal.newBuilder();
      if (given.getLevelsCount() < cells.length) {
        goal.setSomeJugs(given);
      } else {
        goal.getStateBuilder().addAllLevels(numbers(text, EXPECTED));
      }
      return new StateGoal(goal.build(), cells.length);
    }
  }

  static final class VolumeList implements ITypeConverter<Volumes> {
    @Override
    public Volumes convert(String text) {
      return Volumes.newBuilder()
          .addAllVolumes(numbers(text, "a list of volumes, such as 8,8,8"))
          .build();
    }
  }

  static final class TwoLetters implements ITypeConverter<Pipe> {
    @Override
    public Pipe convert(String text) {
      Matcher jugs =
          Converters.match("([a-z]), ?(?!\\1)([a-z])", text, "two different jugs, such as A,B");
      return Pipe.newBuilder()
          .setSource(jugs.group(1).charAt(0) - 'a')
          .setDestination(jugs.group(2).charAt(0) - 'a')
          .build();
    }
  }

  static final class MethodName implements ITypeConverter<Method>, Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return List.of("search", "closed-form", "guided").iterator();
    }

    @Override
    public Method convert(String text) {
      String name =
          Converters.match(String.join("|", this), text, "one of " + String.join(", ", this))
              .group();
      return Method.valueOf("METHOD_" + name.toUpperCase(Locale.ROOT).replace('-', '_'));
    }
  }

  private static List<Long> numbers(String text, String expected) {
    List<Long> numbers = new ArrayList<>();
    for (String cell : text.split(",", -1)) {
      numbers.add(number(cell, text, expected));
    }
    return numbers;
  }

  private static long number(String cell, String text, String expected) {
    try {
      return Long.parseLong(cell.strip());
    } catch (NumberFormatException e) {
      throw Converters.isNot(text, expected);
    }
  }
}
