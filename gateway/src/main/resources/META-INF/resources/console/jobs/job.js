// A render job, as every part of the console follows it.

import { get, watch } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { coalesced, repeat } from "../kit/timing.js";
import { attempt } from "../kit/widgets.js";

/**
 * @typedef {object} Job
 * @property {string} id
 * @property {"queued" | "running" | "paused" | "succeeded" | "failed" | "cancelled"} status
 * @property {{total: number, done: number, failed: number}} frames
 * @property {number} bytes
 * @property {number} [etaSeconds]
 * @property {{message: string}[]} errors
 * @property {number} width
 * @property {number} height
 * @property {string} format
 * @property {string[]} layers
 * @property {string[]} tags
 * @property {string} [game]
 */

export const JOBS = "/v1/render/jobs";

/** @param {Job} job */
export function isMoving({ status }) {
  return status === "queued" || status === "running";
}

/** @param {Job} job */
export function progressOf({ frames }) {
  return h("progress", { max: frames.total, value: frames.done, ariaLabel: "Frames done" });
}

/**
 * Shows a job now and after each of its events. It is also read every few seconds while it moves, since events wait
 * when Kafka is down. Gives the function that reads it again.
 * @param {string} id
 * @param {AbortSignal} left
 * @param {Element} problems
 * @param {(job: Job) => void} show
 */
export function follow(id, left, problems, show) {
  let moving = true;
  const read = coalesced(
    () =>
      attempt(problems, async () => {
        const job = await get(`${JOBS}/${id}`);
        moving = isMoving(job);
        show(job);
      }),
    250,
  );
  watch(id, left, read);
  repeat(2000, left, async () => moving && void read());
  return read;
}
