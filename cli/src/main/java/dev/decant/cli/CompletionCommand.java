package dev.decant.cli;

import dev.decant.cli.console.Console;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    description = "Print a completion script for bash or zsh.",
    footer = {"%nExample:", "  source <(decant completion)"})
final class CompletionCommand implements Runnable {
  private final Console console;

  @Spec CommandSpec spec;

  CompletionCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    console.out().line(AutoComplete.bash("decant", spec.root().commandLine()));
  }
}
