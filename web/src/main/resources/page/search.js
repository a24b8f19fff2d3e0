// Solves the puzzle on show, and says under the heading how that goes.
import { solve } from "./api.js";
import { part } from "./dom.js";
import { latest } from "./latest.js";
import { attend, notify } from "./notice.js";
import { BATCH, Plan } from "./plan.js";
import { count } from "./words.js";

/** @import { Puzzle } from "./puzzle.js" */

const nextSearch = latest();

/** Cancels the last search, and takes its answer off the screen. */
export function cancelSearch() {
  nextSearch();
  notify(part("notice"));
  part("verdict").replaceChildren();
}

/**
 * @param {Puzzle} puzzle
 * @param {() => void} retry
 * @returns {Promise<Plan | undefined>} unset if there is no plan to show
 */
export async function search(puzzle, retry) {
  cancelSearch();
  const signal = nextSearch();
  const slot = part("notice");
  const stop = () => {
    cancelSearch();
    const action = { label: "Search again", run: retry };
    notify(slot, { tone: "plain", title: "You stopped the search.", action });
  };
  const action = { label: "Stop", run: stop };
  const answer = await attend(solve(puzzle, BATCH, signal), {
    slot,
    busy: { title: "Searching…", text: "A large puzzle can take a while.", action },
    tooLarge: "Too large to search, though it may have a solution.",
    retry,
    signal,
  });
  if (!answer) return undefined;
  if (answer.stepCount === undefined) {
    notify(slot, { tone: "warning", title: "No solution.", text: answer.explanation });
    return undefined;
  }
  part("verdict").textContent = `The best plan has ${count(answer.stepCount, "step")}`;
  return new Plan(puzzle, answer.stepCount, answer.steps);
}
