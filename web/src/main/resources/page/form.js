// The form in which a puzzle is set.
import { button, find, html, part, set } from "./dom.js";
import { BadValue, MAX_JUGS, readDraft } from "./draft.js";
import { notify } from "./notice.js";
import { isPerJug, letter } from "./puzzle.js";

/** @import { Draft } from "./draft.js" */
/** @import { GoalKind, Puzzle } from "./puzzle.js" */

const form = find("form", HTMLFormElement);
const rows = find("jug-rows", HTMLTableSectionElement);
const kindField = find("kind", HTMLSelectElement);
/** @param {string} id */
const field = (id) => find(id, HTMLInputElement);

/** @returns {Draft} */
function typed() {
  const kind = /** @type {GoalKind} */ (kindField.value);
  /** @param {string} name */
  const column = (name) => Array.from(rows.rows, (_, jug) => field(`${name}-${jug}`).value);
  return {
    capacities: column("size"),
    start: column("start"),
    tap: field("tap").checked,
    drain: field("drain").checked,
    kind,
    volumes: isPerJug(kind) ? column("goal") : [field("volume").value],
  };
}

/** @param {Draft} draft */
export function fillForm(draft) {
  rows.replaceChildren(...draft.capacities.map((_, jug) => jugRow(draft, jug)));
  field("tap").checked = draft.tap;
  field("drain").checked = draft.drain;
  kindField.value = draft.kind;
  if (!isPerJug(draft.kind)) field("volume").value = draft.volumes[0];
  part("add-jug").hidden = draft.capacities.length >= MAX_JUGS;
  showGoalFields();
  clearProblem();
}

/**
 * @param {Draft} draft
 * @param {number} jug
 */
function jugRow(draft, jug) {
  /** @type {(name: string, value: string, placeholder: string) => HTMLElement} */
  const cell = (name, value, placeholder) => {
    const label = `Jug ${letter(jug)}’s ${name}`;
    const input = html("input", {
      id: `${name}-${jug}`,
      "aria-label": label,
      inputmode: "numeric",
    });
    return html("td", { class: `${name}-column` }, set(input, { value, placeholder }));
  };
  const label = `Remove jug ${letter(jug)}`;
  const remove = button({ class: "quiet", "aria-label": label }, () => removeJug(jug), "×");
  remove.disabled = draft.capacities.length === 1;
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, letter(jug)),
    cell("size", draft.capacities[jug], ""),
    cell("start", draft.start[jug], "0"),
    cell("goal", (isPerJug(draft.kind) && draft.volumes[jug]) || "", "any"),
    html("td", {}, remove),
  );
}

function addJug() {
  const draft = typed();
  fillForm({ ...draft, capacities: [...draft.capacities, ""], start: [...draft.start, ""] });
  field(`size-${draft.capacities.length}`).focus();
}

/** @param {number} jug */
function removeJug(jug) {
  const draft = typed();
  draft.capacities.splice(jug, 1);
  draft.start.splice(jug, 1);
  if (isPerJug(draft.kind)) draft.volumes.splice(jug, 1);
  fillForm(draft);
  part("add-jug").focus();
}

function showGoalFields() {
  form.classList.toggle("per-jug", isPerJug(typed().kind));
}

function clearProblem() {
  notify(part("form-notice"));
  for (const input of form.querySelectorAll("[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-describedby");
  }
}

/** @param {BadValue} problem */
export function markField({ field: id }) {
  if (id) set(field(id), { "aria-invalid": "true", "aria-describedby": "form-notice notice" });
}

/** @param {(puzzle: Puzzle) => void} onPuzzle */
export function startForm(onPuzzle) {
  part("add-jug").addEventListener("click", addJug);
  kindField.addEventListener("change", showGoalFields);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    clearProblem();
    try {
      onPuzzle(readDraft(typed()));
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      notify(part("form-notice"), { tone: "error", title: error.message });
      markField(error);
      if (error.field) field(error.field).focus();
    }
  });
}
