// Buttons, forms and their fields.

import { h } from "./dom.js";
import { capital } from "./format.js";
import { attempt, notices } from "./notices.js";

/** @typedef {import("./dom.js").Child} Child */

const SEED_BITS = 64;

/** The longest name that the server takes for a scene, a contest or an entry. */
const LONGEST_NAME = 100;

/**
 * Drops a double click's second click, which would act twice, or on whatever has taken the first button's place.
 * A button marked "repeats" is meant to be pressed fast.
 */
export function ignoreDoubleClicks() {
  addEventListener(
    "click",
    (event) => {
      const button = event.target instanceof Element && event.target.closest("button, .button");
      if (event.detail < 2 || !button || button.matches(".repeats")) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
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
 * A refusal names the form's own fields, and goes when one of them changes.
 * @param {string} label The submit button's.
 * @param {() => unknown} work
 * @param {...Child} children
 */
export function form(label, work, ...children) {
  const element = h("form", {}, ...children);
  const problems = notices({ input: () => [...new FormData(element)], nameOf: (path) => labelIn(element, path) });
  const submit = h("button", { className: "primary" }, label);
  element.append(submit, problems);
  element.onsubmit = (event) => {
    event.preventDefault();
    whileBusy(submit, problems, work);
  };
  return element;
}

/**
 * What a form calls a field of its request.
 * @param {HTMLFormElement} element
 * @param {string} path Such as `shots[0].rollouts.steps`.
 */
function labelIn(element, path) {
  const name = path.replace(/.*\.|\[\d+]$/g, "");
  return element.querySelector(`.field:has([name="${CSS.escape(name)}"]) > span`)?.textContent ?? capital(name);
}

/** The places for notices that have work under way. @type {WeakSet<Element>} */
const busy = new WeakSet();

/**
 * Controls that report to the same place work one at a time. A failure is brought into sight.
 * @param {HTMLElement} button
 * @param {Element} problems
 * @param {() => unknown} work
 */
export async function whileBusy(button, problems, work) {
  if (busy.has(problems)) return;
  busy.add(problems);
  button.ariaBusy = "true";
  await attempt(problems, work);
  problems.firstElementChild?.scrollIntoView({ block: "nearest" });
  busy.delete(problems);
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

/** @param {string} name */
export function nameInput(name, required = true) {
  return h("input", { name, required, maxLength: LONGEST_NAME, autocomplete: "off" });
}

export function seedInput() {
  const most = 2n ** BigInt(SEED_BITS - 1);
  const input = h("input", { name: "seed", placeholder: "A new one each time", inputMode: "numeric" });
  input.oninput = () => {
    const fits = /^(-?\d+)?$/.test(input.value) && BigInt(input.value) >= -most && BigInt(input.value) < most;
    input.setCustomValidity(fits ? "" : `A seed is a whole number from ${-most} to ${most - 1n}.`);
  };
  return input;
}

/**
 * The words of a field that takes several, with commas between.
 * @param {HTMLInputElement} input
 */
export function wordsIn({ value }) {
  return value
    .split(",")
    .map((word) => word.trim())
    .filter(Boolean);
}

/**
 * @param {string} name
 * @param {Record<string, string>} labels By value.
 */
export function select(name, labels) {
  return h(
    "select",
    { name },
    Object.entries(labels).map(([value, label]) => h("option", { value }, label)),
  );
}

/**
 * Fields that apply only sometimes; see `offer`.
 * @param {...Child} children
 */
export function group(...children) {
  return h("fieldset", { className: "stack" }, ...children);
}

/**
 * Shows a group, or else hides it and lets its form go without it.
 * @param {HTMLFieldSetElement} fields
 * @param {boolean} applies
 */
export function offer(fields, applies) {
  fields.hidden = fields.disabled = !applies;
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
