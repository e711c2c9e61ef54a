// What this browser remembers of the games that were played in it: who holds the controls, and the last hint.
// Each game is a draft of its own, so that tabs do not overwrite one another's.

import { draft, draftsFrom, keep } from "../kit/drafts.js";

/**
 * @typedef {object} Seat
 * @property {number} [playedTo] The turn that the user's own moves lead to, those on their way included.
 * @property {{turn: number, outcome: string, commands: string[]}} [hint]
 */

const MOST_GAMES = 100;
const SEAT = "seat ";

/**
 * @param {string} id
 * @returns {Seat}
 */
export function seatAt(id) {
  return draft(SEAT + id, {});
}

/**
 * Settles once the change would outlive a reload.
 * @param {string} id
 * @param {Seat} changes
 */
export function changeSeat(id, changes) {
  const kept = keep(SEAT + id, { ...seatAt(id), ...changes, changedAt: Date.now() });
  const newestFirst = draftsFrom(SEAT).sort(([, a], [, b]) => b.changedAt - a.changedAt);
  newestFirst.slice(MOST_GAMES).forEach(([name]) => keep(name, undefined));
  return kept;
}
