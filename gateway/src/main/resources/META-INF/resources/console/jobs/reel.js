import { Problem, get } from "../kit/api.js";
import { box, fill, h } from "../kit/dom.js";
import { whole } from "../kit/format.js";
import { picture } from "../kit/picture.js";
import { coalesced, sleep } from "../kit/timing.js";
import { attempt, notices } from "../kit/widgets.js";
import { JOBS } from "./job.js";

const FRAMES_A_SECOND = 25;

/**
 * A job's frames, to scrub through or to play.
 * @param {string} id
 * @param {AbortSignal} left
 */
export function reel(id, left) {
  const problems = notices();
  const screen = picture("A frame of the job");
  const slider = h("input", { type: "range", min: "0", max: "0", value: "0", ariaLabel: "Frame" });
  const counter = h("span", { className: "quiet counter" });
  const toggle = h("button", { type: "button", className: "toggle", onclick: () => play(!playing) }, "Play");
  let layer = "";
  let shown = "";
  let playing = false;
  let total = 0;

  const address = () => `${JOBS}/${id}/frames/${slider.value}?layer=${layer}`;

  const draw = coalesced(() =>
    attempt(problems, async () => {
      const [wanted, number] = [address(), slider.valueAsNumber];
      if (wanted === shown) return;
      try {
        await screen.show(await get(wanted), layer);
        shown = wanted;
      } catch (error) {
        if (!(error instanceof Problem && [404, 409].includes(error.status))) throw error;
        shown = "";
        // While it plays, the last frame stays up until the farm catches up.
        if (!playing || !screen.element.firstChild) fill(screen.element, h("p", { className: "quiet" }, error.message));
      }
      counter.textContent = `${whole(number)} / ${whole(total - 1)}`;
    }),
  );

  /** @param {boolean} on */
  function play(on) {
    playing = on;
    toggle.textContent = on ? "Pause" : "Play";
    advance();
  }

  const advance = coalesced(async () => {
    while (playing && !left.aborted) {
      const arrived = shown === address();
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
    element: box("stack", screen.element, box("line", toggle, slider, counter), problems),
    address,
    play,
    seek,

    /**
     * @param {import("./job.js").Job} job
     * @param {string} wantedLayer
     */
    update(job, wantedLayer) {
      total = job.frames.total;
      slider.max = String(total - 1);
      layer = wantedLayer;
      draw();
    },
  };
}
