import { get } from "../kit/api.js";
import { box, h, patch } from "../kit/dom.js";
import { live } from "../kit/live.js";
import { empty } from "../kit/widgets.js";
import { CONTESTS, sideBySide } from "./contest.js";

/** @typedef {import("./contest.js").Standing} Standing */
/** @typedef {import("./contest.js").EntryGame} EntryGame */

/** Each entry is a request, so only so much is shown at once. */
const ENTRIES = 20;
const GAMES = 120;

/**
 * Entries by games. A square leads to that game, beside the same game of the best other entry.
 * @param {import("./contest.js").Contest} contest
 * @param {() => Standing[]} standings
 * @param {AbortSignal} left
 */
export function resultsGrid({ id, size }, standings, left) {
  const grid = box("scroll");
  const pager = box("tools end");
  let [firstEntry, firstGame] = [0, 0];

  /**
   * @param {string} label
   * @param {number} entries
   * @param {number} games
   */
  function mover(label, entries, games) {
    const onclick = () => {
      [firstEntry, firstGame] = [firstEntry + entries, firstGame + games];
      enable();
      view.refresh();
    };
    return h("button", { type: "button", className: "small repeats", hidden: true, onclick }, label);
  }

  const movers = [
    mover("Higher entries", -ENTRIES, 0),
    mover("Lower entries", ENTRIES, 0),
    mover("Earlier games", 0, -GAMES),
    mover("Later games", 0, GAMES),
  ];
  const enable = () =>
    [firstEntry > 0, firstEntry + ENTRIES < standings().length, firstGame > 0, firstGame + GAMES < size].forEach(
      (can, i) => (movers[i].hidden = !can),
    );
  pager.append(
    h(
      "span",
      { className: "quiet grow" },
      "Green is won, and brighter is better. Red is lost, and blue is being played. Press one to watch it.",
    ),
    ...movers,
  );

  /**
   * @param {Standing} standing
   * @param {EntryGame[]} games
   */
  function row({ entry, name }, games) {
    const rival = standings().find((other) => other.entry !== entry)?.entry;
    const cells = games.map(({ index, game, status, score, progress }) => {
      const figure = score ? `, ${score.toFixed(2)}` : progress ? `, progress ${progress.toFixed(2)}` : "";
      const title = `${name}, game ${index} (${game}): ${status}${figure}`;
      const className = `cell ${status} shade-${Math.floor(4 * (score ?? 0))}`;
      return h("td", {}, h("a", { className, title, ariaLabel: title, href: sideBySide(id, index, entry, rival) }));
    });
    return h("tr", {}, h("th", { scope: "row" }, name), cells);
  }

  const view = live(left, async (body, signal) => {
    const shown = standings().slice(firstEntry, firstEntry + ENTRIES);
    const range = `limit=${GAMES}${firstGame ? `&cursor=${firstGame}` : ""}`;
    /** @type {{items: EntryGame[]}[]} */
    const pages = await Promise.all(
      shown.map(({ entry }) => get(`${CONTESTS}/${id}/entries/${entry}/games?${range}`, signal)),
    );
    const rows = shown.map((standing, i) => row(standing, pages[i].items));
    patch(
      grid,
      rows.length
        ? h("table", { className: "results" }, kinds(pages[0].items), h("tbody", {}, rows))
        : empty("No entries yet."),
    );
    enable();
    if (!body.firstChild) body.append(grid, pager);
  });
  return view;
}

/**
 * A heading over each run of games of one kind.
 * @param {EntryGame[]} games
 */
function kinds(games) {
  const starts = games.flatMap(({ game }, i) => (game === games[i - 1]?.game ? [] : [i]));
  const headings = starts.map((start, i) =>
    h("th", { scope: "colgroup", colSpan: (starts[i + 1] ?? games.length) - start }, games[start].game),
  );
  return h("thead", {}, h("tr", {}, h("td"), headings));
}
