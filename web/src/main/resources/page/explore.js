// The view that shows every volume the jugs can measure, and the plan for the chosen one.
import { addressOf } from "./address.js";
import { explore } from "./api.js";
import { drawChart } from "./chart.js";
import { onWidth, part } from "./dom.js";
import { attend } from "./notice.js";
import { format } from "./numbers.js";
import { listSteps } from "./pictures.js";
import { count } from "./words.js";

/** @import { Visit } from "./main.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @typedef {Awaited<ReturnType<typeof explore>>} Survey */

/**
 * The last answer. Choosing a volume opens the view anew, and must not ask for it again.
 * @type {{setup: string, minVolume: bigint, survey?: Survey} | undefined}
 */
let kept;

/** @type {(puzzle: Puzzle, volume: bigint) => Puzzle} */
const withTarget = (puzzle, volume) => ({ ...puzzle, goal: { kind: "target", volumes: [volume] } });

/** @param {Visit} visit */
export async function openExplore(visit) {
  const { puzzle, signal, go } = visit;
  const setup = addressOf(withTarget(puzzle, 0n));
  const page = (kept = kept?.setup === setup ? kept : { setup, minVolume: 0n });
  listPlan(visit);
  page.survey ??= await attend(explore(puzzle, page.minVolume, signal), {
    slot: part("view-notice"),
    busy: { title: "Trying every volume…" },
    tooLarge: "Too large to chart.",
    retry: () => go(location.search),
    signal,
  });
  if (!page.survey || signal.aborted) return;

  const { measures, truncated } = page.survey;
  /** @param {bigint} minVolume */
  const turnTo = (minVolume) => {
    kept = { setup, minVolume };
    go(location.search);
  };
  part("smaller").hidden = page.minVolume === 0n;
  part("smaller").onclick = () => turnTo(0n);
  part("larger").hidden = !truncated;
  part("larger").onclick = () => turnTo(measures[measures.length - 1].volume + 1n);
  showSurvey(visit, page.survey);
}

/**
 * @param {Visit} visit
 * @param {Survey} survey
 */
function showSurvey({ puzzle, signal, go }, { measures, hardest, volumeCount }) {
  /** @param {bigint} volume */
  const choose = (volume) => go(addressOf(withTarget(puzzle, volume), "explore"));
  const chosen = puzzle.goal.kind === "target" ? puzzle.goal.volumes[0] : undefined;
  /** @param {bigint} volume */
  const onChoose = (volume) => {
    choose(volume);
    part("chart")
      .querySelector(/** @type {"button"} */ ("[aria-pressed=true]"))
      ?.focus();
  };

  part("survey").hidden = false;
  part("volume-count").textContent = `These jugs can measure ${count(volumeCount, "volume")}`;
  part("hardest").textContent =
    `Hardest: ${format(hardest.volume)}, in ${count(hardest.stepCount, "step")}`;
  part("hardest").onclick = () => choose(hardest.volume);
  const [from, to] = [measures[0], measures[measures.length - 1]].map(({ volume }) =>
    format(volume),
  );
  /** @param {number} width */
  const draw = (width) => {
    const perBar = drawChart(part("chart"), width, { measures, hardest, chosen, onChoose });
    const bar = perBar === 1n ? "" : ` A bar is the hardest of ${format(perBar)} neighbours.`;
    part("chart-caption").textContent =
      `The fewest steps for each volume from ${from} to ${to}.${bar} Choose one to see its plan.`;
  };
  onWidth(part("chart"), draw, signal);
}

/** @param {Visit} visit */
async function listPlan({ puzzle, solution, signal, go }) {
  const plan = await solution;
  if (!plan || signal.aborted) return;
  const { page } = await plan.seek(0n, signal);
  const cut = page.length <= plan.stepCount;
  part("plan-title").textContent = cut ? "How the plan begins" : "The plan";
  part("plan").hidden = false;
  listSteps(part("steps"), puzzle, page, (step) => go(addressOf(puzzle, "watch", step.number)));
}
