/** The subcommands that run a server until it is stopped. */
package dev.decant.cli.serve;
