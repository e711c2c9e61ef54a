import { box } from "../kit/dom.js";
import { download } from "../kit/download.js";
import { notices, panel } from "../kit/widgets.js";
import { JOBS } from "./job.js";

const LARGE_BYTES = 256 << 20;

/**
 * A job's frames in each form that its layers allow.
 * @param {() => import("./job.js").Job} job
 * @param {() => string} layer The one to animate.
 */
export function downloads(job, layer) {
  const problems = notices();
  const { id, layers } = job();

  /**
   * @param {string} label
   * @param {() => string} route
   */
  const link = (label, route) =>
    download(
      label,
      () => `${JOBS}/${id}/${route()}`,
      problems,
      () => job().bytes > LARGE_BYTES,
    );

  return panel(
    "Download",
    box(
      "tools",
      link("Zip", () => "archive"),
      link("WebDataset", () => "archive?format=webdataset"),
      layers.includes("color") &&
        layers.includes("instances") && [
          link("COCO", () => "archive?format=coco"),
          link("YOLO", () => "archive?format=yolo"),
          link("YOLO polygons", () => "archive?format=yolo-seg"),
        ],
      link("Manifest", () => "manifest"),
      link("GIF", () => `animation?format=gif&layer=${layer()}`),
      link("APNG", () => `animation?format=apng&layer=${layer()}`),
    ),
    problems,
  );
}
