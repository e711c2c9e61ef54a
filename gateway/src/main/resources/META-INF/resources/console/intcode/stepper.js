import { Problem, act, get } from "../kit/api.js";
import { box, fill, h } from "../kit/dom.js";
import { action, field, whileBusy } from "../kit/forms.js";
import { whenRead } from "../kit/live.js";
import { attempt, notices } from "../kit/notices.js";
import { coalesced, superseding } from "../kit/timing.js";
import { empty } from "../kit/widgets.js";
import { disassembly } from "./disassembly.js";
import { MOST_OUTPUTS, outcome } from "./outcome.js";
import { MACHINES, endSession, saveSession } from "./session.js";
import { inputOf } from "./source.js";

/** @typedef {import("./outcome.js").Run} Run */
/** @typedef {import("./session.js").Session} Session */

const CELLS_SHOWN = 12;

/**
 * Steps a session's machine from wherever the server has it.
 * @param {Session} session
 * @param {AbortSignal} closed
 * @param {() => void} onEnd Called when the user has had enough.
 */
export function stepper(session, closed, onEnd) {
  /** @param {AbortSignal} signal */
  const read = (signal) =>
    get(`${MACHINES}/${session.id}`, signal).catch((error) => {
      if (!(error instanceof Problem && error.status === 404)) throw error;
      endSession(session);
    });
  return whenRead(closed, read, (/** @type {Partial<Run> | undefined} */ machine) => {
    if (!machine) return empty("The machine that you were stepping has been deleted.");
    const hasMissed = machine.steps !== session.run.steps;
    session.run = { ...session.run, ...machine };
    return [
      hasMissed && box("notice", "The machine ran on while this page was away, so some output may be missing."),
      layOut(session, closed, onEnd),
    ];
  });
}

/**
 * The disassembly is read again after each step, since programs rewrite themselves.
 * @param {Session} session
 * @param {AbortSignal} closed
 * @param {() => void} onEnd
 */
function layOut(session, closed, onEnd) {
  const path = `${MACHINES}/${session.id}`;
  const more = h("textarea", { name: "more", rows: 2, spellcheck: false });
  const moreField = field("More input, which the next step sends", more);
  const problems = notices({ state: () => more.value });
  const listing = disassembly(session.breakpoints, () => saveSession(session));
  const memory = memoryView(path, closed);
  const state = box("");

  /** @param {object} orders */
  async function resume(orders) {
    /** @type {Run} */
    const next = await act("POST", `${path}/resume`, { ...orders, ...(more.value && inputOf(more.value)) });
    more.value = "";
    session.run = { ...next, output: session.run.output.concat(next.output).slice(-MOST_OUTPUTS - 1) };
    saveSession(session);
    await show();
  }

  const hasStopped = () => ["halted", "fault"].includes(session.run.status);

  const show = coalesced(async () => {
    const { run } = session;
    memory.refresh();
    listing.show((await get(`${path}/disassembly`, closed)).lines, run.instructionPointer);
    // Running out of the steps asked for is no news to someone who is stepping.
    followOutput(state, outcome(run.status === "stepLimit" ? { ...run, status: "paused" } : run));
    step.disabled = proceed.disabled = moreField.hidden = hasStopped();
  });

  /** Presses of Step that have not been sent yet. They go together. */
  let owed = 0;
  const sendSteps = coalesced(async () => {
    const maxSteps = owed;
    owed = 0;
    if (!hasStopped()) await whileBusy(step, problems, () => resume({ maxSteps }));
  });
  const step = h("button", { type: "button", className: "primary repeats" }, "Step");
  step.onclick = () => {
    owed++;
    sendSteps();
  };
  const proceed = action("Continue", () => resume({ breakpoints: [...session.breakpoints] }), problems);
  const end = h("button", { type: "button", onclick: onEnd }, "End");
  attempt(problems, show).then(() => session.run.steps || step.focus({ preventScroll: true }));
  return box(
    "stack",
    box("tools", step, proceed, end, h("span", { className: "quiet" }, "Tick a line to stop there.")),
    moreField,
    problems,
    listing.element,
    state,
    memory.element,
  );
}

/**
 * Shows a new outcome with the end of its output in sight, unless the user has scrolled back.
 * @param {Element} place
 * @param {Element} shown
 */
function followOutput(place, shown) {
  const { scrollTop = 0, clientHeight = 0, scrollHeight = 0 } = place.querySelector("pre") ?? {};
  fill(place, shown);
  const output = place.querySelector("pre");
  output?.scrollTo(0, scrollTop + clientHeight >= scrollHeight - 1 ? output.scrollHeight : scrollTop);
}

/**
 * A few of a machine's cells, from an address that the user chooses.
 * @param {string} path The machine's.
 * @param {AbortSignal} closed
 */
function memoryView(path, closed) {
  const from = h("input", { type: "number", name: "from", min: "0", value: "0", onchange: refresh });
  const cells = h("code", { className: "output" });
  const problems = notices({ input: () => from.value });
  const next = superseding(closed);

  function refresh() {
    const signal = next();
    return attempt(problems, async () => {
      try {
        if (!from.validity.valid) throw new Error("An address is a whole number, from 0.");
        const { values } = await get(`${path}/memory?from=${from.value || 0}&count=${CELLS_SHOWN}`, signal);
        cells.textContent = values.join(", ");
      } catch (error) {
        if (!signal.aborted) cells.textContent = "";
        throw error;
      }
    });
  }

  return { element: box("stack", box("line memory", field("Memory from", from), cells), problems), refresh };
}
