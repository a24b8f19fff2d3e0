// The jugs and the billiard diagram, moving together from step to step.
import { Bench } from "./bench.js";
import { Billiard, hasBilliard } from "./billiard.js";
import { html, onWidth } from "./dom.js";
import { latest } from "./latest.js";
import { startOf } from "./puzzle.js";

/** @import { Moment } from "./bench.js" */
/** @import { Puzzle, Step } from "./puzzle.js" */

/** In milliseconds. */
const JUMP_TIME = 220;
/** The share of a move spent on carrying the jug there, and again on carrying it back. */
const CARRYING = 0.26;

/** @param {number} fraction */
function ease(fraction) {
  const x = Math.max(0, Math.min(1, fraction));
  return x * x * (3 - 2 * x);
}

/** @type {(before: Step, after: Step, time: number) => Moment} */
const during = (before, after, time) => ({
  from: before.levels,
  to: after.levels,
  move: after.move,
  reach: ease(Math.min(time, 1 - time) / CARRYING),
  flow: ease((time - CARRYING) / (1 - 2 * CARRYING)),
});

export class Scene {
  #step;
  #nextAnimation;
  #moveTime;

  /**
   * @param {HTMLElement} slot
   * @param {Puzzle} puzzle
   * @param {number} moveTime how many milliseconds a move takes
   * @param {AbortSignal} signal
   */
  constructor(slot, puzzle, moveTime, signal) {
    this.#moveTime = moveTime;
    this.#step = startOf(puzzle);
    this.#nextAnimation = latest(signal);
    this.bench = new Bench(puzzle);
    this.billiard = hasBilliard(puzzle) ? new Billiard(puzzle) : undefined;
    this.billiard?.setPath([this.#step], true);
    const holder = html("div", {}, this.bench.element);
    slot.replaceChildren(holder, this.billiard?.element ?? "");
    /** @param {number} width */
    const layOut = (width) => {
      this.bench.layOut(width);
      this.#rest();
    };
    onWidth(holder, layOut, signal);
  }

  /**
   * Goes to a step. The next one is acted out, and the previous one is acted out backwards.
   * @param {Step} step
   */
  async show(step, animated = true) {
    const signal = this.#nextAnimation();
    const before = this.#step;
    const distance = step.number - before.number;
    this.#step = step;
    if (animated && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      const duration = distance === 1n || distance === -1n ? this.#moveTime : JUMP_TIME;
      const began = performance.now();
      for (
        let time = 0;
        time < 1 && !signal.aborted;
        time = (performance.now() - began) / duration
      ) {
        if (distance === 1n) this.#draw(during(before, step, time), step.number);
        else if (distance === -1n) this.#draw(during(step, before, 1 - time), before.number);
        else this.#draw({ from: before.levels, to: step.levels, reach: 0, flow: ease(time) });
        await new Promise(requestAnimationFrame);
      }
    }
    if (!signal.aborted) this.#rest();
  }

  #rest() {
    const { levels } = this.#step;
    this.#draw({ from: levels, to: levels, reach: 0, flow: 1 });
  }

  /** @param {Moment} moment */
  #draw(moment, number = this.#step.number) {
    this.bench.draw(moment);
    this.billiard?.draw(moment, number);
  }
}
