import { get, send } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h } from "../kit/dom.js";
import { bytes, whole } from "../kit/format.js";
import { repeat } from "../kit/timing.js";
import { action, attempt, badge, facts, heading, loading, notices, panel } from "../kit/widgets.js";
import { example } from "../intcode/examples.js";
import { uploadExample } from "../scenes/example.js";
import { POINTS, chart } from "./chart.js";

/**
 * @typedef {object} Stats
 * @property {string} time
 * @property {{name: string, up: boolean, heapBytes: number}[]} services
 * @property {{count: number, refused: number, failed: number, seconds: number, openStreams: number}} requests
 * @property {{unfinishedJobs: number, pendingFrames: number, framesDone: number, framesFailed: number, retries: number, workers: number}} render
 * @property {{created: number, commands: number, won: number}} games
 * @property {{runs: number, steps: number}} intcode
 * @property {{waiting: number, oldestSeconds: number, deadLetters: number}} events
 */

/** @typedef {(now: Stats, before: Stats) => number} Measure */

const PAUSE = 2000;

/**
 * A count's growth for each second. A count that fell belongs to a process that restarted.
 * @param {(stats: Stats) => number} count
 * @returns {Measure}
 */
const rate = (count) => (now, before) =>
  count(now) > count(before)
    ? (1000 * (count(now) - count(before))) / (Date.parse(now.time) - Date.parse(before.time))
    : 0;

const requests = rate((stats) => stats.requests.count);
const busyMilliseconds = rate((stats) => 1000 * stats.requests.seconds);

/** @type {[title: string, unit: string, tone: string, measure: Measure][]} */
const CHARTS = [
  ["Requests", "a second", "blue", requests],
  ["Mean latency", "ms", "blue", (now, before) => busyMilliseconds(now, before) / (requests(now, before) || 1)],
  ["Server errors", "a second", "red", rate((stats) => stats.requests.failed)],
  ["Events waiting", "for Kafka", "red", (now) => now.events.waiting],
  ["Frames rendered", "a second", "gold", rate((stats) => stats.render.framesDone)],
  ["Render backlog", "frames", "gold", (now) => now.render.pendingFrames],
  ["Game commands", "a second", "green", rate((stats) => stats.games.commands)],
  ["Intcode steps", "a second", "violet", rate((stats) => stats.intcode.steps)],
];

/**
 * Kept between visits, so that coming back shows what a look at another page set off.
 * @type {Stats[]}
 */
let readings = [];

/** @param {import("../main.js").Visit} visit */
export function overviewPage({ left }) {
  showCurl("GET", "/v1/stats");
  const problems = notices();
  const sampleProblems = notices();
  const charts = CHARTS.map(([title, unit, tone]) => chart(title, unit, tone));
  const services = box("", loading());
  const totals = box("totals", loading());

  async function read() {
    /** @type {Stats} */
    const now = await get("/v1/stats");
    readings = [...readings.slice(-POINTS), now];
    CHARTS.forEach(([, , , measure], i) =>
      charts[i].show(readings.slice(1).map((each, n) => measure(each, readings[n]))),
    );
    fill(services, h("ul", { className: "services" }, now.services.map(serviceRow)));
    fill(totals, totalsOf(now));
  }

  repeat(PAUSE, left, () => attempt(problems, read));
  return box(
    "stack",
    heading(
      "Overview",
      "What the whole server is doing, read every two seconds.",
      action("Run a sample load", sampleLoad, sampleProblems, "primary"),
    ),
    problems,
    sampleProblems,
    box(
      "charts",
      charts.map(({ element }) => element),
    ),
    box("columns narrow-first", panel("Services", services), panel("Since the services started", totals)),
  );
}

/** @param {Stats["services"][number]} service */
function serviceRow({ name, up, heapBytes }) {
  return h(
    "li",
    {},
    h("span", {}, name),
    up && h("span", { className: "quiet" }, `${bytes(heapBytes)} heap`),
    badge(up ? "up" : "down"),
  );
}

/** @param {Stats} stats */
function totalsOf({ requests, render, games, intcode, events }) {
  return facts({
    Requests: whole(requests.count),
    Refused: whole(requests.refused),
    "Open streams": whole(requests.openStreams),
    "Dead letters": whole(events.deadLetters),
    "Busy workers": whole(render.workers),
    "Unfinished jobs": whole(render.unfinishedJobs),
    "Frames done": whole(render.framesDone),
    "Frames failed": whole(render.framesFailed),
    "Chunk retries": whole(render.retries),
    Games: whole(games.created),
    "Games won": whole(games.won),
    "Intcode runs": whole(intcode.runs),
  });
}

/** Gives each service a little to do: a tour to render, a quest to play move by move, and primes to count. */
async function sampleLoad() {
  const tags = ["sample"];
  const render = async () =>
    send("POST", "/v1/render/jobs", {
      shots: [{ scene: await uploadExample(), tour: { frames: 600 } }],
      width: 480,
      height: 270,
      tags,
    });
  const compute = async () => {
    const { program } = await send("POST", "/v1/intcode/assemblies", { source: await example("primes.asm") });
    await send("POST", "/v1/intcode/runs", { program, input: [20_000] });
  };
  const play = async () => {
    const game = `/v1/rogue/games/${(await send("POST", "/v1/rogue/games", { mode: "quest", tags })).id}`;
    for (const command of (await get(`${game}/hint`)).commands) {
      await send("POST", `${game}/commands`, { commands: [command] });
    }
  };
  await Promise.all([render(), compute(), play()]);
}
