import { act } from "../kit/api.js";
import { box, h } from "../kit/dom.js";
import { brief } from "../kit/format.js";
import { listing } from "../kit/listing.js";
import { action, attempt, heading, notices, panel } from "../kit/widgets.js";
import { dropped } from "./folder.js";
import { preview } from "./preview.js";
import { workbench } from "./workbench.js";

/** @param {import("../main.js").Visit} visit */
export function scenesPage({ path: [id] }) {
  const problems = notices();
  const view = preview();
  const stored = listing(
    () => "/v1/render/scenes",
    {
      /** @param {import("./preview.js").Scene} scene */
      Scene: (scene) => h("a", { href: `#/scenes/${scene.id}` }, `${scene.entry} `, h("code", {}, brief(scene.id))),
      Dialect: (scene) => scene.dialect,
      Map: (scene) => `${scene.mapWidth} × ${scene.mapHeight}`,
      "": (scene) => action("Delete", () => remove(scene.id), problems, "danger small"),
    },
    "No scenes are stored yet. A preview stores its scene.",
  );
  const storedPanel = panel("Stored scenes", problems, stored.element);

  /** @param {string} scene */
  async function remove(scene) {
    if (!confirm("Delete this scene?")) return;
    await act("DELETE", `/v1/render/scenes/${scene}`);
    if (scene === id) location.hash = "#/scenes";
    await stored.refresh();
  }

  stored.refresh();
  if (id) {
    attempt(problems, () => view.show(act("GET", `/v1/render/scenes/${id}`)));
    return box(
      "stack",
      heading(
        ["Scene ", h("code", {}, brief(id))],
        "A stored scene never changes.",
        h("a", { className: "button", href: "#/scenes" }, "Back to the editor"),
      ),
      box("columns", view.element, storedPanel),
    );
  }

  const bench = workbench((scene) => view.show(scene).then(stored.refresh));
  bench.upload();
  const page = box(
    "stack",
    heading(
      "Scenes",
      "Edit a cub3D scene with its faults marked as you type, then see it drawn (Ctrl+Enter) and play it.",
    ),
    box("columns", bench.element, box("stack", bench.mapPanel, view.element)),
    storedPanel,
  );
  page.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    page.classList.add("dragging");
  };
  page.ondragleave = () => page.classList.remove("dragging");
  page.ondrop = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    page.classList.remove("dragging");
    bench.take(dropped(event.dataTransfer));
  };
  return page;
}
