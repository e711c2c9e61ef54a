import { Problem, get } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h, patch } from "../kit/dom.js";
import { whole } from "../kit/format.js";
import { live } from "../kit/live.js";
import { repeat } from "../kit/timing.js";
import { badge, empty, facts, failure, field, heading, loading, numberInput, select } from "../kit/widgets.js";
import { board } from "../games/board.js";
import { TASK_SERVICES, TEXT_SERVICES, readCatalog } from "../games/catalog.js";
import { CONTESTS, readContest, sideBySide } from "./contest.js";
import { notesOf } from "./notes.js";

/** @typedef {import("../games/views.js").Game} Game */

const TURN_MILLISECONDS = 150;

/**
 * One game of a contest as two entries played it, live or turn by turn.
 * @param {import("../main.js").Visit} visit
 */
export function comparePage(visit) {
  const page = box("stack", loading());
  Promise.all([
    readContest(visit.path[0], visit.left),
    readCatalog([...TEXT_SERVICES, ...TASK_SERVICES], visit.left),
  ]).then(
    ([reading]) => fill(page, layOut(reading, visit)),
    (error) => fill(page, failure(error)),
  );
  return page;
}

/**
 * @param {Awaited<ReturnType<typeof readContest>>} reading
 * @param {import("../main.js").Visit} visit
 */
function layOut({ contest, items }, { path, query, left }) {
  const title = heading(
    [h("a", { href: `#/contests/${contest.id}` }, contest.name), `, game ${path[1]}`],
    "The same game, as two entries played it.",
  );
  if (!items.length) return [title, empty("No entries yet.")];
  const names = Object.fromEntries(items.map(({ entry, name }) => [entry, name]));
  const [a, b] = ["a", "b"].map((name) => {
    const picker = Object.assign(select(name, names), { ariaLabel: `Entry ${name}`, value: query.get(name) });
    picker.selectedIndex = Math.max(0, picker.selectedIndex);
    return picker;
  });
  const index = numberInput("index", Number(path[1]), 0, contest.size - 1);
  a.onchange =
    b.onchange =
    index.onchange =
      () => {
        if (index.reportValidity()) location.hash = sideBySide(contest.id, index.valueAsNumber, a.value, b.value);
      };

  /** The turn that is shown, or Infinity to follow both games. */
  let turn = Infinity;
  let playing = false;
  const slider = h("input", { type: "range", min: "0", max: "0", ariaLabel: "Turn" });
  const toggle = h("button", { type: "button", className: "toggle" }, "Play");
  const sides = [a, b].map(({ value }) =>
    side(`${CONTESTS}/${contest.id}/entries/${value}/games/${path[1]}`, left, () => turn, measure),
  );

  function measure() {
    slider.max = String(Math.max(...sides.map((each) => each.turns())));
    slider.valueAsNumber = Math.min(turn, Number(slider.max));
  }

  /**
   * @param {number} to
   * @param {boolean} on Whether to play on from there.
   */
  function seek(to, on) {
    turn = to >= Number(slider.max) ? Infinity : to;
    playing = on && turn < Infinity;
    toggle.textContent = playing ? "Pause" : "Play";
    return Promise.all(sides.map((each) => each.refresh()));
  }

  slider.oninput = () => seek(slider.valueAsNumber, false);
  toggle.onclick = () => seek(turn < Infinity ? turn : 0, !playing);
  repeat(TURN_MILLISECONDS, left, async () => void (playing && (await seek(turn + 1, true))));
  return [
    title,
    box("panel", box("line scrubber", field("Game", index), toggle, slider)),
    box(
      "columns",
      [a, b].map((picker, i) => h("section", { className: "panel side" }, picker, sides[i].element)),
    ),
    a.value !== b.value &&
      comparison(`${CONTESTS}/${contest.id}/comparison?a=${a.value}&b=${b.value}`, names[a.value], left),
  ];
}

/**
 * One entry's game.
 * @param {string} path
 * @param {AbortSignal} left
 * @param {() => number} wantedTurn
 * @param {() => void} onRead
 */
function side(path, left, wantedTurn, onRead) {
  const picture = board(path);
  const summary = box("");
  const remark = box("");
  const noteAt = notesOf(path);
  /** @type {Game | undefined} */
  let present;

  const view = live(
    left,
    async (body, signal) => {
      if (!present || present.status === "playing") {
        present = await get(path, signal).catch((error) => {
          if (!(error instanceof Problem && error.code === "not-dealt")) throw error;
        });
      }
      if (!present) return patch(body, empty("This entry has not begun this game."));
      /** @type {Game} */
      const shown = wantedTurn() < present.turn ? await get(`${path}?turn=${wantedTurn()}`, signal) : present;
      if (!summary.isConnected) fill(body, picture.element, summary, remark);
      picture.show(shown, false);
      patch(summary, facts({ Status: badge(shown.status), Turn: `${whole(shown.turn)} of ${whole(present.turn)}` }));
      patch(remark, await noteAt(shown.turn, signal));
      onRead();
    },
    { pause: 500 },
  );
  return { ...view, turns: () => present?.turn ?? 0 };
}

/**
 * The two entries over all the contest's games.
 * @param {string} path
 * @param {string} first The first entry's name.
 * @param {AbortSignal} left
 */
function comparison(path, first, left) {
  showCurl("GET", path);
  const view = live(left, async (body, signal) => {
    const {
      difference,
      interval: [low, high],
      p,
      better,
      worse,
      tied,
    } = await get(path, signal);
    patch(
      body,
      facts({
        [`Lead of ${first}, over all games`]: difference.toFixed(3),
        "95% interval": `${low.toFixed(3)} to ${high.toFixed(3)}`,
        "Better, worse, tied": `${better}, ${worse}, ${tied}`,
        p: p.toPrecision(2),
        Verdict: p < 0.05 ? "They differ" : "These games do not tell them apart",
      }),
    );
  });
  return box("panel", view.element);
}
