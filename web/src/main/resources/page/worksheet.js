// What is printed in place of the views.
import { html, part } from "./dom.js";
import { format } from "./numbers.js";
import { fitPictures, jugsPicture, stepPicture } from "./pictures.js";
import { letter } from "./puzzle.js";

/** @import { Plan } from "./plan.js" */
/** @import { Puzzle } from "./puzzle.js" */

const MOST_STEPS = 60;

/**
 * @param {Puzzle} puzzle
 * @param {Plan | undefined} plan
 * @param {boolean} blank leaves the steps for a pupil to fill in
 */
export function fillWorksheet(puzzle, plan, blank) {
  const sizes = puzzle.capacities.map((capacity, jug) =>
    html("li", {}, html("b", {}, `Jug ${letter(jug)}`), ` can hold ${format(capacity)}`),
  );
  const steps = html("ol", { class: "steps" });
  fitPictures(steps, puzzle);
  for (const step of plan?.opening.slice(1, 1 + MOST_STEPS) ?? []) {
    const [number, ...answer] = stepPicture(puzzle, step);
    const gaps = [jugsPicture(puzzle), html("span", { class: "gap" })];
    steps.append(html("li", {}, number, ...(blank ? gaps : answer)));
  }
  const cut = plan && plan.stepCount > MOST_STEPS;
  const task = blank ? "Shade the water after each step, and name the move" : "The steps";
  part("worksheet").replaceChildren(
    html("div", { class: "given" }, jugsPicture(puzzle, puzzle.start), html("ul", {}, ...sizes)),
    steps.hasChildNodes() ? html("h2", {}, task) : "",
    steps,
    cut
      ? html("p", {}, `These are the first ${MOST_STEPS} of ${format(plan.stepCount)} steps.`)
      : "",
  );
}
