import { act, get, query, send } from "../kit/api.js";
import { box, fill, h } from "../kit/dom.js";
import { counted } from "../kit/format.js";
import { action } from "../kit/forms.js";
import { notices } from "../kit/notices.js";
import { removeWhen, snapshot, tie } from "../kit/ties.js";
import { asQuery } from "./job-filter.js";
import { JOBS } from "./job.js";

/**
 * Cancels or deletes every job that the filter matches, once the user has been told how many that is.
 * @param {() => import("./job-filter.js").Selection} selection
 * @param {() => void} onChanged
 */
export function bulkActions(selection, onChanged) {
  const problems = notices({ input: selection });
  const outcome = h("span", { className: "grow", role: "status" });

  /**
   * @param {"cancel" | "delete"} verb
   * @param {(jobs: string) => string} question
   * @param {string} done
   */
  async function change(verb, question, done) {
    const [path, hasChanged] = [`${JOBS}/${verb}`, snapshot(selection)];
    const say = (/** @type {string} */ text) => fill(outcome, removeWhen(hasChanged, h("span", {}, text)));
    fill(outcome);
    const chosen = await upToNow(selection());
    const { count } = chosen ? await send("POST", path, { ...chosen, dryRun: true }) : { count: 0 };
    if (!count) return say(`There was no job to ${verb}.`);
    if (hasChanged() || !confirm(question(counted(count, "job")))) return;
    say(`${done} ${counted((await act("POST", path, chosen)).count, "job")}.`);
    onChanged();
  }

  const buttons = [
    action("Cancel these", () => change("cancel", (jobs) => `Cancel ${jobs}?`, "Cancelled"), problems, "small stops"),
    action(
      "Delete these",
      () => change("delete", (jobs) => `Delete ${jobs}, frames and all?`, "Deleted"),
      problems,
      "small danger",
    ),
  ];
  const tools = box("tools", buttons, outcome);
  const offer = () => (tools.hidden = !Object.keys(selection()).length);
  offer();
  return tie(box("stack bulk", tools, problems), offer);
}

/**
 * Leaves out the jobs that are submitted while the user is being asked. Gives nothing if no job matches.
 * @param {import("./job-filter.js").Selection} selection
 */
async function upToNow(selection) {
  /** @type {{items: import("./job.js").Job[]}} */
  const { items } = await get(JOBS + query({ ...asQuery(selection), limit: 1 }));
  return items[0] && { ...selection, createdBefore: new Date(Date.parse(items[0].createdAt) + 1).toJSON() };
}
