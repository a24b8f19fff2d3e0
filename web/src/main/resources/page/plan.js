import { stepsFrom } from "./api.js";
import { startOf } from "./puzzle.js";

/** @import { Puzzle, Step } from "./puzzle.js" */

/** How many steps are shown together. */
const PAGE = 24;
/** How many steps are fetched together: a whole number of pages, with the start as step 0. */
export const BATCH = 20 * PAGE;

/** A plan of any length. It holds its first steps and the last batch that was asked for. */
export class Plan {
  /** @type {Step[]} */
  #recent = [];

  /**
   * @param {Puzzle} puzzle
   * @param {bigint} stepCount
   * @param {Step[]} steps from step 1, and enough to fill the first batch
   */
  constructor(puzzle, stepCount, steps) {
    this.puzzle = puzzle;
    this.stepCount = stepCount;
    this.opening = [startOf(puzzle), ...steps].slice(0, BATCH);
  }

  /** Whether `opening` is the whole plan. */
  get isShort() {
    return this.stepCount < BATCH;
  }

  /**
   * A step, and the page of steps that it is on.
   * @param {bigint} number
   * @param {AbortSignal} signal
   */
  async seek(number, signal) {
    const index = Number(number % BigInt(BATCH));
    const first = number - BigInt(index);
    if (first > 0n && this.#recent[0]?.number !== first) {
      this.#recent = await stepsFrom(this.puzzle, first, BATCH, signal);
    }
    const batch = first > 0n ? this.#recent : this.opening;
    const pageStart = index - (index % PAGE);
    return { step: batch[index], page: batch.slice(pageStart, pageStart + PAGE) };
  }
}
