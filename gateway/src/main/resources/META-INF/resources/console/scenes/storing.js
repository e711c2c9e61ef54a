import { address } from "../kit/address.js";
import { act } from "../kit/api.js";
import { box, fill, h } from "../kit/dom.js";
import { action, field, nameInput } from "../kit/forms.js";
import { removeWhen, snapshot } from "../kit/ties.js";
import { SCENES, titleOf } from "./scene.js";

/**
 * The controls that store a project's scene, and then go on to play or render it.
 * @param {import("./project.js").Project} project
 * @param {Element} problems
 * @param {AbortSignal} left
 * @param {ReturnType<typeof import("./scene-list.js").sceneList>} stored
 */
export function storing(project, problems, left, stored) {
  const name = Object.assign(nameInput("sceneName", false), { placeholder: "Its file's, unless you give one" });
  const receipt = box("stack");
  name.oninput = () => project.change({ name: name.value.trim() });

  /** @returns {Promise<string>} The scene's id. */
  async function store() {
    const hasChanged = snapshot(() => [project.revision, stored.deletions()]);
    const upload = await project.upload();
    const scene = await act("POST", SCENES + upload.query({ name: project.state.name }), upload.body);
    const link = h("a", { href: `#/scenes/${scene.id}` }, titleOf(scene));
    fill(receipt, removeWhen(hasChanged, box("notice green", "Stored as ", link, ".")));
    stored.refresh();
    left.throwIfAborted();
    return scene.id;
  }

  return {
    nameField: field("Name, for the list of stored scenes", name),
    receipt,
    buttons: [
      action("Play", async () => location.assign(address(`/play/?scene=${await store()}`)), problems, "primary"),
      action("Render a job", async () => (location.hash = `#/jobs?scene=${await store()}`), problems),
      action("Store", store, problems),
    ],
    showName: () => (name.value = project.state.name ?? ""),
  };
}
