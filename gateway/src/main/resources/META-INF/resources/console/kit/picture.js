import { box, fill, h, patch } from "./dom.js";
import { legendOf } from "./legend.js";
import { greyCanvas } from "./png.js";

/** The distance, in 1/256 cell, that is drawn half as bright as the nearest. */
const HALF_BRIGHT = 3 * 256;

/** @type {Record<string, (value: number) => number[]>} The colour of each value, for the layers that hold numbers. */
const SHADES = {
  depth: (distance) => {
    const shade = (255 * HALF_BRIGHT) / (HALF_BRIGHT + distance);
    return [shade, shade, shade, 255];
  },
  instances: (instance) => (instance ? [...colorOf(instance), 255] : [0, 0, 0, 0]),
};

/**
 * A bright colour that differs from those of nearby numbers.
 * @param {number} instance
 */
export function colorOf(instance) {
  return [0, 2.1, 4.2].map((phase) => Math.round(165 + 90 * Math.cos(2.4 * instance + phase)));
}

/**
 * A screen that changes from one picture to the next with no blank between them. A picture of labels has a legend.
 * @param {string} label
 */
export function picture(label) {
  const element = h("div", { className: "screen" });
  const legend = box("stack");
  return {
    element,
    legend,

    /** @param {import("./dom.js").Child} [note] */
    clear(note) {
      fill(element, note);
      fill(legend);
    },

    /**
     * @param {Blob} file
     * @param {string} layer
     * @param {{over?: Element[], signal?: AbortSignal}} [options] What lies on top; and what says that it is too late.
     */
    async show(file, layer, { over = [], signal } = {}) {
      const [next, key] = await Promise.all([drawn(file, layer), layer === "labels" && legendOf(file)]);
      signal?.throwIfAborted();
      element.replaceChildren(Object.assign(next, { role: "img", ariaLabel: label }), ...over);
      if (key) patch(legend, key);
      else fill(legend);
    },
  };
}

/**
 * @param {Blob} file
 * @param {string} layer
 */
export async function drawn(file, layer) {
  return Object.assign(await (SHADES[layer] ? greyCanvas(file, SHADES[layer]) : decoded(file)), { className: layer });
}

/** @param {Blob} file */
async function decoded(file) {
  const image = h("img", { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}
