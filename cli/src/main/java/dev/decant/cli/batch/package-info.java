/** {@code decant batch}, which answers files of the two classic puzzles. */
package dev.decant.cli.batch;
