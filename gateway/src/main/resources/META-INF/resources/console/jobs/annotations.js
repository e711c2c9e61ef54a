// What is drawn over a frame of a data set.

import { get } from "../kit/api.js";
import { svg } from "../kit/dom.js";
import { colorOf, drawn } from "../kit/picture.js";
import { JOBS, manifestOf } from "./job.js";

/**
 * Each thing's own pixels, in its own colour.
 * @param {string} id The job's.
 * @param {number} frame
 */
export async function masks(id, frame) {
  const canvas = await drawn(await get(`${JOBS}/${id}/frames/${frame}?layer=instances`), "instances");
  canvas.classList.add("masks");
  return canvas;
}

/**
 * Each thing's box and name.
 * @param {string} id The job's.
 * @param {number} frame
 */
export async function boxes(id, frame) {
  const { width, height, frames } = await manifestOf(id, frame);
  const size = Math.max(width / 64, height / 36);
  const marks = (frames[0]?.objects ?? []).map(({ instance, name, box: [x, y, wide, high] }) =>
    svg(
      "g",
      { color: `rgb(${colorOf(instance).join(" ")})` },
      svg("rect", { x, y, width: wide, height: high }),
      svg("text", { x, y: Math.max(size, y - size / 4), "font-size": size }, name),
    ),
  );
  return svg("svg", { class: "boxes", viewBox: `0 0 ${width} ${height}` }, marks);
}
