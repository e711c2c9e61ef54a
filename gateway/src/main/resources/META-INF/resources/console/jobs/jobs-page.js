import { act, get } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, h } from "../kit/dom.js";
import { age, brief, bytes, whole } from "../kit/format.js";
import { listing } from "../kit/listing.js";
import { repeat } from "../kit/timing.js";
import { attempt, badge, checkbox, choice, field, form, heading, notices, numberInput, panel } from "../kit/widgets.js";
import { uploadExample } from "../scenes/example.js";
import { JOBS, progressOf } from "./job.js";

/** @param {import("../main.js").Visit} visit */
export function jobsPage({ query, left }) {
  showCurl("GET", JOBS);
  const jobs = listing(
    () => JOBS,
    {
      /** @param {import("./job.js").Job} job */
      Job: (job) => h("a", { href: `#/jobs/${job.id}` }, job.game ? "Replay " : "Job ", h("code", {}, brief(job.id))),
      Status: (job) => badge(job.status),
      Progress: progressOf,
      Frames: ({ frames }) => `${whole(frames.done)} of ${whole(frames.total)}`,
      Stored: (job) => bytes(job.bytes),
      Submitted: (job) => age(job.id),
    },
    "No jobs yet. Submit the example to see the farm at work.",
  );
  repeat(1500, left, jobs.refresh);
  return box(
    "stack",
    heading("Jobs", "Render frames in bulk: a tour of a scene, or random views with depth and labels."),
    box("columns narrow-first", newJob(query.get("scene"), left), panel("Your jobs", jobs.element)),
  );
}

/**
 * @param {string | null} wanted The scene to begin with.
 * @param {AbortSignal} left
 */
function newJob(wanted, left) {
  const problems = notices();
  const scene = h("select", { name: "scene", required: true });
  const shot = choice("shot", { tour: "A walking tour", random: "Random views" });
  const frames = numberInput("frames", 300, 1, 1_000_000);
  const width = numberInput("width", 960, 1, 8192);
  const height = numberInput("height", 540, 1, 8192);
  const format = h(
    "select",
    { name: "format" },
    ["png", "jpeg", "bmp"].map((value) => h("option", { value }, value.toUpperCase())),
  );
  const layers = ["depth", "labels"].map((name) => h("input", { name }));

  function request() {
    const count = frames.valueAsNumber;
    return {
      shots: [
        {
          scene: scene.value,
          ...(shot.value === "tour" ? { tour: { frames: count } } : { random: { count, seed: 1 } }),
        },
      ],
      width: width.valueAsNumber,
      height: height.valueAsNumber,
      format: format.value,
      layers: ["color", ...layers.filter((input) => input.checked).map((input) => input.name)],
    };
  }

  const showRequest = () => showCurl("POST", JOBS, request());
  const element = form(
    "Submit",
    async () => (location.hash = `#/jobs/${(await act("POST", JOBS, request())).id}`),
    field("Scene", scene),
    shot.element,
    box("fields", field("Frames", frames), field("Format", format)),
    box("fields", field("Width", width), field("Height", height)),
    box("fields", checkbox("Depth layer", layers[0]), checkbox("Labels layer", layers[1])),
  );
  element.oninput = showRequest;

  attempt(problems, async () => {
    const example = await uploadExample();
    /** @type {{id: string, entry: string}[]} */
    const stored = (await get("/v1/render/scenes?limit=100")).items;
    const names = new Map([
      [wanted ?? example, "Scene"],
      ...stored.map(({ id, entry }) => /** @type {const} */ ([id, entry])),
      [example, "The example"],
    ]);
    scene.append(...[...names].map(([id, name]) => h("option", { value: id }, `${name} · ${brief(id)}`)));
    if (!left.aborted) showRequest();
  });
  return panel("New job", problems, element);
}
