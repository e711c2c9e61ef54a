// The stepper's session: a machine on the server, and what only this browser knows of it. There is one at a time. It
// outlives the page, so that a reload loses nothing and no machine is left behind unknown.

import { Problem, send } from "../kit/api.js";
import { draft, draftsFrom, keep } from "../kit/drafts.js";

/**
 * @typedef {object} Session
 * @property {string} id The machine's.
 * @property {string[]} typed The program and the input that it was started with.
 * @property {import("./outcome.js").Run} run As of the last reply, with all the output so far.
 * @property {Set<number>} breakpoints
 */

export const MACHINES = "/v1/intcode/machines";

const SESSION = "stepper";
const SPENT = "spent machine ";

/** @returns {Session | undefined} */
export function keptSession() {
  return draft(SESSION, undefined);
}

/**
 * Ends any other session.
 * @param {import("./outcome.js").Run} run
 * @param {string[]} typed
 */
export async function beginSession(run, typed) {
  endSession(keptSession());
  /** @type {Session} */
  const session = { id: run.id, typed, run, breakpoints: new Set() };
  await keep(SESSION, session);
  return session;
}

/** @param {Session} session It is not kept if another tab has ended it. */
export function saveSession(session) {
  if (keptSession()?.id === session.id) keep(SESSION, session);
}

/** @param {{id: string} | undefined} session */
export function endSession(session) {
  if (!session) return;
  keep(SPENT + session.id, session.id);
  if (keptSession()?.id === session.id) keep(SESSION, undefined);
  deleteSpentMachines();
}

/** One that cannot be deleted now stays on the list for the next time. */
export function deleteSpentMachines() {
  for (const [name, id] of draftsFrom(SPENT)) {
    const forget = () => void keep(name, undefined);
    send("DELETE", `${MACHINES}/${id}`).then(forget, (error) => {
      if (error instanceof Problem && error.status === 404) forget();
    });
  }
}
