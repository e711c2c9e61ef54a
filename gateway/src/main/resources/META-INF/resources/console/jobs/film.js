// A game or a robot's ride, filmed by the render farm and played where it was asked for.

import { act } from "../kit/api.js";
import { box, fill, h } from "../kit/dom.js";
import { badge, loading, notices } from "../kit/widgets.js";
import { JOBS, follow, isMoving, progressOf } from "./job.js";
import { reel } from "./reel.js";

/**
 * Submits a stage, and gives its job's id.
 * @param {object} stage
 * @returns {Promise<string>}
 */
export async function filmStage(stage) {
  return (await act("POST", JOBS, { shots: [{ stage }], format: "jpeg" })).id;
}

/**
 * @param {string} id The job's.
 * @param {AbortSignal} left
 */
export function filmOf(id, left) {
  const problems = notices();
  const frames = reel(id, left);
  const screen = box("", loading("Rendering"));
  const status = box("line");
  const link = h("a", { className: "button small", href: `#/jobs/${id}` }, "Open the job");
  follow(id, left, problems, (job) => {
    fill(status, isMoving(job) ? progressOf(job) : job.status !== "succeeded" && badge(job.status));
    if (!job.frames.done) return;
    frames.update(job, job.layers[0]);
    if (!frames.element.isConnected) {
      fill(screen, frames.element);
      frames.play(!matchMedia("(prefers-reduced-motion)").matches);
    }
  });
  status.classList.add("grow");
  return box("stack", screen, problems, box("line", status, link));
}
