import { showCurl } from "../kit/curl.js";
import { box, h } from "../kit/dom.js";
import { age, brief, bytes, whole } from "../kit/format.js";
import { listing } from "../kit/listing.js";
import { mayMake } from "../kit/owner.js";
import { badge, heading, panel } from "../kit/widgets.js";
import { bulkActions } from "./bulk.js";
import { asQuery, jobFilter } from "./job-filter.js";
import { jobForm } from "./job-form.js";
import { JOBS, progressOf } from "./job.js";

/** @param {import("../main.js").Visit} visit */
export function jobsPage({ query, left }) {
  showCurl("GET", JOBS);
  const filter = jobFilter(query, () => jobs.restart());
  /** @type {ReturnType<typeof listing>} */
  const jobs = listing(
    JOBS,
    left,
    {
      /** @param {import("./job.js").Job} job */
      Job: (job) => h("a", { href: `#/jobs/${job.id}` }, job.game ? "Replay " : "Job ", h("code", {}, brief(job.id))),
      Status: (job) => badge(job.status),
      Progress: (job) => (job.waiting ? h("span", { className: "reason" }, job.waiting.detail) : progressOf(job)),
      Frames: ({ frames }) => `${whole(frames.done)} of ${whole(frames.total)}`,
      Stored: (job) => bytes(job.bytes),
      Tags: (job) => h("span", { className: "name" }, job.tags.join(", ")),
      Submitted: (job) => age(job.id),
    },
    "There are no such jobs.",
    () => asQuery(filter.selection()),
  );
  const list = panel("Jobs", filter.element, bulkActions(filter.selection, jobs.refresh), jobs.element);
  return box(
    "stack",
    heading("Jobs", "Render frames in bulk: a tour of a scene, a labelled data set, or rollouts of a task."),
    mayMake() ? box("columns narrow-first", jobForm(query.get("scene"), left), list) : list,
  );
}
