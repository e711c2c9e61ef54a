import { box } from "../kit/dom.js";
import { download } from "../kit/download.js";
import { notices } from "../kit/notices.js";
import { panel } from "../kit/widgets.js";
import { JOBS } from "./job.js";

/** @typedef {import("./job.js").Job} Job */

const LARGE_BYTES = 256 << 20;

/**
 * Each form that a job's layers allow its frames to take: by label, its route under the job.
 * @param {Job} job
 * @param {string} layer The one to animate.
 * @returns {Record<string, string>}
 */
export function formsOf({ layers }, layer) {
  return {
    Zip: "archive",
    WebDataset: "archive?format=webdataset",
    ...(layers.includes("color") &&
      layers.includes("instances") && {
        COCO: "archive?format=coco",
        YOLO: "archive?format=yolo",
        "YOLO polygons": "archive?format=yolo-seg",
      }),
    Manifest: "manifest",
    GIF: `animation?format=gif&layer=${layer}`,
    APNG: `animation?format=apng&layer=${layer}`,
  };
}

/**
 * @param {() => Job} job
 * @param {() => string} layer
 */
export function downloads(job, layer) {
  const problems = notices({ input: layer, state: () => job().status });
  const links = Object.keys(formsOf(job(), layer())).map((label) =>
    download(
      label,
      () => `${JOBS}/${job().id}/${formsOf(job(), layer())[label]}`,
      problems,
      () => job().bytes > LARGE_BYTES,
    ),
  );
  return panel("Download", box("tools", links), problems);
}
