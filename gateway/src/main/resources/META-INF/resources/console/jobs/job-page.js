import { act, get } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h } from "../kit/dom.js";
import { age, brief, bytes, capital, labelled, whole } from "../kit/format.js";
import { drawn } from "../kit/picture.js";
import { coalesced } from "../kit/timing.js";
import { action, badge, checkbox, choice, facts, heading, notices, panel } from "../kit/widgets.js";
import { downloads } from "./downloads.js";
import { JOBS, follow, isMoving, progressOf, troublesOf } from "./job.js";
import { reel } from "./reel.js";

/** @typedef {import("./job.js").Job} Job */

const THUMBNAILS = 9;

/** The statuses in which each control does something. */
const CONTROLS = {
  pause: ["queued", "running"],
  resume: ["paused"],
  cancel: ["queued", "running", "paused"],
  retry: ["failed", "cancelled"],
};

/** @param {import("../main.js").Visit} visit */
export function jobPage({ path: [id], left }) {
  const path = `${JOBS}/${id}`;
  showCurl("GET", path);
  const problems = notices();
  const controls = Object.entries(CONTROLS).map(([verb, statuses]) => {
    const press = () => act("POST", `${path}/${verb}`).then(() => void view.refresh());
    const button = action(capital(verb), press, problems, verb === "resume" || verb === "retry" ? "own" : "");
    return { statuses, button: Object.assign(button, { hidden: true }) };
  });
  const remove = action(
    "Delete",
    async () => {
      if (!confirm("Delete this job and its frames?")) return;
      await act("DELETE", path);
      if (!left.aborted) location.hash = "#/jobs";
    },
    problems,
    "danger",
  );
  remove.hidden = true;

  /** @type {((job: Job) => void) | undefined} */
  let update;
  const view = follow(id, left, (job, body) => {
    const hadFocus = controls.some(({ button }) => button === document.activeElement);
    controls.forEach(({ button, statuses }) => (button.hidden = !statuses.includes(job.status)));
    remove.hidden = false;
    if (hadFocus && /** @type {HTMLElement} */ (document.activeElement).hidden)
      controls.find(({ button }) => !button.hidden)?.button.focus();
    update ??= layOut(body, job, left);
    update(job);
  });
  return box(
    "stack",
    heading(
      ["Job ", h("code", {}, brief(id))],
      "Frames can be seen and downloaded as soon as they are done.",
      controls.map(({ button }) => button),
      remove,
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
    thumbnail(first, Math.floor((i * first.frames.total) / count), frames.seek),
  );
  const downloadPanel = downloads(
    () => latest,
    () => layer.value,
  );

  layer.element.hidden = first.layers.length < 2;
  looks.onchange = () => {
    frames.update(latest, { layer: layer.value, masks: masks.checked, boxes: boxes.checked });
    showCurl("GET", frames.address());
  };
  fill(
    body,
    box(
      "columns narrow-last",
      panel("Frames", looks, frames.element),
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
        downloadPanel,
      ),
    ),
  );

  return (/** @type {Job} */ job) => {
    latest = job;
    frames.update(job);
    thumbnails.forEach((each) => each.update(job));
    downloadPanel.hidden = !job.frames.done;
    fill(summary, progressOf(job), summaryOf(job), troublesOf(job));
  };
}

/**
 * Chunks finish roughly in order, so a frame is asked for once that many are done, and again if it was not among them.
 * @param {Job} job
 * @param {number} frame
 * @param {(frame: number) => void} seek
 */
function thumbnail({ id, layers: [layer] }, frame, seek) {
  const element = h("button", { type: "button", ariaLabel: `Frame ${frame}`, onclick: () => seek(frame) });
  const draw = coalesced(async () => {
    if (element.firstChild) return;
    const file = await get(`${JOBS}/${id}/frames/${frame}?layer=${layer}`).catch(() => undefined);
    if (file) fill(element, Object.assign(await drawn(file, layer), { ariaHidden: "true" }));
  });
  return { element, update: (/** @type {Job} */ { frames }) => frames.done + frames.failed > frame && draw() };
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
    Expires: job.expiresAt && new Date(job.expiresAt).toLocaleString(),
    Tags: tags.join(", "),
  });
}
