// Telling the user what went wrong, for as long as it is so.

import { forPage } from "./advice.js";
import { Problem } from "./api.js";
import { box, fill, h } from "./dom.js";
import { outageIn } from "./outages.js";
import { review, snapshot, tie } from "./ties.js";

/**
 * What the failures in one place are about. A failure goes when its input or its state changes.
 * @typedef {object} Subject
 * @property {() => unknown} [input] What the work is asked to do. It is read as the work begins.
 * @property {() => unknown} [state] What the work itself may change. It is read as the work fails.
 * @property {(path: string) => string} [nameOf] What the page calls a field of the request.
 */

/** @type {WeakMap<Element, Subject>} */
const subjects = new WeakMap();

/**
 * Where `attempt` reports what went wrong.
 * @param {Subject} [subject]
 */
export function notices(subject = {}) {
  const element = h("div", { className: "notices", role: "alert" });
  subjects.set(element, subject);
  return element;
}

/** Notices for the buttons in a list. They lie over the foot of the window, so they are in sight and move no row. */
export function floatingNotices() {
  const element = notices();
  element.classList.add("floating");
  return element;
}

/**
 * Runs work, and shows its failure, or clears the last one.
 * @param {Element} problems
 * @param {() => unknown} work
 */
export async function attempt(problems, work) {
  const { input = () => null, state = () => null, nameOf } = subjects.get(problems) ?? {};
  const inputHasChanged = snapshot(input);
  try {
    await work();
    fill(problems);
  } catch (error) {
    if (isCalledOff(error)) return;
    const stateHasChanged = snapshot(state);
    const notice = lapsing(failure(error, nameOf), error, () => inputHasChanged() || stateHasChanged());
    const dismiss = h("button", { type: "button", className: "small", onclick: () => notice.remove() }, "Dismiss");
    if (problems.matches(".floating")) notice.append(dismiss);
    fill(problems, notice);
  }
  review();
}

/**
 * Removes a notice when its subject changes. One that tells of an outage is put in the past when that is over.
 * @param {HTMLElement} notice
 * @param {unknown} error
 * @param {() => boolean} hasChanged
 */
function lapsing(notice, error, hasChanged) {
  const outage = error instanceof Problem ? outageIn(error) : undefined;
  const time = new Date().toLocaleTimeString();
  return tie(notice, () => {
    if (hasChanged()) notice.remove();
    else if (outage?.isOver() && notice.matches(".bad")) {
      notice.classList.replace("bad", "past");
      notice.firstChild?.replaceWith(h("p", {}, `That got no answer at ${time}, but ${outage.what} is back now.`));
    }
  });
}

/**
 * @param {unknown} error
 * @param {(path: string) => string} [nameOf]
 */
export function failure(error, nameOf = (path) => path) {
  const faults = error instanceof Problem ? error.errors : [];
  const lines = faults.length
    ? faults.map((fault) => describe({ ...fault, field: fault.field && nameOf(fault.field) }))
    : [error instanceof Error ? error.message : String(error)];
  return box(
    "notice bad",
    lines.map((line) => h("p", {}, line)),
  );
}

/** @param {import("./api.js").Fault} fault */
export function describe({ field, line, column, message }) {
  const place = line && `line ${line}${column ? `, column ${column}` : ""}`;
  return [field, place, forPage(message)].filter(Boolean).join(": ");
}

/**
 * Whether work ended only because later work took its place, or its page was left.
 * @param {unknown} error
 */
export function isCalledOff(error) {
  return error instanceof DOMException && error.name === "AbortError";
}
