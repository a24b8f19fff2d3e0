/** The subcommands that take a puzzle from the command line, and the text that they print. */
package dev.decant.cli.puzzle;
