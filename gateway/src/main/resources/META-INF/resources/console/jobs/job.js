// A render job, as every part of the console follows it.

import { get } from "../kit/api.js";
import { box, h } from "../kit/dom.js";
import { watch } from "../kit/events.js";
import { live } from "../kit/live.js";

/**
 * @typedef {object} Job
 * @property {string} id
 * @property {"queued" | "running" | "paused" | "succeeded" | "failed" | "cancelled"} status
 * @property {{total: number, done: number, failed: number}} frames
 * @property {number} bytes
 * @property {number} [etaSeconds]
 * @property {{code: string, detail: string}} [waiting]
 * @property {{message: string}[]} errors
 * @property {number} width
 * @property {number} height
 * @property {string} format
 * @property {string[]} layers
 * @property {string[]} tags
 * @property {string} [game]
 * @property {string} createdAt
 * @property {string} [expiresAt]
 * @property {string} [webhookHost]
 * @property {{waiting: number, drawing: number, encoding: number, storing: number}} [seconds]
 */

/** @typedef {{instance: number, name: string, box: number[]}} Thing */

export const JOBS = "/v1/render/jobs";

/** @param {Job} job */
export function isMoving({ status }) {
  return status === "queued" || status === "running";
}

/** @param {Job} job */
export function hasEnded(job) {
  return !isMoving(job) && job.status !== "paused";
}

/**
 * A frame's picture, or nothing if it is not done. Asking for one that is not would count as a refused request.
 * @param {Job} job
 * @param {number} frame
 * @param {string} layer
 * @param {AbortSignal} signal
 * @returns {Promise<Blob | undefined>}
 */
export async function frameOf({ id, frames }, frame, layer, signal) {
  const isDone =
    frames.done === frames.total || (frames.done > 0 && (await manifestOf(id, frame, signal)).frames.length > 0);
  return isDone ? get(`${JOBS}/${id}/frames/${frame}?layer=${layer}`, signal) : undefined;
}

/**
 * The manifest of one frame, which lists it only if it is done.
 * @param {string} id The job's.
 * @param {number} frame
 * @param {AbortSignal} [signal]
 * @returns {Promise<{width: number, height: number, frames: {objects?: Thing[]}[]}>}
 */
export function manifestOf(id, frame, signal) {
  return get(`${JOBS}/${id}/manifest?from=${frame}&to=${frame}`, signal);
}

/** @param {Job} job */
export function progressOf({ frames }) {
  return h("progress", { max: frames.total, value: frames.done, ariaLabel: "Frames done" });
}

/**
 * Why a job waits, and why any of it failed.
 * @param {Job} job
 */
export function troublesOf({ waiting, errors }) {
  return [
    waiting && box("notice", waiting.detail),
    errors.length > 0 &&
      box(
        "notice bad",
        errors.map(({ message }) => h("p", {}, message)),
      ),
  ];
}

/**
 * A live view of a job. It goes on whatever the status, since a job can be resumed or retried from elsewhere.
 * @param {string} id
 * @param {AbortSignal} left
 * @param {(job: Job, body: HTMLElement) => void} show
 */
export function follow(id, left, show) {
  const view = live(left, async (body, signal) => show(await get(`${JOBS}/${id}`, signal), body), { rest: 250 });
  watch(id, left, view.refresh);
  return view;
}
