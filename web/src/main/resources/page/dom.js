// Builds and finds nodes. Strings only ever become text nodes or attribute values.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @param {Attributes} attributes
 * @param {() => void} onClick
 * @param {(Node | string)[]} children
 */
export function button(attributes, onClick, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/**
 * Finds an element of index.html.
 * @template {Element} E
 * @param {string} id
 * @param {new () => E} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`#${id} is not a ${type.name}`);
  return element;
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);

/**
 * Greys a button out. Unlike `disabled`, this does not take the keyboard's focus from it.
 * @param {Element} element
 * @param {boolean} enabled
 */
export const enable = (element, enabled) => set(element, { "aria-disabled": `${!enabled}` });

/**
 * Runs single-key shortcuts, except while a field has the focus.
 * @param {Record<string, () => void>} actions by `KeyboardEvent.key`, in lower case
 * @param {AbortSignal} signal
 */
export function onKeys(actions, signal) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const action = actions[event.key.toLowerCase()];
    const typing = event.target instanceof Element && event.target.closest("input, select");
    if (!action || typing || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  };
  document.addEventListener("keydown", listener, { signal });
}

/**
 * Calls back now, and whenever the element's width changes.
 * @param {Element} element
 * @param {(width: number) => void} draw
 * @param {AbortSignal} signal
 */
export function onWidth(element, draw, signal) {
  let width = element.clientWidth;
  draw(width);
  const observer = new ResizeObserver(() => {
    if (element.clientWidth !== width) draw((width = element.clientWidth));
  });
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
