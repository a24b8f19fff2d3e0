// Shows what the address says. Everything that changes the puzzle or the view goes through `go`.
import { addressOf, draftAt, FIRST_PUZZLE, viewAt, VIEWS } from "./address.js";
import { openAttempt } from "./attempt.js";
import { find, part, set } from "./dom.js";
import { BadValue, draftOf, readDraft } from "./draft.js";
import { openExplore } from "./explore.js";
import { fillForm, markField, startForm } from "./form.js";
import { latest } from "./latest.js";
import { notify } from "./notice.js";
import { cancelNewPuzzle, startPresets } from "./presets.js";
import { cancelSearch, search } from "./search.js";
import { openWatch } from "./watch.js";
import { question, rules } from "./words.js";
import { fillWorksheet } from "./worksheet.js";

/** @import { Plan } from "./plan.js" */
/** @import { Puzzle } from "./puzzle.js" */

/**
 * What a view is given when it opens.
 * @typedef {object} Visit
 * @property {Puzzle} puzzle
 * @property {Promise<Plan | undefined>} solution unset if there is none to show
 * @property {AbortSignal} signal aborted when the view closes
 * @property {(address: string) => void} go
 */

const OPENERS = { watch: openWatch, try: openAttempt, explore: openExplore };
const LONG_QUESTION = 60;

const nextVisit = latest();
/** @type {Pick<Visit, "puzzle" | "solution"> | undefined} */
let current;

/** @param {string} address */
function go(address) {
  if (address !== location.search) history.pushState(null, "", address);
  show();
}

function show() {
  const signal = nextVisit();
  const focused = document.activeElement?.id ?? "";
  cancelNewPuzzle();
  const puzzle = readAddress();
  if (!puzzle) return;
  if (!current || addressOf(current.puzzle) !== addressOf(puzzle)) {
    fillForm(draftOf(puzzle));
    setHeading(question(puzzle), rules(puzzle));
    current = startSearch(puzzle);
  }

  const view = viewAt(location.search);
  for (const name of VIEWS) {
    const link = {
      href: addressOf(puzzle, name),
      "aria-current": name === view ? "page" : "false",
    };
    set(part(`${name}-link`), link);
  }
  part("views").hidden = false;

  part("view").replaceChildren(find(`${view}-view`, HTMLTemplateElement).content.cloneNode(true));
  OPENERS[view]({ ...current, signal, go });
  document.getElementById(focused)?.focus({ preventScroll: true });
  fillWorksheet(puzzle, undefined, false);
  current.solution.then((plan) => signal.aborted || fillWorksheet(puzzle, plan, view === "try"));
}

/** Returns the puzzle in the address, or shows what is wrong with it. */
function readAddress() {
  let draft = draftAt(FIRST_PUZZLE);
  try {
    draft = draftAt(location.search);
    return readDraft(draft);
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    cancelSearch();
    current = undefined;
    setHeading("This link has a bad value", "Set the puzzle in the form, or choose another.");
    notify(part("notice"), { tone: "error", title: error.message });
    fillForm(draft);
    markField(error);
    part("views").hidden = true;
    for (const id of ["view", "worksheet"]) part(id).replaceChildren();
    return undefined;
  }
}

/**
 * @param {string} title
 * @param {string} text
 */
function setHeading(title, text) {
  document.title = `${title} · decant`;
  part("question").textContent = title;
  part("question").classList.toggle("long", title.length > LONG_QUESTION);
  part("rules").textContent = text;
}

/** @param {Puzzle} puzzle */
function startSearch(puzzle) {
  const retry = () => {
    current = startSearch(puzzle);
    show();
  };
  return { puzzle, solution: search(puzzle, retry) };
}

/** @param {Puzzle} puzzle */
function choose(puzzle) {
  // Asking for the same puzzle again starts it afresh, which also repeats a search that failed.
  current = undefined;
  go(addressOf(puzzle, viewAt(location.search)));
  // On a phone the form is far below the answer.
  if (part("question").getBoundingClientRect().top < 0) {
    part("question").focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

for (const name of VIEWS) {
  const link = find(`${name}-link`, HTMLAnchorElement);
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link.search);
  });
}
part("print").addEventListener("click", () => print());
part("edit").addEventListener("click", () => part("size-0").focus());
addEventListener("popstate", show);
startForm(choose);
startPresets(choose);

show();
