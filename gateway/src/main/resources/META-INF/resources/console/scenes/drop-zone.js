import { box, h } from "../kit/dom.js";
import { chosen, dropped } from "./folder.js";

/**
 * The ways to bring a scene in.
 * @param {(arriving: Promise<import("./folder.js").Folder | undefined>) => void} take Gets nothing for the example.
 */
export function dropZone(take) {
  /**
   * @param {string} label
   * @param {Partial<HTMLInputElement>} kind
   */
  function picker(label, kind) {
    const input = h("input", { type: "file", hidden: true, multiple: true, ...kind });
    input.onchange = () => {
      if (input.files?.length) take(chosen(input.files));
      input.value = "";
    };
    return [input, h("button", { type: "button", onclick: () => input.click() }, label)];
  }

  return {
    element: box(
      "drop",
      h("span", { className: "quiet grow" }, "Drop a folder, a zip or a .cub here, and again when it changes on disk"),
      picker("Folder…", { name: "folder", webkitdirectory: true }),
      picker("Files…", { name: "files" }),
      h("button", { type: "button", onclick: () => take(Promise.resolve(undefined)) }, "Example"),
    ),

    /** @param {HTMLElement} target Where files may be dropped. */
    accept(target) {
      target.ondragover = target.ondrop = (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        target.classList.toggle("dragging", event.type === "dragover");
        if (event.type === "drop") take(dropped(event.dataTransfer));
      };
      target.ondragleave = () => target.classList.remove("dragging");
    },
  };
}
