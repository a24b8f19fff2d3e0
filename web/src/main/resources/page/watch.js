// The view that plays a plan.
import { addressOf, stepAt } from "./address.js";
import { enable, find, onKeys, part, set } from "./dom.js";
import { latest } from "./latest.js";
import { attend, notify } from "./notice.js";
import { format, max, min, parseWhole } from "./numbers.js";
import { listSteps, markCurrent } from "./pictures.js";
import { Scene } from "./scene.js";
import { describe, instruction } from "./words.js";

/** @import { Visit } from "./main.js" */
/** @import { Plan } from "./plan.js" */

/** A slider counts in Numbers, so a longer plan is spread over this many notches. */
const MOST_NOTCHES = 1000n;
// Durations are in milliseconds.
const MOVE_TIME = 1500;
/** Sets the pace of playing when motion is reduced, and moves take no time. */
const LEAST_STEP_TIME = 1200;
/** Browsers limit how often the address may change. */
const ADDRESS_DELAY = 200;

/** @param {Visit} visit */
export async function openWatch({ puzzle, solution, signal }) {
  const scene = new Scene(part("scene"), puzzle, MOVE_TIME, signal);
  const plan = await solution;
  if (plan && !signal.aborted) new Player(plan, scene, signal).open(stepAt(location.search));
}

class Player {
  #plan;
  #scene;
  #signal;
  #nextSeek;
  #notches;
  #slider = find("slider", HTMLInputElement);
  #field = find("step", HTMLInputElement);
  /** The step last asked for, which may still be on its way. */
  #wanted = 0n;
  /** @type {bigint | undefined} */
  #listedFrom;
  #playing = false;

  /**
   * @param {Plan} plan
   * @param {Scene} scene
   * @param {AbortSignal} signal
   */
  constructor(plan, scene, signal) {
    this.#plan = plan;
    this.#scene = scene;
    this.#signal = signal;
    this.#nextSeek = latest(signal);
    this.#notches = max([1n, min([plan.stepCount, MOST_NOTCHES])]);
  }

  open(step = this.#plan.stepCount) {
    const { stepCount, opening, isShort } = this.#plan;
    const back = () => this.#jump(this.#wanted - 1n);
    const forward = () => this.#jump(this.#wanted + 1n);
    part("back").onclick = back;
    part("forward").onclick = forward;
    part("play").onclick = () => (this.#playing ? this.#setPlaying(false) : this.#play());
    onKeys({ arrowleft: back, arrowright: forward }, this.#signal);
    this.#slider.max = `${this.#notches}`;
    this.#slider.oninput = () =>
      this.#jump((BigInt(this.#slider.value) * stepCount) / this.#notches);
    this.#field.onfocus = () => this.#setPlaying(false);
    this.#field.onchange = () => this.#jumpToTyped();
    this.#field.style.setProperty("--digits", `${format(stepCount).length}`);
    part("step-count").textContent = `of ${format(stepCount)}`;
    part("player").hidden = false;
    if (isShort) this.#scene.billiard?.setPath(opening, true);
    this.#seek(step, false);
  }

  #jumpToTyped() {
    const number = parseWhole(this.#field.value);
    if (number !== undefined && number <= this.#plan.stepCount) return this.#jump(number);
    this.#setPlaying(false);
    const text = `Give a whole number from 0 to ${format(this.#plan.stepCount)}.`;
    notify(part("view-notice"), { tone: "error", title: "There is no such step.", text });
  }

  /** @param {bigint} number */
  #jump(number) {
    this.#setPlaying(false);
    this.#seek(number);
  }

  async #play() {
    this.#setPlaying(true);
    const { stepCount } = this.#plan;
    let goesOn = true;
    if (this.#wanted === stepCount) goesOn = await this.#seek(0n, true, LEAST_STEP_TIME / 2);
    while (goesOn && this.#playing && this.#wanted < stepCount) {
      goesOn = await this.#seek(this.#wanted + 1n, true, LEAST_STEP_TIME);
    }
    if (goesOn) this.#setPlaying(false);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#playing = playing;
    set(part("play"), { "aria-label": playing ? "Pause" : "Play" });
    part("play").classList.toggle("playing", playing);
  }

  /**
   * Goes to the step that is nearest to a number, and stays for at least `stay` milliseconds.
   * @param {bigint} number
   * @returns {Promise<boolean>} false if it failed, or another step was asked for meanwhile
   */
  async #seek(number, animated = true, stay = 0) {
    const { puzzle, stepCount, isShort } = this.#plan;
    const signal = this.#nextSeek();
    const wanted = (this.#wanted = max([0n, min([number, stepCount])]));
    this.#showPosition(signal);
    const found = await attend(this.#plan.seek(wanted, signal), {
      slot: part("view-notice"),
      busy: { title: "Finding that step…" },
      retry: () => this.#jump(wanted),
      signal,
    });
    if (!found) {
      if (!signal.aborted) this.#setPlaying(false);
      return false;
    }

    const { step, page } = found;
    if (this.#listedFrom !== page[0].number) {
      this.#listedFrom = page[0].number;
      listSteps(part("steps"), puzzle, page, (chosen) => this.#jump(chosen.number));
      if (!isShort) this.#scene.billiard?.setPath(page, false);
    }
    markCurrent(part("steps"), wanted - page[0].number);
    part("move").textContent = instruction(step.move);
    part("reached").hidden = wanted < stepCount;
    part("narration").textContent = describe(step);
    this.#scene.bench.reveal(step.move);
    const stayed = new Promise((resolve) => setTimeout(resolve, stay));
    await Promise.all([this.#scene.show(step, animated), stayed]);
    return !signal.aborted;
  }

  /** @param {AbortSignal} signal */
  #showPosition(signal) {
    const { puzzle, stepCount } = this.#plan;
    const wanted = this.#wanted;
    // Rounding up undoes the rounding down from notch to step, so the thumb stays under the finger.
    const notch = stepCount && (wanted * this.#notches + stepCount - 1n) / stepCount;
    this.#slider.value = `${notch}`;
    this.#slider.style.setProperty("--done", `${(100n * notch) / this.#notches}%`);
    set(this.#slider, { "aria-valuetext": `Step ${format(wanted)} of ${format(stepCount)}` });
    this.#field.value = format(wanted);
    enable(part("back"), wanted > 0n);
    enable(part("forward"), wanted < stepCount);

    const address = addressOf(puzzle, "watch", wanted < stepCount ? wanted : undefined);
    setTimeout(() => signal.aborted || history.replaceState(null, "", address), ADDRESS_DELAY);
  }
}
