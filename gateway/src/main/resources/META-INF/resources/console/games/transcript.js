// What a player, such as a language model, said as it played, beside the moves that it made.

import { get } from "../kit/api.js";
import { box, h, patch } from "../kit/dom.js";
import { whole } from "../kit/format.js";
import { patiently } from "../kit/live.js";
import { attempt, notices } from "../kit/notices.js";
import { coalesced } from "../kit/timing.js";
import { panel } from "../kit/widgets.js";
import { viewOf } from "./views.js";

/** @typedef {{inputTokens: number, outputTokens: number, cost?: number}} Usage */
/** @typedef {{turn: number, command: string, applied: boolean, note?: string, usage?: Usage}} Step */

/** A game may have millions of turns, so only the page of the turn on the screen is read, and the one before it. */
const PAGE = 250;
const MOST_REPLIES = 10;
const MOST_MOVES = 30;
const REST = 500;

/**
 * Gives the function that shows the latest replies up to a game's turn, newest first, or nothing if there are none.
 * @param {string} path The game's.
 */
export function transcriptOf(path) {
  /** @type {{from: number, steps: Step[]}} */
  let read = { from: 0, steps: [] };

  /**
   * @param {import("./views.js").Game} game
   * @param {AbortSignal} signal
   */
  return async ({ turn, mode }, signal) => {
    const from = Math.max(0, Math.floor(turn / PAGE) - 1) * PAGE;
    const known = from === read.from ? read.steps : [];
    const cursor = from + known.length;
    const more = cursor < turn ? (await get(`${path}/history?limit=${2 * PAGE}&cursor=${cursor}`, signal)).items : [];
    read = { from, steps: [...known, ...more] };
    const replies = repliesIn(read.steps.slice(0, turn - from)).slice(-MOST_REPLIES);
    const rows = replies.reverse().map((steps) => row(steps, viewOf(mode).say ?? String));
    return rows.length ? h("ol", { className: "transcript", ariaLabel: "The player's replies" }, rows) : undefined;
  };
}

/**
 * The transcript of the turn on a table's screen. It is hidden until the player has said something.
 * @param {import("./table.js").Table} table
 * @param {AbortSignal} left
 */
export function transcriptPanel(table, left) {
  const transcriptAt = transcriptOf(table.path);
  const [list, problems] = [box(""), notices()];
  const element = Object.assign(panel("The player's own words", problems, list), { hidden: true });
  const show = async () => {
    const transcript = await transcriptAt(table.shown, patiently(left));
    element.hidden = !transcript;
    if (transcript) patch(list, transcript);
  };
  return { element, update: coalesced(() => attempt(problems, show), REST) };
}

/**
 * A note is on the first step of its request, so a reply's moves are those up to the next note.
 * @param {Step[]} steps
 */
function repliesIn(steps) {
  const starts = steps.flatMap(({ note, usage }, i) => (note || usage ? [i] : []));
  return starts.map((start, i) => steps.slice(start, starts[i + 1]));
}

/**
 * @param {Step[]} steps
 * @param {(command: string) => string} say
 */
function row(steps, say) {
  const [{ turn, note, usage }] = steps;
  const moves = steps
    .slice(0, MOST_MOVES)
    .map(({ command, applied }) => say(command) + (applied ? "" : " (no effect)"));
  const cost = usage?.cost === undefined ? "" : `, costing ${usage.cost}`;
  return h(
    "li",
    {},
    box(
      "moves",
      h("small", {}, `From turn ${whole(turn)}`),
      h("code", {}, moves.join(", "), steps.length > MOST_MOVES && ", …"),
    ),
    box(
      "words",
      usage && h("small", {}, `${whole(usage.inputTokens)} tokens in and ${whole(usage.outputTokens)} out${cost}`),
      h("p", {}, note),
    ),
  );
}
