import { box, h, svg } from "../kit/dom.js";
import { whole } from "../kit/format.js";
import { empty } from "../kit/widgets.js";

/** @typedef {import("./contest.js").Standing} Standing */

/**
 * The entries, best first, and then the baselines, each with its score on its interval.
 * @param {Standing[]} entries
 * @param {Standing[]} baselines
 * @param {number} size The contest's games.
 */
export function leaderboard(entries, baselines, size) {
  const scale = box(
    "scale",
    ["0", "0.25", "0.5", "0.75", "1"].map((tick) => h("span", {}, tick)),
  );
  return box(
    "stack",
    entries.length === 0 && empty("No entries yet."),
    h(
      "ol",
      { className: "leaderboard" },
      [...entries, ...baselines].map((standing) => row(standing, size)),
      h("li", { ariaHidden: "true" }, scale),
    ),
    h(
      "p",
      { className: "quiet" },
      "The dot is the mean over all games, played or not. The bar is its 95% interval. ",
      [...entries, ...baselines].some(({ progress }) => progress !== undefined)
        ? "The ring is progress: how near the games came to a win, from 0 to 1."
        : "Progress, which tells weak players apart, is measured when a contest closes.",
    ),
  );
}

/**
 * @param {Standing} standing
 * @param {number} size
 */
function row({ rank, name, played, won, score, progress, interval: [low, high] }, size) {
  const at = (/** @type {number} */ value) => `${(100 * value).toFixed(2)}%`;
  const across = { y1: "50%", y2: "50%" };
  return h(
    "li",
    { className: !rank ? "baseline" : rank === 1 && score > 0 ? "gold" : "blue" },
    h("span", { className: "rank" }, rank),
    box(
      "who",
      h("strong", {}, name),
      h(
        "small",
        {},
        `${whole(won)} won · ${whole(played)} of ${whole(size)} played`,
        progress !== undefined && ` · progress ${progress.toFixed(2)}`,
      ),
    ),
    svg(
      "svg",
      { class: "interval", role: "img", "aria-label": `95% interval: ${low.toFixed(3)} to ${high.toFixed(3)}` },
      [0, 0.25, 0.5, 0.75, 1].map((tick) =>
        svg("line", { class: "tick", x1: at(tick), x2: at(tick), y1: 0, y2: "100%" }),
      ),
      svg("line", { class: "span", x1: at(low), x2: at(high), ...across }),
      svg("circle", { cx: at(score), cy: "50%", r: "0.4em" }),
      progress !== undefined && svg("circle", { class: "progress", cx: at(progress), cy: "50%", r: "0.55em" }),
    ),
    box("score", h("strong", {}, score.toFixed(3)), h("small", {}, `${low.toFixed(2)} to ${high.toFixed(2)}`)),
  );
}
