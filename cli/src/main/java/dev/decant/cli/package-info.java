/**
 * The {@code decant} command. {@link dev.decant.cli.Main} picks a subcommand, and each of those has
 * a package by its job. They all build on {@code service} and {@code console}. Classes here are
 * public only for each other: none is an API.
 */
package dev.decant.cli;
