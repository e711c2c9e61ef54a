// The parts that every page is laid out with.

import { box, h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {Child} title
 * @param {Child} subtitle
 * @param {...Child} tools
 */
export function heading(title, subtitle, ...tools) {
  return box("heading", box("", h("h1", {}, title), h("p", { className: "quiet" }, subtitle)), box("tools", ...tools));
}

/**
 * @param {string} title
 * @param {...Child} children
 */
export function panel(title, ...children) {
  return h("section", { className: "panel", ariaLabel: title }, h("h2", {}, title), ...children);
}

/**
 * Marks what makes or changes things, which is hidden from a reader, and while an admin looks at another owner's.
 * @template {Element} T
 * @param {T} element
 */
export function own(element) {
  element.classList.add("own");
  return element;
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {Record<string, (item: Item) => Child>} columns By title.
 */
export function table(items, columns) {
  const titles = Object.keys(columns).map((title) => h("th", { scope: "col" }, title));
  const cells = (/** @type {Item} */ item) => Object.values(columns).map((cell) => h("td", {}, cell(item)));
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, titles)),
    h(
      "tbody",
      {},
      items.map((item) => h("tr", {}, cells(item))),
    ),
  );
}

/** @param {string} status A game's, job's or machine's, which also picks its colour. */
export function badge(status) {
  return h("span", { className: `badge ${status}` }, status.replace(/[A-Z]/g, " $&").toLowerCase());
}

/** @param {Record<string, Child>} values By name. Absent ones are left out. */
export function facts(values) {
  const known = Object.entries(values).filter(([, value]) => value || value === 0);
  return h(
    "dl",
    { className: "facts" },
    known.map(([name, value]) => box("", h("dt", {}, name), h("dd", {}, value))),
  );
}

/** @param {...Child} text */
export function empty(...text) {
  return h("p", { className: "empty" }, ...text);
}

export function loading(text = "Loading") {
  return h("p", { className: "empty loading", role: "status" }, text);
}
