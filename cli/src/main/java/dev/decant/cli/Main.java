package dev.decant.cli;

import dev.decant.cli.batch.BatchCommand;
import dev.decant.cli.console.ExitCode;
import dev.decant.cli.console.Failure;
import dev.decant.cli.console.Output;
import dev.decant.cli.console.Terminal;
import dev.decant.cli.generate.GenerateCommand;
import dev.decant.cli.puzzle.SolveCommand;
import dev.decant.cli.puzzle.VerifyCommand;
import dev.decant.cli.serve.ServeCommand;
import io.grpc.StatusRuntimeException;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * The {@code decant} command: picks the subcommand, and turns any failure into a line and a code.
 */
@Command(
    name = "decant",
    description = "Solves pouring puzzles optimally, here or through a decant server.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {"%nExample:", "  decant solve 3 5 --target 4"})
public final class Main {
  /** Held here, because a logger that is collected forgets its level. */
  private static final Logger GRPC_LOG = Logger.getLogger("io.grpc");

  private static final List<String> COMMANDS =
      List.of("solve", "batch", "verify", "generate", "serve", "completion");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private Main() {}

  public static void main(String[] args) {
    GRPC_LOG.setLevel(Level.OFF); // Whatever matters comes back as a status.
    int code;
    try {
      code = commandLine(args).execute(args);
    } catch (Error e) {
      code = report(e);
    }
    System.exit(code);
  }

  private static CommandLine commandLine(String[] args) {
    CommandLine decant = new CommandLine(new Main());
    // Reading a subcommand's annotations takes time, so read only those that will be needed.
    boolean named = args.length > 0 && COMMANDS.contains(args[0]) && !args[0].equals("completion");
    for (String name : named ? List.of(args[0]) : COMMANDS) {
      decant.addSubcommand(name, command(name));
    }
    decant.getCommandSpec().version("decant " + Main.class.getPackage().getImplementationVersion());
    Ansi ansi = Terminal.hasColor() ? Ansi.ON : Ansi.OFF;
    return decant
        .setExpandAtFiles(false)
        .setColorScheme(CommandLine.Help.defaultColorScheme(ansi))
        .setParameterExceptionHandler((e, given) -> reportUsage(e))
        .setExecutionExceptionHandler((e, command, parsed) -> report(e));
  }

  private static Object command(String name) {
    return switch (name) {
      case "solve" -> new SolveCommand();
      case "batch" -> new BatchCommand();
      case "verify" -> new VerifyCommand();
      case "generate" -> new GenerateCommand();
      case "serve" -> new ServeCommand();
      default -> new CompletionCommand();
    };
  }

  private static int reportUsage(ParameterException e) {
    CommandSpec command = e.getCommandLine().getCommandSpec();
    String problem = String.valueOf(e.getMessage());
    String advice = "Try '" + command.qualifiedName() + " --help'.";
    if (e instanceof UnmatchedArgumentException unmatched) {
      String typed = unmatched.getUnmatched().get(0).replaceFirst("=.*", "");
      boolean option = typed.startsWith("-");
      if (option || command.parent() == null) {
        problem = "there is no " + (option ? "option" : "command") + " '" + typed + "'";
        advice =
            Suggestions.closest(typed, option ? command.optionsMap().keySet() : COMMANDS)
                .map(word -> "Did you mean " + word + "?")
                .orElse(advice);
      }
    }
    Output.complain(problem);
    System.err.println(advice);
    return ExitCode.BAD_INPUT;
  }

  private static int report(Throwable thrown) {
    Failure failure;
    if (thrown instanceof Failure known) {
      failure = known;
    } else if (thrown instanceof StatusRuntimeException status) {
      failure = Failure.of(status);
    } else {
      failure = new Failure(ExitCode.SERVICE_FAILED, thrown.toString());
    }
    if (failure.exitCode() != ExitCode.PIPE_CLOSED) {
      Output.complain(String.valueOf(failure.getMessage()));
    }
    return failure.exitCode();
  }
}
