// What a puzzle is, and what a move does.
import { min } from "./numbers.js";

/**
 * "target": some jug holds the one volume. "total": the jugs together do. "levels": each jug holds
 * the volume in its place. "volumes": the same, in any order. An unset volume may be anything.
 * @typedef {"target" | "total" | "levels" | "volumes"} GoalKind
 * @typedef {{kind: GoalKind, volumes: (bigint | undefined)[]}} Goal
 */

/**
 * @typedef {object} Puzzle
 * @property {bigint[]} capacities
 * @property {bigint[]} start
 * @property {boolean} tap
 * @property {boolean} drain
 * @property {Goal} goal
 */

/**
 * With no source, a fill from the tap. With no destination, an emptying into the drain.
 * @typedef {{source?: number, destination?: number}} Move
 */

/**
 * The jugs after a move. Step 0 is the start, and has no move.
 * @typedef {{number: bigint, move?: Move, levels: bigint[]}} Step
 */

/** @type {GoalKind[]} */
export const GOAL_KINDS = ["target", "total", "levels", "volumes"];

/** @param {GoalKind} kind */
export const isPerJug = (kind) => kind === "levels" || kind === "volumes";

/** @param {number} jug */
export const letter = (jug) => String.fromCharCode(65 + jug);

/** @type {(puzzle: Puzzle) => Step} */
export const startOf = (puzzle) => ({ number: 0n, levels: puzzle.start });

/**
 * The step that a move makes, or nothing if it would shift no water.
 * @param {Puzzle} puzzle
 * @param {Step} before
 * @param {Move} move
 * @returns {Step | undefined}
 */
export function apply({ capacities }, before, move) {
  const { source, destination } = move;
  const levels = [...before.levels];
  const limits = [];
  if (source !== undefined) limits.push(levels[source]);
  if (destination !== undefined) limits.push(capacities[destination] - levels[destination]);
  const volume = min(limits);
  if (source !== undefined) levels[source] -= volume;
  if (destination !== undefined) levels[destination] += volume;
  return volume === 0n ? undefined : { number: before.number + 1n, move, levels };
}

/**
 * The levels that the goal asks of a jug and that fit in it.
 * @param {Puzzle} puzzle
 * @param {number} jug
 */
export function goalLevels({ capacities, goal }, jug) {
  if (goal.kind === "total") return [];
  const volumes = goal.kind === "levels" ? [goal.volumes[jug]] : [...new Set(goal.volumes)];
  return volumes.filter((volume) => volume !== undefined).filter((v) => v <= capacities[jug]);
}
