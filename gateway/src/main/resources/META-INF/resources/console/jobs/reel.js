import { box, h } from "../kit/dom.js";
import { whole } from "../kit/format.js";
import { attempt, notices } from "../kit/notices.js";
import { picture } from "../kit/picture.js";
import { coalesced, sleep } from "../kit/timing.js";
import { boxes, masks } from "./annotations.js";
import { JOBS, frameOf, isMoving } from "./job.js";

/** @typedef {{layer: string, masks?: boolean, boxes?: boolean}} Look */

const FRAMES_A_SECOND = 25;

/**
 * A job's frames, to scrub through or to play.
 * @param {import("./job.js").Job} first
 * @param {AbortSignal} left
 */
export function reel(first, left) {
  const {
    id,
    frames: { total },
  } = first;
  const problems = notices();
  const screen = picture("A frame of the job");
  const slider = h("input", { type: "range", min: "0", max: String(total - 1), value: "0", ariaLabel: "Frame" });
  const counter = h("span", { className: "quiet counter" });
  const toggle = h("button", { type: "button", className: "toggle repeats", onclick: () => play(!playing) }, "Play");
  let job = first;
  /** @type {Look} */
  let look = { layer: job.layers[0] };
  let shown = "";
  let playing = false;

  const address = () => `${JOBS}/${id}/frames/${slider.value}?layer=${look.layer}`;
  const wanted = () => JSON.stringify([slider.value, look]);

  async function fetchAndShow() {
    const [asked, frame, { layer, ...over }] = [wanted(), slider.valueAsNumber, look];
    const file = await frameOf(job, frame, layer, left);
    if (file) {
      const layers = await Promise.all([over.masks && masks(id, frame), over.boxes && boxes(id, frame)]);
      await screen.show(file, layer, { over: layers.flatMap((each) => each || []) });
      shown = asked;
    } else if (playing && isMoving(job) && screen.element.firstChild) {
      // The last frame stays up until the farm catches up.
      return;
    } else {
      blank(`Frame ${whole(frame)} is not done. The job's status is ${job.status}.`, isMoving(job));
    }
    counter.textContent = `${whole(frame)} / ${whole(total - 1)}`;
  }

  /**
   * @param {string} why
   * @param {boolean} mayPlayOn
   */
  function blank(why, mayPlayOn) {
    shown = "";
    if (playing && !mayPlayOn) play(false);
    screen.clear(why && h("p", { className: "quiet" }, why));
  }

  const draw = coalesced(() =>
    attempt(problems, async () => {
      if (wanted() === shown) return;
      await fetchAndShow().catch((error) => {
        blank("", false);
        throw error;
      });
    }),
  );

  /** @param {boolean} on */
  function play(on) {
    playing = on;
    toggle.textContent = on ? "Stop" : "Play";
    advance();
  }

  const advance = coalesced(async () => {
    while (playing && !left.aborted) {
      const arrived = shown === wanted();
      if (arrived) slider.valueAsNumber = (slider.valueAsNumber + 1) % total;
      await Promise.all([draw(), sleep(arrived ? 1000 / FRAMES_A_SECOND : 250)]);
    }
  });

  /** @param {number} frame */
  function seek(frame) {
    slider.valueAsNumber = frame;
    play(false);
    draw();
  }

  slider.oninput = () => seek(slider.valueAsNumber);
  return {
    element: box("stack", screen.element, box("line", toggle, slider, counter), screen.legend, problems),
    address,
    play,
    seek,

    /**
     * @param {import("./job.js").Job} latest
     * @param {Look} [chosen]
     */
    update(latest, chosen = look) {
      [job, look] = [latest, chosen];
      draw();
    },
  };
}
