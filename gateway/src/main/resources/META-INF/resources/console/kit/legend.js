import { get } from "./api.js";
import { h, svg } from "./dom.js";
import { paletteOf } from "./png.js";

/** @type {string[] | undefined} */
let names;

/**
 * The name of each colour of a labels picture.
 * @param {Blob} file
 */
export async function legendOf(file) {
  names ??= /** @type {string[]} */ ((await get("/v1/render/labels")).items);
  const colors = await paletteOf(file);
  const swatch = (/** @type {string} */ fill) =>
    svg("svg", { viewBox: "0 0 1 1" }, svg("path", { d: "M0 0h1v1H0z", fill }));
  return h(
    "ul",
    { className: "legend", ariaLabel: "Labels" },
    names.slice(0, colors.length).map((name, i) => h("li", {}, swatch(colors[i]), name)),
  );
}
