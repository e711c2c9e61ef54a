import { act, ask } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h } from "../kit/dom.js";
import { draft, keep } from "../kit/drafts.js";
import { action, choice, field } from "../kit/forms.js";
import { attempt, notices } from "../kit/notices.js";
import { dimWhen, snapshot } from "../kit/ties.js";
import { superseding } from "../kit/timing.js";
import { empty, heading, loading, panel } from "../kit/widgets.js";
import { example } from "./examples.js";
import { outcome } from "./outcome.js";
import { scaffold } from "./scaffold.js";
import { MACHINES, beginSession, deleteSpentMachines, endSession, keptSession } from "./session.js";
import { inputOf, programOf } from "./source.js";
import { stepper } from "./stepper.js";

/** @typedef {{file: string, text: string}} Origin */

const RUNS = "/v1/intcode/runs";

const NOTHING_YET = "Run the program to see what it does.";
const OUTDATED = "This is from before you changed the program or its input.";

/** @type {Record<string, {label: string, input: string, isScaffold?: boolean}>} */
const EXAMPLES = {
  "primes.asm": { label: "Primes", input: "100000" },
  "fibonacci.asm": { label: "Fibonacci", input: "20" },
  "robot.asm": { label: "Robot", input: "", isScaffold: true },
  "scaffold-view.txt": { label: "Camera view", input: "", isScaffold: true },
};

/** @param {import("../main.js").Visit} visit */
export function intcodePage({ left }) {
  showCurl("GET", MACHINES);
  const examples = choice(
    "example",
    Object.fromEntries(Object.entries(EXAMPLES).map(([file, { label }]) => [file, label])),
  );
  const source = h("textarea", { name: "source", rows: 17, wrap: "off", spellcheck: false });
  const input = h("textarea", { name: "input", rows: 3, wrap: "off", spellcheck: false });
  const typed = () => [source.value, input.value];
  const problems = notices({ state: typed });
  const result = box("stack", empty(NOTHING_YET));
  const nextResult = superseding(left);
  const nextExample = superseding(left);

  /** The example that the program was made from, while it still is that one. @type {Origin | undefined} */
  let origin;
  const save = () => keep("intcode", { source: source.value, input: input.value, origin });

  /** The session that the result shows. @type {import("./session.js").Session | undefined} */
  let stepping;

  /**
   * Takes down the result, and calls off any that is on its way. Gives the signal that will do so for the next.
   * @param {Node} placeholder
   */
  function clear(placeholder) {
    endSession(stepping);
    stepping = undefined;
    fill(result, placeholder);
    return nextResult();
  }

  /**
   * Replaces the result, which is dimmed once what it came from has changed.
   * @param {() => boolean} hasChanged
   * @param {(closed: AbortSignal) => Promise<Node>} work
   */
  async function present(hasChanged, work) {
    const signal = clear(loading("Running"));
    try {
      const made = await work(signal);
      if (!signal.aborted) fill(result, dimWhen(hasChanged, OUTDATED, made));
    } catch (error) {
      if (signal.aborted) return;
      fill(result, empty("There is no result."));
      if (!hasChanged()) throw error;
    }
  }

  async function request() {
    const given = inputOf(input.value);
    return { program: await programOf(source.value), ...given };
  }

  const run = () =>
    present(snapshot(typed), async (closed) => {
      const body = await request();
      showCurl("POST", RUNS, body);
      return outcome(await ask(RUNS, body, closed));
    });
  const solve = () =>
    present(
      snapshot(() => source.value),
      (closed) => scaffold(source.value, closed),
    );
  const step = () =>
    present(snapshot(typed), async (closed) => {
      const from = typed();
      const machine = await act("POST", MACHINES, { ...(await request()), maxSteps: 0 });
      if (closed.aborted) endSession(machine);
      closed.throwIfAborted();
      return stepThrough(await beginSession(machine, from), closed);
    });

  /**
   * @param {import("./session.js").Session} session
   * @param {AbortSignal} closed
   */
  function stepThrough(session, closed) {
    stepping = session;
    return stepper(session, closed, () => clear(empty(NOTHING_YET)));
  }

  async function load() {
    const [file, signal] = [examples.value, nextExample()];
    if (source.value.trim() && source.value !== origin?.text && !confirm("Replace your program with this example?")) {
      examples.value = origin?.file ?? "";
      return;
    }
    const text = await example(file);
    signal.throwIfAborted();
    origin = { file, text };
    source.value = text;
    input.value = EXAMPLES[file].input;
    save();
    await (EXAMPLES[file].isScaffold ? solve() : run());
  }

  source.oninput = () => {
    nextExample();
    if (!origin || !resembles(source.value, origin.text)) {
      if (origin && input.value === EXAMPLES[origin.file].input) input.value = "";
      origin = undefined;
      examples.value = "";
    }
    save();
  };
  input.oninput = save;

  const runButton = action("Run", run, problems, "primary");
  source.onkeydown = input.onkeydown = (event) =>
    void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && runButton.click());
  examples.element.onchange = () => attempt(problems, load);

  const kept = draft(
    "intcode",
    /** @type {{source: string, input: string, origin?: Origin} | undefined} */ (undefined),
  );
  if (kept)
    [source.value, input.value, origin, examples.value] = [
      kept.source,
      kept.input,
      kept.origin,
      kept.origin?.file ?? "",
    ];
  else attempt(problems, load);

  const session = keptSession();
  const hasChanged = () => typed().some((text, i) => text !== session?.typed[i]);
  if (session) present(hasChanged, async (closed) => stepThrough(session, closed));
  deleteSpentMachines();
  return box(
    "stack",
    heading("Intcode", "Run a program, step through it, or find the vacuum robot's route over its scaffold."),
    box(
      "columns",
      panel(
        "Program",
        examples.element,
        field("Assembly, comma-separated numbers, or a camera view", source),
        field("Input: numbers, or lines of text", input),
        box("tools", runButton, action("Step through", step, problems), action("Solve the scaffold", solve, problems)),
        problems,
      ),
      panel("Result", result),
    ),
  );
}

/**
 * Whether a program is an edit of another: it still has most of its lines.
 * @param {string} text
 * @param {string} original
 */
function resembles(text, original) {
  const lines = new Set(text.split("\n"));
  const before = original.split("\n").filter((line) => line.trim());
  return before.filter((line) => lines.has(line)).length > before.length / 2;
}
