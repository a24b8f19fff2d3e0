package dev.decant.solver.generating;

import java.util.List;
import java.util.Optional;

/**
 * Generated puzzles, from easy to hard.
 *
 * @param shortfall why there are fewer than were asked for, if there are
 */
public record PuzzleSet(List<KeyedPuzzle> puzzles, Optional<String> shortfall) {}
