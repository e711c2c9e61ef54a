// A contest, as its pages read it.

import { get } from "../kit/api.js";

/**
 * @typedef {object} Contest
 * @property {string} id
 * @property {string} name
 * @property {"open" | "closing" | "closed"} status
 * @property {number} size
 * @property {string} commitment
 * @property {string} [suite]
 * @property {string} [deadline]
 * @property {string} [digest]
 * @property {string} [waitingFor]
 */

/**
 * An entry's place on the leaderboard. A baseline has no entry and no rank.
 * @typedef {{entry?: string, rank?: number, name: string, played: number, won: number, score: number, interval: number[], progress?: number}} Standing
 */

/** @typedef {{index: number, game: string, status: string, score?: number, progress?: number}} EntryGame */

export const CONTESTS = "/v1/contests";

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<{contest: Contest, items: Standing[], baselines: Standing[]}>}
 */
export async function readContest(id, signal) {
  // In this order, a contest that says it has closed comes with its final figures.
  const contest = await get(`${CONTESTS}/${id}`, signal);
  return { contest, ...(await get(`${CONTESTS}/${id}/leaderboard`, signal)) };
}

/**
 * The page that shows one game as two entries played it.
 * @param {string} id
 * @param {number} index
 * @param {string | undefined} a
 * @param {string | undefined} b
 */
export function sideBySide(id, index, a, b) {
  return `#/contests/${id}/${index}?a=${a ?? ""}&b=${b ?? a ?? ""}`;
}
