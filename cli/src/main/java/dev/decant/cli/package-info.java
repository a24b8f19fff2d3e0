/**
 * The {@code decant} command. {@link dev.decant.cli.Main} picks a subcommand, and each of those has
 * a package by its job. Imports run one way: {@code explore} uses {@code puzzle}, which uses {@code
 * jsonl}; all use {@code service}, which uses {@code console}. Classes here are public only for
 * each other: none is an API.
 */
package dev.decant.cli;
