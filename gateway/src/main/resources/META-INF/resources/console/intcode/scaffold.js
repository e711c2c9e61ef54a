import { ask } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, cover, fill, h, svg } from "../kit/dom.js";
import { action } from "../kit/forms.js";
import { notices } from "../kit/notices.js";
import { badge, facts } from "../kit/widgets.js";
import { filmOf, filmStage } from "../jobs/film.js";
import { programOf } from "./source.js";

/** @typedef {{x: number, y: number}} Cell */

/**
 * @typedef {object} Report
 * @property {string} view
 * @property {Cell[]} intersections
 * @property {number} alignment
 * @property {string} outcome
 * @property {string} [reason]
 * @property {string} [message]
 * @property {string} [main]
 * @property {Record<string, string>} [functions]
 * @property {{function: string, cells: Cell[]}[]} [calls]
 * @property {number | string} [dust]
 * @property {object} stage
 */

/** @type {Record<string, string>} */
const TONES = { A: "gold", B: "blue", C: "red" };

/** The robot's four faces, clockwise from up. */
const ROBOTS = "^>v<";

/**
 * Solves a robot's program or its camera's view, and draws the route.
 * @param {string} text
 * @param {AbortSignal} closed
 */
export async function scaffold(text, closed) {
  const request = /^[\s#.^v<>X]+$/.test(text) ? { view: text } : { program: await programOf(text) };
  showCurl("POST", "/v1/intcode/scaffolds", request);
  /** @type {Report} */
  const report = await ask("/v1/intcode/scaffolds", request, closed);
  const { outcome, reason, message, intersections, alignment, dust, main, functions = {}, stage } = report;
  const problems = notices();
  const film = box(
    "tools",
    action(
      "Film the ride",
      async () => {
        const job = await filmStage(stage);
        film.replaceWith(filmOf(job, closed));
      },
      problems,
    ),
  );
  const routines = box("");
  if (main) {
    const calls = [...main].map((letter) => h("span", { className: `routine ${TONES[letter] ?? ""}` }, letter));
    const lines = Object.entries(functions).map(([name, line]) => [
      name,
      h("code", { className: `routine ${TONES[name]}` }, line),
    ]);
    fill(routines, facts({ Main: h("code", {}, calls), ...Object.fromEntries(lines) }));
  }
  return box(
    "stack",
    drawing(report),
    facts({
      Outcome: badge(outcome),
      Intersections: intersections.length,
      // These are typed in elsewhere, so they have no separators.
      "Part 1: alignment": h("code", { className: "answer" }, alignment),
      "Part 2: dust": dust !== undefined && h("code", { className: "answer" }, dust),
    }),
    (reason ?? message) && box("notice", reason ?? message),
    routines,
    problems,
    film,
  );
}

/** @param {Report} report */
function drawing({ view, intersections, calls = [] }) {
  const rows = view.trimEnd().split("\n");
  const y = rows.findIndex((row) => /[\^v<>]/.test(row));
  const robot = { x: rows[y]?.search(/[\^v<>]/), y };
  let at = robot;
  const legs = calls.map((call) => {
    const cells = [at, ...call.cells];
    at = cells[cells.length - 1];
    return svg(
      "path",
      {
        class: `leg ${TONES[call.function]}`,
        d: `M${cells.map((cell) => `${cell.x + 0.5} ${cell.y + 0.5}`).join("L")}`,
      },
      svg("title", {}, call.function),
    );
  });
  return svg(
    "svg",
    {
      class: "grid scaffold",
      viewBox: `-1 -1 ${rows[0].length + 2} ${rows.length + 2}`,
      role: "img",
      "aria-label": "The scaffold, with the route in the colours of its functions",
    },
    svg("path", { class: "floor", d: cover(rows, (cell) => cell !== ".") }),
    legs,
    intersections.map((cell) => svg("circle", { cx: cell.x + 0.5, cy: cell.y + 0.5, r: 0.5 })),
    y >= 0 &&
      svg("path", {
        class: "robot",
        d: "M0-.9 .8 .8 0 .4-.8 .8z",
        transform: `translate(${robot.x + 0.5} ${y + 0.5}) rotate(${90 * ROBOTS.indexOf(rows[y][robot.x])})`,
      }),
  );
}
