import { act, get, send } from "../kit/api.js";
import { box, fill, h } from "../kit/dom.js";
import { action, attempt, field, notices } from "../kit/widgets.js";
import { MOST_OUTPUTS, outcome } from "./outcome.js";
import { inputOf } from "./source.js";

/** @typedef {import("./outcome.js").Run} Run */
/** @typedef {{address: number, size: number, label?: string, text: string}} Line */

export const MACHINES = "/v1/intcode/machines";

/** How many lines are listed on each side of the present one. */
const LINES_AROUND = 300;

/**
 * Steps a stored machine through its own disassembly, which is read again after each step since programs rewrite
 * themselves. The machine is deleted when the signal is aborted.
 * @param {Run} loaded
 * @param {AbortSignal} closed
 */
export function stepper(loaded, closed) {
  const path = `${MACHINES}/${loaded.id}`;
  const problems = notices();
  const listing = h("div", {
    className: "listing",
    role: "group",
    ariaLabel: "Disassembly; tick a line to stop there",
  });
  const state = box("");
  const cells = h("code", { className: "output" });
  const from = h("input", {
    type: "number",
    name: "from",
    min: "0",
    value: "0",
    onchange: () => attempt(problems, showMemory),
  });
  const more = h("input", { name: "more", autocomplete: "off" });
  const moreField = field("It needs more input, which the next step sends", more);
  /** @type {Set<number>} */
  const breakpoints = new Set();
  let run = loaded;

  /** @param {object} orders */
  async function resume(orders) {
    /** @type {Run} */
    const next = await act("POST", `${path}/resume`, { ...orders, ...(more.value && inputOf(more.value)) });
    more.value = "";
    run = { ...next, output: run.output.concat(next.output).slice(-MOST_OUTPUTS - 1) };
    await show();
  }

  async function show() {
    const [{ lines }] = await Promise.all([get(`${path}/disassembly`), showMemory()]);
    const here = lines.findLastIndex((/** @type {Line} */ line) => line.address <= run.instructionPointer);
    fill(
      listing,
      lines
        .slice(Math.max(0, here - LINES_AROUND), here + LINES_AROUND)
        .map((/** @type {Line} */ line) => row(line, line === lines[here])),
    );
    const current = /** @type {HTMLElement | null} */ (listing.querySelector("[aria-current]"));
    if (current) listing.scrollTop = current.offsetTop - listing.clientHeight / 2;
    // Running out of the steps asked for is no news to someone who is stepping.
    fill(state, outcome(run.status === "stepLimit" ? { ...run, status: "paused" } : run));
    moreField.hidden = run.status !== "needsInput";
    step.disabled = proceed.disabled = ["halted", "fault"].includes(run.status);
  }

  async function showMemory() {
    cells.textContent = (await get(`${path}/memory?from=${from.value || 0}&count=12`)).values.join(", ");
  }

  /**
   * @param {Line} line
   * @param {boolean} current
   */
  function row({ address, label, text }, current) {
    const stop = h("input", { type: "checkbox", checked: breakpoints.has(address), value: String(address) });
    stop.onchange = () => (stop.checked ? breakpoints.add(address) : breakpoints.delete(address));
    return h(
      "label",
      { ariaCurrent: current ? "step" : null },
      stop,
      h("span", { className: "address" }, address),
      h("span", { className: "name" }, label && `${label}:`),
      h("span", {}, text),
    );
  }

  const step = action("Step", () => resume({ maxSteps: 1 }), problems, "primary");
  const proceed = action("Continue", () => resume({ breakpoints: [...breakpoints] }), problems);
  // Nobody is left to tell if this fails, and the machine can still be deleted through the API.
  closed.addEventListener("abort", () => send("DELETE", path).catch(() => {}));
  moreField.hidden = true;
  attempt(problems, show).then(() => step.focus());
  return box(
    "stack",
    box("tools", step, proceed, h("span", { className: "quiet" }, "Tick a line to stop there.")),
    moreField,
    problems,
    listing,
    state,
    box("line memory", field("Memory from", from), cells),
  );
}
