package dev.decant.cli.batch;

/** The capacities and then the target of one puzzle, and the line on which they begin. */
@SuppressWarnings("ArrayRecordComponent") // Cases are never compared or changed.
record Case(long[] numbers, long line) {}
