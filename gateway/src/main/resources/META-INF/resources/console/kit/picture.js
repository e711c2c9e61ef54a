import { depthCanvas } from "./depth.js";
import { h } from "./dom.js";

/**
 * A screen that changes from one picture to the next with no blank between them.
 * @param {string} label
 */
export function picture(label) {
  const element = h("div", { className: "screen" });
  return {
    element,

    /**
     * @param {Blob} file
     * @param {string} layer
     */
    async show(file, layer) {
      const next = await (layer === "depth" ? depthCanvas(file) : decoded(file));
      element.replaceChildren(Object.assign(next, { className: layer, role: "img", ariaLabel: label }));
    },
  };
}

/** @param {Blob} file */
async function decoded(file) {
  const image = h("img", { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}
