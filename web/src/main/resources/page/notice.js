// Says in plain words what is happening, or what went wrong.
import { CallError } from "./connect.js";
import { button, html } from "./dom.js";

/**
 * @typedef {object} Notice
 * @property {"plain" | "busy" | "good" | "warning" | "error" | "offline"} tone
 * @property {string} title
 * @property {string} [text]
 * @property {{label: string, run: () => void}} [action]
 */

/** A wait that is shorter than this many milliseconds is not worth a notice. */
const PATIENCE = 300;

/**
 * @param {HTMLElement} slot a live region
 * @param {Notice} [notice] unset clears the slot
 */
export function notify(slot, notice) {
  if (!notice) return slot.replaceChildren();
  const { tone, title, text = "", action } = notice;
  const words = html("p", {}, html("strong", {}, title), " ", text);
  const buttons = action ? [button({}, action.run, action.label)] : [];
  slot.replaceChildren(html("div", { class: `notice ${tone}` }, words, ...buttons));
}

/**
 * Waits for a call, and shows in the slot that it is slow or that it failed.
 * @template T
 * @param {Promise<T>} pending
 * @param {object} options
 * @param {HTMLElement} options.slot
 * @param {Omit<Notice, "tone">} options.busy
 * @param {string} [options.tooLarge] what to say if it outgrows the server's budget
 * @param {() => void} options.retry
 * @param {AbortSignal} options.signal once it is aborted, the slot is left alone
 * @returns {Promise<T | undefined>} unset if the call failed or was aborted
 */
export async function attend(
  pending,
  { slot, busy, tooLarge = "Too large to search.", retry, signal },
) {
  /** @param {Notice} [notice] */
  const show = (notice) => signal.aborted || notify(slot, notice);
  const timer = setTimeout(show, PATIENCE, { tone: "busy", ...busy });
  try {
    const result = await pending;
    show();
    return signal.aborted ? undefined : result;
  } catch (error) {
    show(failure(error, tooLarge, { label: "Try again", run: retry }));
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} text */
const sentence = (text) =>
  text.replace(/^./, (first) => first.toUpperCase()).replace(/[^.]$/, "$&.");

/** @type {(error: unknown, tooLarge: string, action: Notice["action"]) => Notice} */
function failure(error, tooLarge, action) {
  const text = sentence(error instanceof Error ? error.message : `${error}`);
  switch (error instanceof CallError && error.code) {
    case "offline":
      return {
        tone: "offline",
        title: "The server does not answer.",
        text: "Check that decant is still running.",
        action,
      };
    case "resource_exhausted":
      return {
        tone: "warning",
        title: tooLarge,
        text: `${text} Try fewer or smaller jugs.`,
      };
    case "unavailable":
      return { tone: "warning", title: "The server is busy or stopping.", text, action };
    case "invalid_argument":
      return { tone: "error", title: "The server refused this puzzle.", text };
    default:
      return { tone: "error", title: "Something went wrong.", text, action };
  }
}
