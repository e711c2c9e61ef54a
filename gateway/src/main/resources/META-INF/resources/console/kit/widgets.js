// The parts that every page is made of.

import { Problem } from "./api.js";
import { box, fill, h } from "./dom.js";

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

/** Where `attempt` reports what went wrong. */
export function notices() {
  return h("div", { className: "notices", role: "alert" });
}

/** @param {unknown} error */
export function failure(error) {
  const faults = error instanceof Problem ? error.errors : [];
  const lines = faults.length ? faults.map(describe) : [error instanceof Error ? error.message : String(error)];
  return box(
    "notice bad",
    lines.map((line) => h("p", {}, line)),
  );
}

/** @param {import("./api.js").Fault} fault */
export function describe({ field, line, column, message }) {
  return [field, line && `line ${line}${column ? `, column ${column}` : ""}`, message].filter(Boolean).join(": ");
}

/**
 * Runs work, and shows its failure, or clears the last one.
 * @param {Element} problems
 * @param {() => unknown} work
 */
export async function attempt(problems, work) {
  try {
    await work();
    fill(problems);
  } catch (error) {
    fill(problems, failure(error));
  }
}

/**
 * A button that shows it is busy, and ignores presses, until its work is done. It is not disabled, which would lose the
 * keyboard's focus.
 * @param {string} label
 * @param {() => unknown} work
 * @param {Element} problems
 */
export function action(label, work, problems, className = "") {
  const button = h("button", { type: "button", className }, label);
  button.onclick = () => whileBusy(button, problems, work);
  return button;
}

/**
 * @param {string} label The submit button's.
 * @param {() => unknown} work
 * @param {...Child} children
 */
export function form(label, work, ...children) {
  const problems = notices();
  const submit = h("button", { className: "primary" }, label);
  const element = h("form", {}, ...children, problems, submit);
  element.onsubmit = (event) => {
    event.preventDefault();
    whileBusy(submit, problems, work);
  };
  return element;
}

/**
 * @param {HTMLElement} button
 * @param {Element} problems
 * @param {() => unknown} work
 */
async function whileBusy(button, problems, work) {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  await attempt(problems, work);
  button.ariaBusy = null;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { className: "field" }, h("span", {}, label), control);
}

/**
 * @param {string} name
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export function numberInput(name, value, min, max) {
  return h("input", { type: "number", name, required: true, min: String(min), max: String(max), value: String(value) });
}

/**
 * @param {string} label
 * @param {HTMLInputElement} input
 */
export function checkbox(label, input) {
  return h("label", { className: "check" }, Object.assign(input, { type: "checkbox" }), label);
}

/**
 * A row of radio buttons.
 * @param {string} name
 * @param {Record<string, string>} labels By value. The first is chosen.
 */
export function choice(name, labels) {
  const inputs = Object.keys(labels).map((value, i) => h("input", { type: "radio", name, value, checked: i === 0 }));
  return {
    element: h(
      "div",
      { className: "choice", role: "radiogroup", ariaLabel: name },
      inputs.map((input) => h("label", {}, input, h("span", {}, labels[input.value]))),
    ),
    get value() {
      return inputs.find((input) => input.checked)?.value ?? "";
    },
    set value(wanted) {
      inputs.forEach((input) => (input.checked = input.value === wanted));
    },
  };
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
