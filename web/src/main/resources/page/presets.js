// Puzzles to choose from: famous ones, and new ones by difficulty.
import { draftAt, FIRST_PUZZLE } from "./address.js";
import { generate } from "./api.js";
import { button, html, part } from "./dom.js";
import { readDraft } from "./draft.js";
import { latest } from "./latest.js";
import { attend, notify } from "./notice.js";

/** @import { Difficulty } from "./api.js" */
/** @import { Puzzle } from "./puzzle.js" */

const POUR_ONLY = "tap=no&drain=no";

const FAMOUS = [
  ["Die Hard", "3 and 5", FIRST_PUZZLE],
  ["Pólya’s pails", "4 and 9", "?jugs=4,9&target=6"],
  ["Halve the wine", "8, 5 and 3", `?jugs=8,5,3&start=8,0,0&${POUR_ONLY}&volumes=4,4,_`],
  ["Share the oil", "10, 7 and 3", `?jugs=10,7,3&start=10,0,0&${POUR_ONLY}&volumes=5,5,_`],
  [
    "Three thieves",
    "24, 13, 11 and 5",
    `?jugs=24,13,11,5&start=24,0,0,0&${POUR_ONLY}&volumes=8,8,8,_`,
  ],
  ["Two oceans", "18 digits each", "?jugs=420196140727489673,679891637638612258&target=10^17"],
];

/** @type {Record<string, Difficulty>} */
const DIFFICULTIES = {
  Easy: { jugCount: 2, maxCapacity: 9, minSteps: 4, maxSteps: 6 },
  Medium: { jugCount: 2, maxCapacity: 13, minSteps: 8, maxSteps: 10 },
  Hard: { jugCount: 3, pourOnly: true, maxCapacity: 24, minSteps: 11, maxSteps: 15 },
  Fiendish: { jugCount: 3, maxCapacity: 60, minSteps: 16, maxSteps: 30 },
};

const nextRequest = latest();

/** Drops a new puzzle that is still on its way, because the visitor has moved on. */
export function cancelNewPuzzle() {
  nextRequest();
  notify(part("new-notice"));
}

/** @param {(puzzle: Puzzle) => void} onPuzzle */
export function startPresets(onPuzzle) {
  /** @param {Difficulty} difficulty */
  async function makePuzzle(difficulty) {
    const signal = nextRequest();
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const puzzle = await attend(generate(difficulty, seed, signal), {
      slot: part("new-notice"),
      busy: { title: "Making a puzzle…" },
      retry: () => makePuzzle(difficulty),
      signal,
    });
    if (puzzle) onPuzzle(puzzle);
  }

  for (const [name, jugs, address] of FAMOUS) {
    const choose = () => onPuzzle(readDraft(draftAt(address)));
    part("famous").append(button({}, choose, name, " ", html("small", {}, jugs)));
  }
  for (const [name, difficulty] of Object.entries(DIFFICULTIES)) {
    part("difficulties").append(button({}, () => makePuzzle(difficulty), name));
  }
}
