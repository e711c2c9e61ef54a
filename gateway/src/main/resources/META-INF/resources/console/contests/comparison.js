import { get } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, h, patch } from "../kit/dom.js";
import { live } from "../kit/live.js";
import { facts, panel } from "../kit/widgets.js";
import { CONTESTS, readContest } from "./contest.js";

/** @typedef {{difference: number, interval: number[], p: number, better: number, worse: number, tied: number}} Lead */

/**
 * Two entries over all of a contest's games: by score, and by progress once that is known.
 * @param {string} id The contest's.
 * @param {string} a
 * @param {string} b
 * @param {AbortSignal} left
 */
export function comparison(id, a, b, left) {
  const path = `${CONTESTS}/${id}/comparison?a=${a}&b=${b}`;
  showCurl("GET", path);
  const view = live(left, async (body, signal) => {
    const first = (await readContest(id, signal)).items.find(({ entry }) => entry === a);
    const figures = first?.progress === undefined ? ["score"] : ["score", "progress"];
    /** @type {Lead[]} */
    const leads = await Promise.all(figures.map((by) => get(`${path}&by=${by}`, signal)));
    patch(
      body,
      box(
        "stack",
        h("p", { className: "quiet" }, `How far ${first?.name} is ahead.`),
        leads.map((lead, i) => factsOf(lead, `Lead in ${figures[i]}`)),
      ),
    );
  });
  return panel("Over all games", view.element);
}

/**
 * @param {Lead} lead
 * @param {string} title
 */
function factsOf({ difference, interval: [low, high], p, better, worse, tied }, title) {
  return facts({
    [title]: difference.toFixed(3),
    "95% interval": `${low.toFixed(3)} to ${high.toFixed(3)}`,
    "Better, worse, tied": `${better}, ${worse}, ${tied}`,
    p: p.toPrecision(2),
    Verdict: p < 0.05 ? "They differ" : "These games do not tell them apart",
  });
}
