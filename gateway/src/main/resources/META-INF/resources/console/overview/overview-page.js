import { Problem, get } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h } from "../kit/dom.js";
import { bytes, capital, whole } from "../kit/format.js";
import { action } from "../kit/forms.js";
import { attempt, notices } from "../kit/notices.js";
import { noteAnswer } from "../kit/outages.js";
import { repeat } from "../kit/timing.js";
import { badge, facts, heading, loading, panel } from "../kit/widgets.js";
import { POINTS, chart } from "./chart.js";
import { CHARTS, TOTALS } from "./measures.js";
import { sampleLoad } from "./sample-load.js";

/** @typedef {import("./measures.js").Stats} Stats */

const PAUSE = 2000;
const PATIENCE = 10_000;

/**
 * Kept between visits, so that coming back shows what a look at another page set off. A failed one is undefined.
 * @type {(Stats | undefined)[]}
 */
let readings = [];

/** @param {import("../main.js").Visit} visit */
export function overviewPage({ left }) {
  showCurl("GET", "/v1/stats");
  const problems = notices();
  const sampleProblems = notices();
  const charts = CHARTS.map(([title, unit, tone]) => chart(title, unit, tone));
  const parts = box("", loading());
  const totals = box("totals", loading());

  /**
   * @param {Stats | undefined} now
   * @param {Stats["parts"]} states
   */
  function show(now, states) {
    readings = [...readings.slice(-POINTS), now];
    CHARTS.forEach(([, , , measure], i) =>
      charts[i].show(readings.slice(1).map((each, n) => each && readings[n] && measure(each, readings[n]))),
    );
    fill(
      parts,
      h(
        "ul",
        { className: "services" },
        states.map((part) => partRow(part, now)),
      ),
    );
    const total = (/** @type {number | undefined} */ count) => (count === undefined ? "unknown" : whole(count));
    fill(
      totals,
      facts(Object.fromEntries(Object.entries(TOTALS).map(([name, count]) => [name, total(now && count(now))]))),
    );
  }

  async function read() {
    try {
      /** @type {Stats} */
      const now = await get("/v1/stats", AbortSignal.timeout(PATIENCE));
      show(now, now.parts);
      now.services.filter(({ up }) => up).forEach(({ name }) => noteAnswer(name));
    } catch (error) {
      const answered = error instanceof Problem && error.status >= 400 && error.status < 500;
      const others = readings.findLast(Boolean)?.parts.filter(({ name }) => name !== "gateway") ?? [];
      show(undefined, [
        { name: "gateway", state: answered ? "up" : "down" },
        ...others.map(({ name }) => ({ name, state: "unknown" })),
      ]);
      throw error;
    }
  }

  repeat(PAUSE, left, () => attempt(problems, read));
  return box(
    "stack",
    heading(
      "Overview",
      "What the whole server is doing, read every two seconds.",
      action("Run a sample load", sampleLoad, sampleProblems, "primary own"),
    ),
    problems,
    sampleProblems,
    box("columns narrow-first", panel("Parts", parts), panel("Since the services started", totals)),
    box(
      "charts",
      charts.map(({ element }) => element),
    ),
  );
}

/**
 * @param {Stats["parts"][number]} part
 * @param {Stats | undefined} stats
 */
function partRow({ name, state, count }, stats) {
  const service = stats?.services.find((each) => each.name === name && each.up);
  const replicas = service && service.replicas > 1 ? `${service.replicas} replicas, ` : "";
  const detail = service ? `${replicas}${bytes(service.heapBytes)} heap` : count !== undefined && `${count} connected`;
  return h(
    "li",
    {},
    h("span", {}, `${capital(name).replace("-", " ")}: `, badge(state)),
    h("span", { className: "quiet" }, detail),
  );
}
