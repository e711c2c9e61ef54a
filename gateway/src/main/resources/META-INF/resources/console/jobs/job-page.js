import { act } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h } from "../kit/dom.js";
import { brief, bytes, capital, whole } from "../kit/format.js";
import { action, badge, choice, facts, heading, loading, notices, panel } from "../kit/widgets.js";
import { JOBS, follow, isMoving, progressOf } from "./job.js";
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
  const controlProblems = notices();
  const body = box("", loading());
  const controls = Object.entries(CONTROLS).map(([verb, statuses]) => ({
    statuses,
    button: Object.assign(
      action(capital(verb), () => act("POST", `${path}/${verb}`).then(() => read()), controlProblems),
      { hidden: true },
    ),
  }));
  const remove = action(
    "Delete",
    async () => {
      if (!confirm("Delete this job and its frames?")) return;
      await act("DELETE", path);
      location.hash = "#/jobs";
    },
    controlProblems,
    "danger",
  );

  /** @type {((job: Job) => void) | undefined} */
  let update;
  const read = follow(id, left, problems, (job) => {
    const hadFocus = controls.some(({ button }) => button === document.activeElement);
    controls.forEach(({ button, statuses }) => (button.hidden = !statuses.includes(job.status)));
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
    controlProblems,
    problems,
    body,
  );
}

/**
 * Fills the page for a job, and gives the function that shows its progress.
 * @param {HTMLElement} body
 * @param {Job} first
 * @param {AbortSignal} left
 */
function layOut(body, first, left) {
  const path = `${JOBS}/${first.id}`;
  const frames = reel(first.id, left);
  const layer = choice(
    "layer",
    Object.fromEntries(first.layers.map((name) => [name, name === "color" ? "Colour" : capital(name)])),
  );
  const summary = box("stack");
  const count = Math.min(THUMBNAILS, first.frames.total);
  const thumbnails = Array.from({ length: count }, (_, i) =>
    thumbnail(first, Math.floor((i * first.frames.total) / count), frames.seek),
  );
  const downloads = Object.entries({
    Zip: "archive",
    Manifest: "manifest",
    GIF: "animation?format=gif",
    APNG: "animation?format=apng",
  }).map(([label, route]) =>
    h(
      "a",
      {
        className: "button",
        href: `${path}/${route}`,
        download: "",
        onclick: () => showCurl("GET", `${path}/${route}`),
      },
      label,
    ),
  );
  const downloadPanel = panel("Download", box("tools", downloads));
  let latest = first;

  layer.element.hidden = first.layers.length < 2;
  layer.element.onchange = () => {
    frames.update(latest, layer.value);
    showCurl("GET", frames.address());
  };
  fill(
    body,
    box(
      "columns narrow-last",
      panel("Frames", layer.element, frames.element),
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
    frames.update(job, layer.value);
    thumbnails.forEach((each) => each.update(job));
    downloadPanel.hidden = !job.frames.done;
    fill(
      summary,
      progressOf(job),
      summaryOf(job),
      job.errors.length > 0 &&
        box(
          "notice bad",
          job.errors.map(({ message }) => h("p", {}, message)),
        ),
    );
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
  return {
    element,
    /** @param {Job} job */
    update(job) {
      if (element.firstChild || job.frames.done + job.frames.failed <= frame) return;
      const image = h("img", { src: `${JOBS}/${id}/frames/${frame}?layer=${layer}`, alt: "", className: layer });
      image.onerror = () => image.remove();
      element.append(image);
    },
  };
}

/** @param {Job} job */
function summaryOf(job) {
  const { status, frames, etaSeconds, width, height, format, tags } = job;
  return facts({
    Status: badge(status),
    Frames: `${whole(frames.done)} of ${whole(frames.total)}`,
    Failed: frames.failed > 0 && whole(frames.failed),
    "Time left": isMoving(job) && etaSeconds !== undefined && `${whole(Math.ceil(etaSeconds))} s`,
    Size: `${width} × ${height} ${format.toUpperCase()}`,
    Stored: bytes(job.bytes),
    Tags: tags.join(", "),
  });
}
