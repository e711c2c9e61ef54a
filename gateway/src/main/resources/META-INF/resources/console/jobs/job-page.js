import { showCurl } from "../kit/curl.js";
import { box, fill, h } from "../kit/dom.js";
import { age, brief, bytes, labelled, moment, whole } from "../kit/format.js";
import { checkbox, choice } from "../kit/forms.js";
import { notices } from "../kit/notices.js";
import { drawn } from "../kit/picture.js";
import { coalesced } from "../kit/timing.js";
import { badge, facts, heading, panel } from "../kit/widgets.js";
import { deliveriesPanel } from "./deliveries.js";
import { downloads } from "./downloads.js";
import { jobControls } from "./job-controls.js";
import { JOBS, follow, frameOf, isMoving, progressOf, troublesOf } from "./job.js";
import { reel } from "./reel.js";
import { sharePanel } from "./share.js";

/** @typedef {import("./job.js").Job} Job */

const THUMBNAILS = 9;

/** @param {import("../main.js").Visit} visit */
export function jobPage({ path: [id], left }) {
  showCurl("GET", `${JOBS}/${id}`);
  let status = "";
  const problems = notices({ state: () => status });
  const controls = jobControls(id, problems, left, () => void view.refresh());

  /** @type {((job: Job) => void) | undefined} */
  let update;
  const view = follow(id, left, (job, body) => {
    controls.update((status = job.status));
    update ??= layOut(body, job, left);
    update(job);
  });
  view.element.addEventListener("gone", () => controls.update((status = "")));
  return box(
    "stack",
    heading(
      ["Job ", h("code", {}, brief(id))],
      "Frames can be seen and downloaded as soon as they are done.",
      controls.buttons,
    ),
    problems,
    view.element,
  );
}

/**
 * Fills the page for a job, and gives the function that shows its progress.
 * @param {HTMLElement} body
 * @param {Job} first
 * @param {AbortSignal} left
 */
function layOut(body, first, left) {
  let latest = first;
  const frames = reel(first, left);
  const layer = choice("layer", labelled(first.layers));
  const [masks, boxes] = ["masks", "boxes"].map((name) => h("input", { name }));
  const looks = box(
    "tools",
    layer.element,
    first.layers.includes("instances") && [checkbox("Instances over it", masks), checkbox("Boxes", boxes)],
  );
  const summary = box("stack");
  const count = Math.min(THUMBNAILS, first.frames.total);
  const thumbnails = Array.from({ length: count }, (_, i) =>
    thumbnail(Math.floor((i * first.frames.total) / count), frames.seek, left),
  );
  const [current, chosenLayer] = [() => latest, () => layer.value];
  const results = box("stack", downloads(current, chosenLayer), sharePanel(first, chosenLayer));

  layer.element.hidden = first.layers.length < 2;
  looks.onchange = () => {
    frames.update(latest, { layer: layer.value, masks: masks.checked, boxes: boxes.checked });
    showCurl("GET", frames.address());
  };
  fill(
    body,
    box(
      "columns narrow-last",
      box("stack", panel("Frames", looks, frames.element), first.webhookHost && deliveriesPanel(current, left)),
      box(
        "stack",
        panel(
          "Progress",
          summary,
          box(
            "thumbnails",
            thumbnails.map(({ element }) => element),
          ),
        ),
        results,
      ),
    ),
  );

  return (/** @type {Job} */ job) => {
    latest = job;
    frames.update(job);
    thumbnails.forEach((each) => each.update(job));
    results.hidden = !job.frames.done;
    fill(summary, progressOf(job), summaryOf(job), troublesOf(job));
  };
}

/**
 * Chunks finish roughly in order, so a frame is asked for once that many are done, and again if it was not among them.
 * @param {number} frame
 * @param {(frame: number) => void} seek
 * @param {AbortSignal} left
 */
function thumbnail(frame, seek, left) {
  const element = h("button", { type: "button", ariaLabel: `Frame ${frame}`, onclick: () => seek(frame) });
  /** @type {Job} */
  let job;
  const draw = coalesced(async () => {
    if (element.firstChild) return;
    const [layer] = job.layers;
    const file = await frameOf(job, frame, layer, left).catch(() => undefined);
    if (file) fill(element, Object.assign(await drawn(file, layer), { ariaHidden: "true" }));
  });
  return {
    element,

    /** @param {Job} latest */
    update(latest) {
      job = latest;
      if (job.frames.done + job.frames.failed > frame) draw();
    },
  };
}

/** @param {Job} job */
function summaryOf(job) {
  const { id, status, frames, etaSeconds, width, height, format, tags } = job;
  return facts({
    Status: badge(status),
    Frames: `${whole(frames.done)} of ${whole(frames.total)}`,
    Failed: frames.failed > 0 && whole(frames.failed),
    "Time left": isMoving(job) && etaSeconds !== undefined && `${whole(Math.ceil(etaSeconds))} s`,
    Size: `${width} × ${height} ${format.toUpperCase()}`,
    Stored: bytes(job.bytes),
    Time:
      job.seconds &&
      Object.entries(job.seconds)
        .map(([phase, seconds]) => `${seconds.toFixed(1)} s ${phase}`)
        .join(", "),
    Submitted: age(id),
    Expires: job.expiresAt && moment(job.expiresAt),
    Tags: tags.join(", "),
  });
}
