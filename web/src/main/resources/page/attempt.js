// The view in which the visitor makes the moves. They take effect at once; the server judges them.
import { verify } from "./api.js";
import { button, enable, html, onKeys, part, set } from "./dom.js";
import { judge } from "./judge.js";
import { latest } from "./latest.js";
import { attend, notify } from "./notice.js";
import { listSteps, markCurrent } from "./pictures.js";
import { apply, letter, startOf } from "./puzzle.js";
import { Scene } from "./scene.js";
import { count, describe } from "./words.js";

/** @import { Visit } from "./main.js" */
/** @import { Move, Puzzle, Step } from "./puzzle.js" */

const MOST_LISTED = 24;
/** In milliseconds: brisk, so that a player does not wait for it. */
const MOVE_TIME = 900;

/**
 * Keeps the moves while the visitor looks at another view of the same puzzle.
 * @type {WeakMap<Puzzle, Step[]>}
 */
const attempts = new WeakMap();

/** @param {Visit} visit */
export function openAttempt({ puzzle, signal }) {
  new Attempt(puzzle, signal).open();
}

class Attempt {
  #puzzle;
  #signal;
  #scene;
  #steps;
  #nextCheck;
  /** @type {HTMLButtonElement[]} */
  #handles = [];
  /** @type {number | undefined} The jug that has been picked up. */
  #held;

  /**
   * @param {Puzzle} puzzle
   * @param {AbortSignal} signal
   */
  constructor(puzzle, signal) {
    this.#puzzle = puzzle;
    this.#signal = signal;
    this.#scene = new Scene(part("scene"), puzzle, MOVE_TIME, signal);
    this.#steps = attempts.get(puzzle) ?? [startOf(puzzle)];
    this.#nextCheck = latest(signal);
    attempts.set(puzzle, this.#steps);
  }

  get #last() {
    return this.#steps[this.#steps.length - 1];
  }

  open() {
    const { tap, drain } = this.#puzzle;
    const undo = () => this.#rewind(this.#last.number - 1n);
    const hint = () => this.#check(true);
    /** @type {Record<string, () => void>} */
    const keys = { u: undo, h: hint, escape: () => this.#hold(undefined) };
    if (tap) keys.f = () => this.#held === undefined || this.#make({ destination: this.#held });
    if (drain) keys.e = () => this.#held === undefined || this.#make({ source: this.#held });

    this.#scene.bench.columns.forEach((column, jug) => {
      /** @type {(verb: string, move: Move) => HTMLElement} */
      const action = (verb, move) =>
        button({ "aria-label": `${verb} ${letter(jug)}` }, () => this.#make(move), verb);
      const fill = tap ? action("Fill", { destination: jug }) : "";
      const empty = drain ? action("Empty", { source: jug }) : "";
      keys[jug + 1] = () => this.#choose(jug);
      this.#handles.push(button({ class: "handle" }, keys[jug + 1]));
      column.append(this.#handles[jug], html("div", { class: "jug-actions" }, fill, empty));
    });
    onKeys(keys, this.#signal);
    part("undo").onclick = undo;
    part("restart").onclick = () => this.#rewind(0n);
    part("hint").onclick = hint;
    part("fill-key").hidden = !tap;
    part("empty-key").hidden = !drain;
    this.#update(false);
  }

  /** @param {number} jug */
  #choose(jug) {
    if (this.#held === undefined) this.#hold(jug);
    else if (this.#held === jug) this.#hold(undefined);
    else this.#make({ source: this.#held, destination: jug });
  }

  /** @param {number | undefined} held */
  #hold(held) {
    this.#held = held;
    this.#handles.forEach((handle, jug) => {
      let label = `Pick up ${letter(jug)}`;
      if (held === jug) label = `Put down ${letter(jug)}`;
      else if (held !== undefined) label = `Pour ${letter(held)} into ${letter(jug)}`;
      set(handle, { "aria-label": label }).classList.toggle("held", held === jug);
    });
    part("prompt").textContent =
      held === undefined
        ? "To pour, choose one jug and then another."
        : `Now choose the jug to pour ${letter(held)} into.`;
  }

  /** @param {Move} move */
  #make(move) {
    const step = apply(this.#puzzle, this.#last, move);
    if (step) {
      this.#steps.push(step);
      return this.#update();
    }
    this.#hold(undefined);
    const { source, destination = 0 } = move;
    const isEmpty = source !== undefined && this.#last.levels[source] === 0n;
    const reason = isEmpty ? `${letter(source)} is empty` : `${letter(destination)} is full`;
    part("prompt").textContent = `${reason}, so that would move no water.`;
  }

  /** @param {bigint} number the step to go back to */
  #rewind(number) {
    if (number < 0n || number === this.#last.number) return;
    this.#steps.length = Number(number) + 1;
    this.#update();
  }

  #update(animated = true) {
    const last = this.#last;
    const listed = this.#steps.slice(-MOST_LISTED);
    this.#hold(undefined);
    listSteps(part("steps"), this.#puzzle, listed, (step) => this.#rewind(step.number));
    markCurrent(part("steps"), last.number - listed[0].number);
    part("move").textContent = last.number ? count(last.number, "step") : "Your move";
    part("narration").textContent = describe(last);
    enable(part("undo"), last.number > 0n);
    enable(part("restart"), last.number > 0n);
    this.#scene.billiard?.setPath([...this.#steps], true);
    this.#scene.show(last, animated);
    if (last.number) return this.#check(false);
    this.#nextCheck();
    notify(part("view-notice"));
  }

  /** @param {boolean} withHint */
  async #check(withHint) {
    const signal = this.#nextCheck();
    const slot = part("view-notice");
    const moves = this.#steps.flatMap((step) => step.move ?? []);
    const verdict = await attend(verify(this.#puzzle, moves, signal), {
      slot,
      busy: { title: withHint ? "Looking for a hint…" : "Checking your moves…" },
      retry: () => this.#check(withHint),
      signal,
    });
    if (verdict) notify(slot, judge(verdict, this.#last.number, withHint));
  }
}
