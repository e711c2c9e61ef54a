import { address } from "../kit/address.js";
import { act, get } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h } from "../kit/dom.js";
import { download } from "../kit/download.js";
import { brief } from "../kit/format.js";
import { listing } from "../kit/listing.js";
import { isForOther } from "../kit/owner.js";
import { action, describe, failure, heading, loading, notices, own, panel } from "../kit/widgets.js";
import { preview } from "./preview.js";
import { Project } from "./project.js";
import { workbench } from "./workbench.js";

/** @typedef {import("./preview.js").Scene} Scene */

const SCENES = "/v1/render/scenes";

/** @param {import("../main.js").Visit} visit */
export function scenesPage({ path: [id], left }) {
  const problems = notices();
  const stored = listing(
    SCENES,
    left,
    {
      /** @param {Scene} scene */
      Scene: (scene) => h("a", { href: `#/scenes/${scene.id}` }, `${scene.entry} `, h("code", {}, brief(scene.id))),
      Dialect: (scene) => scene.dialect,
      Map: (scene) => `${scene.mapWidth} × ${scene.mapHeight}`,
      "": (scene) => action("Delete", () => remove(scene.id), problems, "danger small"),
    },
    "No scenes are stored yet.",
  );
  const storedPanel = panel("Stored scenes", problems, stored.element);

  /** @param {string} scene */
  async function remove(scene) {
    if (!confirm("Delete this scene?")) return;
    await act("DELETE", `${SCENES}/${scene}`);
    if (scene === id && !left.aborted) location.hash = "#/scenes";
    await stored.refresh();
  }

  if (!id) {
    return box(
      "stack",
      heading(
        "Scenes",
        "Edit a cub3D scene, and see its faults and its picture as you type. Nothing is stored until you ask.",
      ),
      !isForOther() && workbench(left, stored.refresh),
      storedPanel,
    );
  }
  const shown = box("stack", loading());
  act("GET", `${SCENES}/${id}`).then(
    (scene) => fill(shown, storedScene(scene, left)),
    (error) => fill(shown, failure(error)),
  );
  return box(
    "stack",
    heading(
      ["Scene ", h("code", {}, brief(id))],
      "A stored scene never changes. Editing it makes another.",
      h("a", { className: "button own", href: "#/scenes" }, "Back to the editor"),
    ),
    box("columns", shown, storedPanel),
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
