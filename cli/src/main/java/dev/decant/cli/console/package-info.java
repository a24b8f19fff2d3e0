/**
 * What every subcommand needs of the terminal and the shell: input, output in order, progress,
 * failures and exit codes. It depends on no other package of the command.
 */
package dev.decant.cli.console;
