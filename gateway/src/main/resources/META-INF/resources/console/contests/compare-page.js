import { box, fill, h } from "../kit/dom.js";
import { field, numberInput, select } from "../kit/forms.js";
import { whenRead } from "../kit/live.js";
import { repeat, superseding } from "../kit/timing.js";
import { empty, heading } from "../kit/widgets.js";
import { TASK_SERVICES, TEXT_SERVICES, readCatalog } from "../games/catalog.js";
import { comparison } from "./comparison.js";
import { CONTESTS, readContest, sideBySide } from "./contest.js";
import { side } from "./side.js";

const TURN_MILLISECONDS = 150;

/**
 * One game of a contest as two entries played it, live or turn by turn.
 * @param {import("../main.js").Visit} visit
 */
export function comparePage(visit) {
  return whenRead(
    visit.left,
    (signal) =>
      Promise.all([readContest(visit.path[0], signal), readCatalog([...TEXT_SERVICES, ...TASK_SERVICES], signal)]),
    ([reading]) => layOut(reading, visit),
  );
}

/**
 * @param {Awaited<ReturnType<typeof readContest>>} reading
 * @param {import("../main.js").Visit} visit
 */
function layOut({ contest, items }, { path, query, left }) {
  const number = h("span", {}, path[1]);
  const title = heading(
    [h("a", { href: `#/contests/${contest.id}` }, contest.name), ", game ", number],
    "The same game, as two entries played it.",
  );
  if (!items.length) return [title, empty("No entries yet.")];
  const names = Object.fromEntries(items.map(({ entry, name }) => [entry, name]));
  const pickers = ["a", "b"].map((name) => {
    const picker = Object.assign(select(name, names), { ariaLabel: `Entry ${name}`, value: query.get(name) });
    picker.selectedIndex = Math.max(0, picker.selectedIndex);
    return picker;
  });
  const index = numberInput("index", Number(path[1]), 0, contest.size - 1);
  const slider = h("input", { type: "range", min: "0", max: "0", ariaLabel: "Turn" });
  const toggle = h("button", { type: "button", className: "toggle repeats" }, "Play");
  const places = pickers.map(() => box(""));
  const verdict = box("stack");
  const nextChoice = superseding(left);

  /** @type {ReturnType<typeof side>[]} */
  let sides = [];
  /** The turn that is shown, or Infinity to follow both games. */
  let turn = Infinity;
  let playing = false;

  /** The controls stay as they are, and so keep the focus. */
  function showChosen() {
    const [a, b] = pickers.map(({ value }) => value);
    const unchosen = nextChoice();
    sides = [a, b].map((entry) =>
      side(`${CONTESTS}/${contest.id}/entries/${entry}/games`, index.valueAsNumber, unchosen, () => turn, measure),
    );
    sides.forEach(({ element }, i) => fill(places[i], element));
    fill(verdict, a !== b && comparison(contest.id, a, b, unchosen));
    fill(number, index.value);
    seek(Infinity, false);
  }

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
    toggle.textContent = playing ? "Stop" : "Play";
    return Promise.all(sides.map((each) => each.refresh()));
  }

  for (const control of [...pickers, index]) {
    control.onchange = () => {
      if (!index.reportValidity()) return;
      history.replaceState(null, "", sideBySide(contest.id, index.valueAsNumber, pickers[0].value, pickers[1].value));
      showChosen();
    };
  }
  slider.oninput = () => seek(slider.valueAsNumber, false);
  toggle.onclick = () => seek(turn < Infinity ? turn : 0, !playing);
  repeat(TURN_MILLISECONDS, left, async () => void (playing && (await seek(turn + 1, true))));
  showChosen();
  return [
    title,
    box("panel", box("line scrubber", field("Game", index), toggle, slider)),
    box(
      "columns",
      pickers.map((picker, i) => h("section", { className: "panel side" }, picker, places[i])),
    ),
    verdict,
  ];
}
