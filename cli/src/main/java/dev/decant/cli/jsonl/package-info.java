/** The {@code --jsonl} forms of {@code solve} and {@code verify}: a line out for each row in. */
package dev.decant.cli.jsonl;
