// A puzzle as it was typed, into the form or the address, and the one place that checks it.
import { format, parseWhole, sum } from "./numbers.js";
import { isPerJug, letter } from "./puzzle.js";

/** @import { GoalKind, Puzzle } from "./puzzle.js" */

/**
 * @typedef {object} Draft
 * @property {string[]} capacities
 * @property {string[]} start one for each jug; blank is 0
 * @property {boolean} tap
 * @property {boolean} drain
 * @property {GoalKind} kind
 * @property {string[]} volumes one, or one for each jug if the kind says so; blank is "anything"
 */

export const MAX_JUGS = 26;
const MAX_VOLUME = 10n ** 18n;
const MAX_TOTAL = 4n * MAX_VOLUME;

export class BadValue extends Error {
  /**
   * @param {string} message
   * @param {string} [field] the id of the form's field that holds the value
   */
  constructor(message, field) {
    super(message);
    this.field = field;
  }
}

/** @param {string} text */
export const quote = (text) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

/**
 * @param {string} text
 * @param {string} name
 * @param {string} field
 * @param {bigint} limit
 */
function readVolume(text, name, field, limit) {
  if (!text.trim()) throw new BadValue(`${name} is missing.`, field);
  const volume = parseWhole(text);
  if (volume === undefined) {
    throw new BadValue(`${name} must be a whole number, 0 or more, not ${quote(text)}.`, field);
  }
  if (volume > limit) throw new BadValue(`${name} can be at most ${format(limit)}.`, field);
  return volume;
}

/** @param {Draft} draft */
function readGoal({ kind, volumes: texts }) {
  if (!isPerJug(kind)) {
    const limit = kind === "total" ? MAX_TOTAL : MAX_VOLUME;
    return { kind, volumes: [readVolume(texts[0], "The goal", "volume", limit)] };
  }
  if (!texts.join("").trim()) throw new BadValue("Give at least one jug a goal.", "goal-0");
  const volumes = texts.map((text, jug) =>
    text.trim()
      ? readVolume(text, `Jug ${letter(jug)}’s goal`, `goal-${jug}`, MAX_VOLUME)
      : undefined,
  );
  return { kind, volumes };
}

/**
 * @param {Draft} draft
 * @returns {Puzzle}
 * @throws {BadValue}
 */
export function readDraft(draft) {
  const capacities = draft.capacities.map((text, jug) =>
    readVolume(text, `Jug ${letter(jug)}’s size`, `size-${jug}`, MAX_VOLUME),
  );
  if (sum(capacities) > MAX_TOTAL) {
    throw new BadValue(`The sizes can add up to at most ${format(MAX_TOTAL)}.`, "size-0");
  }
  const start = draft.start.map((text, jug) =>
    readVolume(text.trim() || "0", `Jug ${letter(jug)}’s start`, `start-${jug}`, capacities[jug]),
  );
  return { capacities, start, tap: draft.tap, drain: draft.drain, goal: readGoal(draft) };
}

/** @type {(puzzle: Puzzle) => Draft} */
export const draftOf = ({ capacities, start, tap, drain, goal }) => ({
  capacities: capacities.map(String),
  start: start.map(String),
  tap,
  drain,
  kind: goal.kind,
  volumes: goal.volumes.map((volume) => `${volume ?? ""}`),
});
