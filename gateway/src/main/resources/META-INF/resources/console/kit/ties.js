// Whatever a page says is about something: what was typed, or how things stood. A tie watches that, so that the words
// go, or are dimmed, as soon as it changes.

import { box } from "./dom.js";

/** @type {WeakMap<Element, () => void>} */
const reactions = new WeakMap();

/**
 * Notes how something is now. Gives the function that says whether it has changed since.
 * @param {() => unknown} read Gives anything that JSON can hold.
 */
export function snapshot(read) {
  const was = JSON.stringify(read());
  return () => JSON.stringify(read()) !== was;
}

/**
 * Has a reaction run at each `review`, for as long as its element is on the page.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {() => void} reaction
 */
export function tie(element, reaction) {
  reactions.set(element, reaction);
  element.dataset.tied = "";
  queueMicrotask(review);
  return element;
}

/**
 * @param {() => boolean} hasChanged
 * @param {HTMLElement} element
 */
export function removeWhen(hasChanged, element) {
  return tie(element, () => hasChanged() && element.remove());
}

/**
 * For a result that is still worth a look. It is dimmed under a note, and comes back if the change is undone.
 * @param {() => boolean} hasChanged
 * @param {string} why
 * @param {Node} result
 */
export function dimWhen(hasChanged, why, result) {
  const note = Object.assign(box("notice", why), { hidden: true });
  const body = box("stack", result);
  return tie(box("stack", note, body), () => {
    note.hidden = !body.classList.toggle("stale", hasChanged());
  });
}

/** Typing, replies and `attempt` all do this. Call it after any other change that something may be tied to. */
export function review() {
  document.querySelectorAll("[data-tied]").forEach((element) => reactions.get(element)?.());
}

addEventListener("input", review);
addEventListener("change", review);
