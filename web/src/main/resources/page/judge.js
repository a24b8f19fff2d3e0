import { count, instruction } from "./words.js";

/** @import { verify } from "./api.js" */
/** @import { Notice } from "./notice.js" */

/**
 * What to tell the visitor about their moves so far, if anything.
 * @param {Awaited<ReturnType<typeof verify>>} verdict
 * @param {bigint} stepCount
 * @param {boolean} withHint
 * @returns {Notice | undefined}
 */
export function judge({ grade, optimum, hint, stepsLeft, deadEnd }, stepCount, withHint) {
  const title = `Solved in ${count(stepCount, "step")}.`;
  if (grade === "GRADE_OPTIMAL") {
    return { tone: "good", title, text: "That is the best there is." };
  }
  if (grade === "GRADE_SUBOPTIMAL" && optimum !== undefined) {
    return { tone: "good", title, text: `It can be done in ${count(optimum, "step")}.` };
  }
  if (grade === "GRADE_SOLVED") {
    return { tone: "good", title, text: "The best plan is too large to search for." };
  }
  if (deadEnd) {
    const advice = optimum === undefined ? "" : " Undo to get back on track.";
    return {
      tone: "warning",
      title: "Dead end.",
      text: `No moves reach the goal from here.${advice}`,
    };
  }
  if (!withHint) return undefined;
  if (!hint) return { tone: "warning", title: "No hint.", text: "This is too large to search." };
  const text = `The goal is ${count(stepsLeft, "step")} away.`;
  return { tone: "plain", title: `Hint: ${instruction(hint)}.`, text };
}
