import { box, fill, h } from "../kit/dom.js";
import { labelled } from "../kit/format.js";
import { choice } from "../kit/forms.js";
import { attempt, notices } from "../kit/notices.js";
import { picture } from "../kit/picture.js";
import { coalesced, superseding } from "../kit/timing.js";
import { empty, loading, panel } from "../kit/widgets.js";

/** @typedef {(view: string, turn: number, signal: AbortSignal) => Promise<Blob>} Source A layer's picture, or the map. */

/**
 * A scene as the server draws it.
 * @param {AbortSignal} left
 */
export function preview(left) {
  const problems = notices();
  const screen = picture("The scene");
  const view = choice("view", labelled(["color", "depth", "labels", "map"]));
  const turn = h("input", { type: "range", min: "-180", max: "180", step: "5", value: "0", ariaLabel: "Turn" });
  const tools = box("tools", view.element, box("line grow", h("span", { className: "quiet" }, "Turn"), turn));
  const body = box("stack", loading());
  const element = panel("Preview", body, problems);
  const next = superseding(left);
  /** @type {{source: Source, signal: AbortSignal} | undefined} */
  let scene;

  const draw = coalesced(() =>
    attempt(problems, async () => {
      if (!scene) return;
      const [{ source, signal }, layer] = [scene, view.value];
      try {
        await screen.show(await source(layer, turn.valueAsNumber, signal), layer, { signal });
      } catch (error) {
        if (!signal.aborted) screen.clear();
        throw error;
      } finally {
        if (!signal.aborted) element.classList.remove("stale");
        if (!signal.aborted && !tools.isConnected) fill(body, screen.element, tools, screen.legend);
      }
    }),
  );
  view.element.onchange = turn.oninput = () => {
    turn.disabled = view.value === "map";
    draw();
  };

  return {
    element,

    /** @param {Source} source */
    show(source) {
      scene = { source, signal: next() };
      draw();
    },

    /** For another scene, which is first seen as it starts. */
    reset() {
      view.value = "color";
      Object.assign(turn, { value: "0", disabled: false });
    },

    /** @param {string} [reason] Why there is no picture, unless one is on its way. */
    clear(reason) {
      next();
      scene = undefined;
      element.classList.remove("stale");
      fill(problems);
      fill(body, reason ? empty(reason) : loading());
    },
  };
}
