import { h } from "../kit/dom.js";
import { attempt } from "../kit/notices.js";
import { sleep } from "../kit/timing.js";

/** A first-person task's turn lasts a tenth of a second. */
const TURN_MILLISECONDS = 100;

/**
 * The button that has the solver play on from the present turn, at a pace that can be watched.
 * @param {import("./table.js").Table} table
 * @param {AbortSignal} left
 * @param {Element} problems
 * @param {() => void} draw
 */
export function oracleButton(table, left, problems, draw) {
  const label = "Let the oracle play";
  const button = h("button", { type: "button", className: "own" }, label);
  /** @type {object | undefined} */
  let running;

  /** @param {object} run */
  async function play(run) {
    if (!table.hint) await table.askForHint();
    while (running === run && !left.aborted && table.turn === undefined && table.hint?.commands.length) {
      await Promise.all([table.play(table.hint.commands[0]).then(draw), sleep(TURN_MILLISECONDS)]);
    }
  }

  button.onclick = async () => {
    const run = (running = running ? undefined : {});
    button.textContent = run ? "Stop the oracle" : label;
    if (!run) return;
    await attempt(problems, () => play(run));
    if (running === run) [running, button.textContent] = [undefined, label];
    draw();
  };
  return button;
}
