import { address } from "../kit/address.js";
import { Problem, act } from "../kit/api.js";
import { box, h } from "../kit/dom.js";
import { brief, moment } from "../kit/format.js";
import { action } from "../kit/forms.js";
import { listing } from "../kit/listing.js";
import { floatingNotices } from "../kit/notices.js";
import { owned } from "../kit/owner.js";
import { panel } from "../kit/widgets.js";
import { SCENES, titleOf } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

const THUMBNAIL = { width: 96, height: 54 };

/**
 * The stored scenes, each with its first view.
 * @param {AbortSignal} left
 * @param {(id: string) => void} onDeleted
 */
export function sceneList(left, onDeleted) {
  const problems = floatingNotices();
  let deletions = 0;

  /** @param {Scene} scene */
  async function remove(scene) {
    if (!confirm(`Delete ${fullTitleOf(scene)}, stored ${moment(scene.createdAt)}?`)) return;
    await act("DELETE", `${SCENES}/${scene.id}`).catch((error) => {
      const isRefusal = error instanceof Problem && !error.isTransient;
      throw isRefusal
        ? new Error(
            `${fullTitleOf(scene)} could not be deleted at ${new Date().toLocaleTimeString()}. ${error.message}`,
          )
        : error;
    });
    deletions++;
    onDeleted(scene.id);
    await scenes.refresh();
  }

  const scenes = listing(
    SCENES,
    left,
    {
      Scene: card,
      "": (scene) =>
        box(
          "tools end",
          Object.assign(
            action("Delete", () => remove(scene), problems, "danger small"),
            { ariaLabel: `Delete ${fullTitleOf(scene)}` },
          ),
        ),
    },
    "No scenes are stored yet.",
  );
  return {
    element: panel("Stored scenes", scenes.element, problems),
    refresh: scenes.refresh,
    deletions: () => deletions,
  };
}

/** @param {Scene} scene */
function fullTitleOf(scene) {
  return `"${titleOf(scene)}" (${brief(scene.id)})`;
}

/** @param {Scene} scene */
function card(scene) {
  const src = address(owned(`${SCENES}/${scene.id}/frame?width=${THUMBNAIL.width}&height=${THUMBNAIL.height}`));
  const about = [moment(scene.createdAt), scene.dialect, `${scene.mapWidth} × ${scene.mapHeight}`];
  return h(
    "a",
    { className: "card", href: `#/scenes/${scene.id}` },
    h("img", { loading: "lazy", src, alt: "", ...THUMBNAIL }),
    box("name", `${titleOf(scene)} `, h("code", {}, brief(scene.id)), box("quiet", about.join(" · "))),
  );
}
