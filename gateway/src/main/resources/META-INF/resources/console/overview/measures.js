// What the Overview makes of /v1/stats. Its counts leave out a service that is down, so they are then not known.

/**
 * @typedef {object} Stats
 * @property {string} time
 * @property {{name: string, up: boolean, heapBytes: number, since?: string, replicas: number}[]} services
 * @property {{name: string, state: string, count?: number}[]} parts
 * @property {{count: number, refused: number, failed: number, seconds: number, openStreams: number}} requests
 * @property {{unfinishedJobs: number, pendingFrames: number, framesDone: number, framesFailed: number, retries: number, workers: number}} render
 * @property {{created: number, commands: number, won: number}} games
 * @property {{runs: number, steps: number}} intcode
 * @property {{waiting: number, oldestSeconds: number, deadLetters: number}} events
 */

/** @typedef {(stats: Stats) => number | undefined} Count */
/** @typedef {(now: Stats, before: Stats) => number | undefined} Measure */

const [GATEWAY, RENDER, GAMES, INTCODE, ALL] = [/gateway/, /render/, /adventure|rogue|render/, /intcode/, /./];

/**
 * @param {RegExp} sources The services that it comes from.
 * @param {(stats: Stats) => number} read
 * @returns {Count}
 */
const count = (sources, read) => (stats) =>
  stats.services.some(({ name, up }) => !up && sources.test(name)) ? undefined : read(stats);

/**
 * A count's growth for each second. Readings of different processes give none: a replica came, went or restarted.
 * @param {RegExp} sources
 * @param {(stats: Stats) => number} read
 * @returns {Measure}
 */
const rate = (sources, read) => (now, before) => {
  const same = now.services.every(
    ({ name, up, since, replicas }, i) =>
      !sources.test(name) || (up && before.services[i]?.replicas === replicas && before.services[i].since === since),
  );
  const growth = read(now) - read(before);
  const seconds = (Date.parse(now.time) - Date.parse(before.time)) / 1000;
  return same && growth >= 0 && seconds > 0 ? growth / seconds : undefined;
};

const requests = rate(GATEWAY, (stats) => stats.requests.count);
const busyMilliseconds = rate(GATEWAY, (stats) => 1000 * stats.requests.seconds);

/** @type {Measure} */
function latency(now, before) {
  const [time, served] = [busyMilliseconds(now, before), requests(now, before)];
  return time === undefined || served === undefined ? undefined : time / (served || 1);
}

/** @type {[title: string, unit: string, tone: string, measure: Measure][]} */
export const CHARTS = [
  ["Requests", "a second", "blue", requests],
  ["Mean latency", "ms", "blue", latency],
  ["Server errors", "a second", "red", rate(GATEWAY, (stats) => stats.requests.failed)],
  ["Events waiting", "for Kafka", "red", count(ALL, (stats) => stats.events.waiting)],
  ["Frames rendered", "a second", "gold", rate(RENDER, (stats) => stats.render.framesDone)],
  ["Render backlog", "frames", "gold", count(RENDER, (stats) => stats.render.pendingFrames)],
  ["Game commands", "a second", "green", rate(GAMES, (stats) => stats.games.commands)],
  ["Intcode steps", "a second", "violet", rate(INTCODE, (stats) => stats.intcode.steps)],
];

/** @type {Record<string, Count>} */
export const TOTALS = {
  Requests: count(GATEWAY, (stats) => stats.requests.count),
  Refused: count(GATEWAY, (stats) => stats.requests.refused),
  "Open streams": count(GATEWAY, (stats) => stats.requests.openStreams),
  "Dead letters": count(ALL, (stats) => stats.events.deadLetters),
  "Busy workers": count(RENDER, (stats) => stats.render.workers),
  "Unfinished jobs": count(RENDER, (stats) => stats.render.unfinishedJobs),
  "Frames done": count(RENDER, (stats) => stats.render.framesDone),
  "Frames failed": count(RENDER, (stats) => stats.render.framesFailed),
  "Chunk retries": count(RENDER, (stats) => stats.render.retries),
  Games: count(GAMES, (stats) => stats.games.created),
  "Games won": count(GAMES, (stats) => stats.games.won),
  "Intcode runs": count(INTCODE, (stats) => stats.intcode.runs),
};
