import { get } from "../kit/api.js";
import { box, h } from "../kit/dom.js";
import { whole } from "../kit/format.js";

/** @typedef {{turn: number, note?: string, usage?: {inputTokens: number, outputTokens: number}}} Step */

/**
 * Gives the function that shows what a game's player last said, up to a turn. The history is read once, as far as needed.
 * @param {string} path The entry's game.
 */
export function notesOf(path) {
  /** @type {Step[]} */
  const steps = [];

  /**
   * @param {number} turn
   * @param {AbortSignal} signal
   */
  return async (turn, signal) => {
    while (steps.length < turn) {
      /** @type {{items: Step[]}} */
      const { items } = await get(`${path}/history?limit=1000&cursor=${steps.length}`, signal);
      if (!items.length) break;
      items.forEach((step) => (steps[step.turn - 1] = step));
    }
    const [said] = steps
      .slice(0, turn)
      .filter(({ note, usage }) => note || usage)
      .slice(-1);
    const spent =
      said?.usage && `, ${whole(said.usage.inputTokens)} tokens in and ${whole(said.usage.outputTokens)} out`;
    return box(
      "stack",
      said && h("small", { className: "quiet" }, `The entrant's own word at turn ${said.turn}${spent ?? ""}`),
      said?.note && h("p", { className: "rules" }, said.note),
    );
  };
}
