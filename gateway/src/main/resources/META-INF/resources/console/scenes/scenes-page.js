import { address } from "../kit/address.js";
import { get } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h } from "../kit/dom.js";
import { download } from "../kit/download.js";
import { brief } from "../kit/format.js";
import { action } from "../kit/forms.js";
import { live } from "../kit/live.js";
import { describe, notices } from "../kit/notices.js";
import { mayMake } from "../kit/owner.js";
import { heading, own } from "../kit/widgets.js";
import { preview } from "./preview.js";
import { Project } from "./project.js";
import { sceneList } from "./scene-list.js";
import { SCENES, titleOf } from "./scene.js";
import { workbench } from "./workbench.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** @param {import("../main.js").Visit} visit */
export function scenesPage({ path: [id], left }) {
  const stored = sceneList(left, (deleted) => {
    if (deleted === id && !left.aborted) location.hash = "#/scenes";
  });
  if (!id) {
    return box(
      "stack",
      heading(
        "Scenes",
        "Edit a cub3D scene, and see its faults and its picture as you type. Nothing is stored until you ask.",
      ),
      mayMake() && workbench(left, stored),
      stored.element,
    );
  }
  const title = h("span", {}, "Scene");
  const shown = live(left, async (body, signal) => {
    const scene = await get(`${SCENES}/${id}`, signal);
    fill(title, titleOf(scene));
    if (!body.firstChild) fill(body, storedScene(scene, left));
  });
  return box(
    "stack",
    heading(
      [title, " ", h("code", {}, brief(id))],
      "A stored scene never changes. Editing it makes another.",
      h("a", { className: "button own", href: "#/scenes" }, "Back to the editor"),
    ),
    box("columns", shown.element, stored.element),
  );
}

/**
 * @param {Scene} scene
 * @param {AbortSignal} left
 */
function storedScene(scene, left) {
  const path = `${SCENES}/${scene.id}`;
  const problems = notices();
  const view = preview(left);
  const scale = Math.min(1, 960 / scene.width, 540 / scene.height);
  const [width, height] = [scene.width, scene.height].map((side) => Math.max(1, Math.round(side * scale)));
  view.show((layer, turn, signal) => {
    const heading = (scene.start.heading + turn + 360) % 360;
    const picture = `${path}/${layer === "map" ? "map" : `frame?width=${width}&height=${height}&heading=${heading}&layer=${layer}`}`;
    showCurl("GET", picture);
    return get(picture, signal);
  });

  async function edit() {
    const project = new Project();
    if (!project.mayBeReplaced()) return;
    await project.useStored(scene, left);
    location.hash = "#/scenes";
  }

  view.element.append(
    ...scene.warnings.map((warning) => box("notice", describe(warning))),
    problems,
    box(
      "tools",
      h("a", { className: "button primary own", href: address(`/play/?scene=${scene.id}`) }, "Play"),
      h("a", { className: "button own", href: `#/jobs?scene=${scene.id}` }, "Render a job"),
      own(action("Edit", edit, problems)),
      download("Download", () => `${path}/archive`, problems),
    ),
  );
  return view.element;
}
