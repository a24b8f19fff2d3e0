// Steps as small pictures, for the screen and for paper.
import { button, html, set, svg } from "./dom.js";
import { Jug } from "./jug.js";
import { format, max, share } from "./numbers.js";
import { letter } from "./puzzle.js";
import { describe, instruction } from "./words.js";

/** @import { Puzzle, Step } from "./puzzle.js" */

const COLUMN = 30;
const TALLEST = 44;
const FLOOR = TALLEST + 4;
/** Larger levels do not fit under a jug, and are listed instead. */
const MOST_UNDER_JUG = 999n;

/**
 * @param {Puzzle} puzzle
 * @param {bigint[]} [levels] unset leaves the jugs blank
 */
export function jugsPicture(puzzle, levels) {
  const { capacities } = puzzle;
  const fits = max(capacities) <= MOST_UNDER_JUG;
  const [width, height] = [COLUMN * capacities.length, FLOOR + (fits ? 17 : 2)];
  const picture = svg("svg", { viewBox: `0 0 ${width} ${height}`, width, height });
  const figure = html("span", { class: "small-jugs" }, picture);
  capacities.forEach((capacity, index) => {
    const x = COLUMN * (index + 0.5);
    const jug = new Jug(puzzle, index, { foot: [x, FLOOR], width: 21, tallest: TALLEST });
    picture.append(jug.draw(share(levels?.[index] ?? 0n, capacity)).element);
    picture.append(svg("text", { class: "name", x, y: FLOOR - jug.height - 6 }, letter(index)));
    if (!levels) return;
    if (fits) picture.append(svg("text", { x, y: FLOOR + 10 }, format(levels[index])));
    else figure.append(html("small", {}, `${letter(index)} ${format(levels[index])}`));
  });
  return figure;
}

/**
 * @param {Puzzle} puzzle
 * @param {Step} step
 */
export const stepPicture = (puzzle, { number, move, levels }) => [
  html("span", { class: "step-number" }, move ? format(number) : ""),
  jugsPicture(puzzle, levels),
  html("span", { class: "instruction" }, instruction(move)),
];

/**
 * Makes a list's cells wide enough for the puzzle's pictures.
 * @param {HTMLElement} list
 * @param {Puzzle} puzzle
 */
export function fitPictures(list, { capacities }) {
  const digits = max(capacities) > MOST_UNDER_JUG ? format(max(capacities)).length : 0;
  const width = Math.max(COLUMN * capacities.length + 30, 6 * digits + 20, 104);
  list.style.setProperty("--picture", `${width}px`);
}

/**
 * Fills a list with steps that can be chosen.
 * @param {HTMLElement} list
 * @param {Puzzle} puzzle
 * @param {Step[]} steps
 * @param {(step: Step) => void} onChoose
 */
export function listSteps(list, puzzle, steps, onChoose) {
  const hadFocus = list.contains(document.activeElement);
  fitPictures(list, puzzle);
  const items = steps.map((step) => {
    const picture = stepPicture(puzzle, step).map((node) => set(node, { "aria-hidden": "true" }));
    const words = html("span", { class: "unseen" }, describe(step));
    const choice = button({}, () => onChoose(step), ...picture, words);
    return html("li", {}, choice);
  });
  list.replaceChildren(...items);
  if (hadFocus) list.focus();
}

/**
 * @param {HTMLElement} list
 * @param {bigint} index
 */
export function markCurrent(list, index) {
  list.querySelectorAll("button").forEach((item, i) => {
    item.setAttribute("aria-current", BigInt(i) === index ? "step" : "false");
  });
}
