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
     * @param {Blob} image
     * @param {string} layer Depth is brightened, because most of its range is farther than any wall.
     */
    async show(image, layer) {
      const next = h("img", { src: URL.createObjectURL(image), alt: label, className: layer });
      await next.decode().finally(() => URL.revokeObjectURL(next.src));
      element.replaceChildren(next);
    },
  };
}
