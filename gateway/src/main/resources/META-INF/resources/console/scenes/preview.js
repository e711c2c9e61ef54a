import { get } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h } from "../kit/dom.js";
import { coalesced } from "../kit/timing.js";
import { attempt, choice, describe, empty, loading, notices, panel } from "../kit/widgets.js";
import { picture } from "../kit/picture.js";

/**
 * @typedef {object} Scene
 * @property {string} id
 * @property {string} entry
 * @property {string} dialect
 * @property {number} mapWidth
 * @property {number} mapHeight
 * @property {{heading: number}} start
 * @property {import("../kit/api.js").Fault[]} warnings
 */

/** A stored scene as the server draws it, with the ways to go on from there. */
export function preview() {
  const problems = notices();
  const screen = picture("The scene");
  const body = box("stack", empty("Nothing to show yet."));
  const view = choice("view", { color: "Colour", depth: "Depth", labels: "Labels", map: "Map" });
  const heading = h("input", { type: "range", min: "0", max: "355", step: "5", ariaLabel: "Heading" });
  let id = "";

  const address = () =>
    `/v1/render/scenes/${id}/${view.value === "map" ? "map" : `frame?width=960&height=540&heading=${heading.value}&layer=${view.value}`}`;
  const draw = coalesced(() => attempt(problems, async () => screen.show(await get(address()), view.value)));
  view.element.onchange = heading.oninput = () => {
    heading.disabled = view.value === "map";
    showCurl("GET", address());
    draw();
  };

  return {
    element: panel("Preview", body, problems),

    /** @param {Promise<Scene>} arriving */
    async show(arriving) {
      if (!id) fill(body, loading());
      const scene = await arriving.catch((error) => {
        id = "";
        fill(body, empty("There is nothing to show until the scene is accepted."));
        throw error;
      });
      id = scene.id;
      heading.value = String(scene.start.heading);
      fill(
        body,
        screen.element,
        box("tools", view.element, box("line grow", h("span", { className: "quiet" }, "Turn"), heading)),
        scene.warnings.length > 0 &&
          box(
            "notice",
            scene.warnings.map((warning) => h("p", {}, describe(warning))),
          ),
        box(
          "tools",
          h("a", { className: "button primary", href: `/play/?scene=${id}` }, "Play"),
          h("a", { className: "button", href: `#/jobs?scene=${id}` }, "Render a job"),
        ),
      );
      await draw();
    },
  };
}
