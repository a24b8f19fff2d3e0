// The address holds the puzzle, the view and the step: ?jugs=3,5&target=4&view=try
import { BadValue, draftOf, MAX_JUGS, quote } from "./draft.js";
import { parseWhole } from "./numbers.js";
import { GOAL_KINDS, isPerJug } from "./puzzle.js";

/** @import { Draft } from "./draft.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @typedef {"watch" | "try" | "explore"} View */

export const FIRST_PUZZLE = "?jugs=3,5&target=4";
/** @type {View[]} */
export const VIEWS = ["watch", "try", "explore"];
/** Stands for a jug that may end with anything. */
const ANYTHING = "_";

/** @param {string} query */
const parameters = (query) => new URLSearchParams(query.toLowerCase());

/** @param {string} text */
const split = (text) => text.split(/[,;]/).map((item) => (item.trim() === ANYTHING ? "" : item));

/**
 * @param {string} query
 * @returns {Draft}
 * @throws {BadValue} for what the form could not show
 */
export function draftAt(query) {
  const given = parameters(query);
  const keys = ["jugs", "start", "tap", "drain", ...GOAL_KINDS];
  if (!keys.some((key) => given.has(key))) return draftAt(FIRST_PUZZLE);
  const repeated = keys.find((key) => given.getAll(key).length > 1);
  if (repeated) throw new BadValue(`The address gives “${repeated}” more than once.`);

  const capacities = split(given.get("jugs") ?? "");
  if (capacities.length > MAX_JUGS) throw new BadValue(`There can be at most ${MAX_JUGS} jugs.`);

  /** @param {string} key */
  function perJug(key) {
    const text = given.get(key);
    const items = text === null ? capacities.map(() => "") : split(text);
    if (items.length === capacities.length) return items;
    throw new BadValue(`The address must give “${key}” one value for each jug.`);
  }

  /** @param {string} key */
  function yesOrNo(key) {
    const text = given.get(key) ?? "yes";
    if (["yes", "true", "1"].includes(text)) return true;
    if (["no", "false", "0"].includes(text)) return false;
    throw new BadValue(`In the address, “${key}” must be yes or no, not ${quote(text)}.`);
  }

  const [kind = "target", rival] = GOAL_KINDS.filter((key) => given.has(key));
  if (rival) throw new BadValue(`The address has two goals, “${kind}” and “${rival}”.`);
  const volumes = isPerJug(kind) ? perJug(kind) : [given.get(kind) ?? ""];
  const [tap, drain] = [yesOrNo("tap"), yesOrNo("drain")];
  return { capacities, start: perJug("start"), tap, drain, kind, volumes };
}

/** @param {string} query */
export const viewAt = (query) =>
  VIEWS.find((view) => view === parameters(query).get("view")) ?? "watch";

/** @param {string} query */
export const stepAt = (query) => parseWhole(parameters(query).get("step") ?? "");

/**
 * @param {Puzzle} puzzle
 * @param {View} view
 * @param {bigint} [step]
 */
export function addressOf(puzzle, view = "watch", step) {
  const { capacities, start, kind, volumes } = draftOf(puzzle);
  const parts = [
    `jugs=${capacities}`,
    puzzle.start.some(Boolean) && `start=${start}`,
    !puzzle.tap && "tap=no",
    !puzzle.drain && "drain=no",
    `${kind}=${volumes.map((volume) => volume || ANYTHING)}`,
    view !== "watch" && `view=${view}`,
    step !== undefined && `step=${step}`,
  ];
  return `?${parts.filter(Boolean).join("&")}`;
}
