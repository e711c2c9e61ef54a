import { act } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h } from "../kit/dom.js";
import { action, attempt, choice, empty, field, heading, loading, notices, panel } from "../kit/widgets.js";
import { example } from "./examples.js";
import { outcome } from "./outcome.js";
import { scaffold } from "./scaffold.js";
import { inputOf, programOf } from "./source.js";
import { MACHINES, stepper } from "./stepper.js";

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
  const problems = notices();
  const examples = choice(
    "example",
    Object.fromEntries(Object.entries(EXAMPLES).map(([file, { label }]) => [file, label])),
  );
  const source = h("textarea", { name: "source", rows: 20, wrap: "off", spellcheck: false });
  const input = h("input", { name: "input", autocomplete: "off" });
  const result = box("stack");
  let open = new AbortController();
  left.addEventListener("abort", () => open.abort());

  /**
   * Replaces the result. One that arrives after a later one was asked for is dropped.
   * @param {(closed: AbortSignal) => Promise<Node>} work
   */
  async function present(work) {
    open.abort();
    const { signal } = (open = new AbortController());
    fill(result, loading("Running"));
    try {
      const made = await work(signal);
      if (!signal.aborted) fill(result, made);
    } catch (error) {
      if (signal.aborted) return;
      fill(result, empty("There is no result."));
      throw error;
    }
  }

  const request = async () => ({ program: await programOf(source.value), ...inputOf(input.value) });
  const run = () => present(async () => outcome(await act("POST", "/v1/intcode/runs", await request())));
  const step = () =>
    present(async (closed) => stepper(await act("POST", MACHINES, { ...(await request()), maxSteps: 0 }), closed));
  const solve = () => present((closed) => scaffold(source.value, closed));

  async function load() {
    const file = examples.value;
    const text = await example(file);
    if (file !== examples.value || left.aborted) return;
    source.value = text;
    input.value = EXAMPLES[file].input;
    await (EXAMPLES[file].isScaffold ? solve() : run());
  }

  const runButton = action("Run", run, problems, "primary");
  input.onkeydown = (event) => void (event.key === "Enter" && runButton.click());
  source.onkeydown = (event) => void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && runButton.click());
  examples.element.onchange = () => attempt(problems, load);
  attempt(problems, load);
  return box(
    "stack",
    heading("Intcode", "Run a program, step through it, or find the vacuum robot's route over its scaffold."),
    box(
      "columns",
      panel(
        "Program",
        examples.element,
        field("Assembly, comma-separated numbers, or a camera view", source),
        field("Input: numbers, or a line of text", input),
        problems,
        box("tools", runButton, action("Step through", step, problems), action("Solve the scaffold", solve, problems)),
      ),
      panel("Result", result),
    ),
  );
}
