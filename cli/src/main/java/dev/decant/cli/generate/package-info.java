/** {@code decant generate}, which prints new puzzles. */
package dev.decant.cli.generate;
