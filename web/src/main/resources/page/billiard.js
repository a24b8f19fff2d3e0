// A plan as a path in the plane of two jugs' levels. With the axes at 60°, a pour leaves the rim at
// the angle at which a fill or an emptying met it, like a ball on a billiard table.
import { html, set, svg } from "./dom.js";
import { clip, mixPoints, points } from "./geometry.js";
import { format, max, share, sum } from "./numbers.js";
import { letter } from "./puzzle.js";

/** @import { Moment } from "./bench.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Puzzle, Step } from "./puzzle.js" */

const WIDTH = 360;
const PADDING = 30;
/** A side that is shorter than this share of the other is stretched, to stay legible. */
const LEAST_SIDE = 0.3;
const MOST_GRID_LINES = 30;
const MOST_NUMBERED_STEPS = 20;

/**
 * Whether two levels tell the whole state.
 * @param {Puzzle} puzzle
 */
export const hasBilliard = ({ capacities, tap, drain }) =>
  capacities.every(Boolean) &&
  (capacities.length === 2 || (capacities.length === 3 && !tap && !drain));

export class Billiard {
  #puzzle;
  #across;
  #up;
  #sides;
  #ahead = svg("polyline", { class: "path ahead" });
  #behind = svg("polyline", { class: "path" });
  #stops = svg("g");
  #ball = svg("circle", { class: "ball", r: 11 });
  #ballNumber = svg("text", { class: "ball-number" });
  #caption = html("figcaption");
  /** @type {Step[]} */
  #steps = [];

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    const { capacities } = puzzle;
    // The two smallest jugs are the axes. A third one holds the rest of the water.
    const bySize = capacities.map((_, jug) => jug);
    bySize.sort((a, b) => Number(capacities[a] - capacities[b]));
    const [up, across, store] = bySize;
    const ratio = Math.max(LEAST_SIDE, share(capacities[up], capacities[across]));
    const base = (WIDTH - 2 * PADDING) / (1 + ratio / 2);
    this.#puzzle = puzzle;
    this.#across = across;
    this.#up = up;
    this.#sides = { base, slant: base * ratio };

    const top = this.#project([0, Number(capacities[up])])[1] - PADDING;
    const label = `The path of the levels, with jug ${letter(across)} across and jug ${letter(up)} up`;
    const picture = svg(
      "svg",
      { viewBox: `0 ${top} ${WIDTH} ${46 - top}`, role: "img", "aria-label": label },
      ...this.#table(store),
      ...this.#axes(),
      this.#ahead,
      this.#behind,
      this.#stops,
      this.#ball,
      this.#ballNumber,
    );
    this.element = html("figure", { class: "billiard" }, picture, this.#caption);
  }

  get #extent() {
    return [this.#across, this.#up].map((jug) => Number(this.#puzzle.capacities[jug]));
  }

  /** @type {(levels: Point) => Point} */
  #project([x, y]) {
    const [width, height] = this.#extent;
    const slant = (y / height) * this.#sides.slant;
    return [PADDING + (x / width) * this.#sides.base + slant / 2, (-slant * Math.sqrt(3)) / 2];
  }

  /** @param {bigint[]} levels */
  #place(levels) {
    return this.#project([Number(levels[this.#across]), Number(levels[this.#up])]);
  }

  /** @param {number | undefined} store */
  #table(store) {
    const [width, height] = this.#extent;
    const total = Number(sum(this.#puzzle.start));
    /** @type {(polygon: Point[]) => string} */
    const possible = (polygon) => {
      if (store !== undefined) {
        const least = total - Number(this.#puzzle.capacities[store]);
        polygon = clip(polygon, ([x, y]) => total - x - y);
        polygon = clip(polygon, ([x, y]) => x + y - least);
      }
      return points(polygon.map((point) => this.#project(point)));
    };
    /** @type {(x1: number, y1: number, x2: number, y2: number) => Point[]} */
    // prettier-ignore
    const line = (x1, y1, x2, y2) => [[x1, y1], [x2, y2]];

    const grid = [];
    for (let i = 1; width <= MOST_GRID_LINES && i < width + height; i++) {
      const [x, y] = [Math.min(i, width), Math.min(i, height)];
      grid.push(line(x, i - x, i - y, y));
      if (i < width) grid.push(line(i, 0, i, height));
      if (i < height) grid.push(line(0, i, width, i));
    }
    const corners = [...line(0, 0, width, 0), ...line(width, height, 0, height)];
    const whole = points(corners.map((corner) => this.#project(corner)));
    return [
      svg("polygon", { class: "outside", points: whole }),
      svg("polygon", { class: "table", points: possible(corners) }),
      ...grid.map((ends) => svg("polyline", { class: "grid", points: possible(ends) })),
    ];
  }

  #axes() {
    const [width, height] = this.#extent;
    /** @type {(levels: Point, dx: number, dy: number, text: string, kind: string) => SVGElement} */
    const label = (levels, dx, dy, text, kind) => {
      const [x, y] = this.#project(levels);
      return svg("text", { class: kind, x: x + dx, y: y + dy }, text);
    };
    const labels = [
      label([width / 2, 0], 0, 39, letter(this.#across), "axis-name"),
      label([0, height / 2], -40, -12, letter(this.#up), "axis-name"),
    ];
    const largest = max([this.#across, this.#up].map((jug) => this.#puzzle.capacities[jug]));
    /** @param {number} end */
    const marks = (end) => (largest <= 12n ? [...Array(end + 1).keys()] : [0, end]);
    /** @param {number} level */
    const name = (level) => (level > 999 ? "full" : `${level}`);
    for (const x of marks(width)) labels.push(label([x, 0], -4, 21, name(x), "axis"));
    for (const y of marks(height).slice(1)) labels.push(label([0, y], -22, 0, name(y), "axis"));
    return labels;
  }

  /**
   * @param {Step[]} steps the stretch of the path to draw
   * @param {boolean} isWhole
   */
  setPath(steps, isWhole) {
    this.#steps = steps;
    const numbered = isWhole && steps.length <= MOST_NUMBERED_STEPS + 1;
    const stops = (numbered ? steps : []).flatMap(({ number, levels }) => {
      const [x, y] = this.#place(levels);
      const stop = svg("circle", { class: "stop", cx: x, cy: y, r: 8.5 });
      return [stop, svg("text", { class: "stop-number", x, y }, `${number}`)];
    });
    this.#stops.replaceChildren(...stops);
    set(this.#ball, { r: numbered ? 11 : 6 });
    set(this.#ahead, { points: points(steps.map(({ levels }) => this.#place(levels))) });
    const [first, last] = [steps[0], steps[steps.length - 1]].map(({ number }) => format(number));
    this.#caption.textContent = isWhole
      ? "Each point is a pair of levels. The steps bounce like a billiard ball."
      : `The path of steps ${first} to ${last}.`;
  }

  /**
   * @param {Moment} moment
   * @param {bigint} number the step that the moment leads to
   */
  draw({ from, to, move, flow }, number) {
    const ball = mixPoints(this.#place(from), this.#place(to), move ? flow : 1);
    const passed = this.#steps.filter((step) => step.number < number);
    set(this.#behind, {
      points: points([...passed.map(({ levels }) => this.#place(levels)), ball]),
    });
    set(this.#ball, { cx: ball[0], cy: ball[1] });
    const numbered = this.#stops.hasChildNodes() && (flow === 1 || !move);
    set(this.#ballNumber, { x: ball[0], y: ball[1] }).textContent = numbered ? `${number}` : "";
  }
}
