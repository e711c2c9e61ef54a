import { act, get } from "../kit/api.js";
import { box, h, patch } from "../kit/dom.js";
import { moment } from "../kit/format.js";
import { action } from "../kit/forms.js";
import { live } from "../kit/live.js";
import { notices } from "../kit/notices.js";
import { badge, empty, panel, table } from "../kit/widgets.js";
import { JOBS, hasEnded } from "./job.js";

/** @typedef {{at: string, status?: number, error?: string}} Attempt */

/**
 * The calls to a job's webhook, newest first.
 * @param {() => import("./job.js").Job} job
 * @param {AbortSignal} left
 */
export function deliveriesPanel(job, left) {
  const path = `${JOBS}/${job().id}/deliveries`;
  const problems = notices({ state: () => job().status });
  const again = action("Send it again", () => act("POST", path).then(() => void view.refresh()), problems, "own");
  again.hidden = true;
  const view = live(left, async (body, signal) => {
    /** @type {{items: Attempt[]}} */
    const { items } = await get(path, signal);
    again.hidden = !items.length || !hasEnded(job());
    const whenNone = hasEnded(job()) ? "The first call is on its way." : "It is called when the job ends.";
    patch(body, items.length ? box("scroll deliveries", table(items.reverse(), COLUMNS)) : empty(whenNone));
  });
  return panel(
    "Webhook",
    box("line", h("span", { className: "quiet grow" }, `Calls to ${job().webhookHost}`), again),
    problems,
    view.element,
  );
}

/** @type {Record<string, (attempt: Attempt) => import("../kit/dom.js").Child>} */
const COLUMNS = {
  Time: ({ at }) => h("span", { className: "name" }, moment(at)),
  Outcome: ({ error }) => badge(error ? "failed" : "delivered"),
  Answer: ({ status, error }) => h("span", { className: "name" }, error ?? status),
};
