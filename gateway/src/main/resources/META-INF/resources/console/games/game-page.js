import { act, get } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h, patch } from "../kit/dom.js";
import { watch } from "../kit/events.js";
import { brief, capital } from "../kit/format.js";
import { action } from "../kit/forms.js";
import { live } from "../kit/live.js";
import { attempt, notices } from "../kit/notices.js";
import { isForOther, mayMake } from "../kit/owner.js";
import { review } from "../kit/ties.js";
import { coalesced } from "../kit/timing.js";
import { heading, panel } from "../kit/widgets.js";
import { board } from "./board.js";
import { readCatalog } from "./catalog.js";
import { controls } from "./controls.js";
import { situation, summaryOf } from "./game-text.js";
import { listenToKeys } from "./keys.js";
import { oracleButton } from "./oracle.js";
import { replay } from "./replay.js";
import { Table } from "./table.js";
import { transcriptPanel } from "./transcript.js";
import { listOf, openOwn, viewOf } from "./views.js";

/** @typedef {import("../main.js").Visit} Visit */

/**
 * @param {string} service
 * @param {string} id
 * @param {Visit} visit
 */
export function gamePage(service, id, visit) {
  const path = `/v1/${service}/games/${id}`;
  showCurl("GET", path);
  /** @type {{table: Table, draw: () => void} | undefined} */
  let seat;
  const view = live(
    visit.left,
    async (body, signal) => {
      const [game] = await Promise.all([get(path, signal), readCatalog([service], signal)]);
      seat ??= sitAt(new Table(path, game), body, visit);
      seat.table.accept(game);
      seat.draw();
    },
    { rest: 50 },
  );
  watch(id, visit.left, (turn) => (turn === undefined || turn > (seat?.table.present.turn ?? -1)) && view.refresh());
  view.element.classList.add("game");
  return view.element;
}

/**
 * Fills the page for a game.
 * @param {Table} table
 * @param {HTMLElement} body
 * @param {Visit} visit
 */
function sitAt(table, body, { session, query, left }) {
  const { id, mode: name } = table.present;
  const mode = viewOf(name);
  const trusted = session.role !== "player";
  const hasHints = trusted && !mode.endless;
  const problems = notices({ state: () => [table.present.turn, table.present.status, table.turn, table.isMine] });
  const picture = board(table.path, play);
  const pad = controls(mode, play);
  const message = h("p", { className: "message", role: "status" });
  const summary = box("");
  const slider = h("input", {
    type: "range",
    min: "0",
    ariaLabel: "Turn",
    oninput: () => lookAt(slider.valueAsNumber),
  });
  const film = trusted ? replay(table, left) : undefined;
  const replies = transcriptPanel(table, left);
  const hint = action("Hint", () => table.askForHint().then(() => draw()), problems, "own");
  const oracle = oracleButton(table, left, problems, () => draw());
  const resign = action(
    "Resign",
    () => confirm("Resign, and lose this game?") && table.resign().then(() => draw()),
    problems,
    "stops",
  );
  const fork = action("Fork here", async () => openOwn(await table.fork(), left), problems, "own");
  const takeOver = action("Take over", sitDown, problems, "own");
  const watching = box(
    "tools",
    h("span", { className: "quiet" }, "You are watching. Moves appear here live."),
    takeOver,
  );
  const stage = h(
    "section",
    { className: "panel", ariaLabel: "Board" },
    picture.element,
    pad,
    watching,
    message,
    problems,
  );

  /** Why the last command did not apply, which holds for as long as the game stands where it did. */
  let remark = { text: "", turn: -1 };

  function draw(text = "") {
    const { shown, present, isPast } = table;
    const isMine = table.isMine && mayMake();
    const isOn = present.status === "playing";
    if (text) remark = { text, turn: present.turn };
    picture.show(shown, isMine);
    patch(summary, summaryOf(table));
    Object.assign(slider, { max: String(present.turn), value: String(table.turn ?? present.turn) });
    const said = situation(table, remark.turn === present.turn ? remark.text : "");
    if (message.textContent !== said) message.textContent = said;
    resign.disabled = !isOn || isPast || !(isMine || isForOther());
    hint.disabled = oracle.disabled = !isOn || isPast || !isMine;
    pad.hidden = !isMine || !table.takesCommands;
    watching.hidden = isMine || !table.takesCommands;
    markHint(stage, isMine && !isPast ? table.hint?.commands[0] : undefined);
    film?.update();
    replies.update();
    review();
  }

  function sitDown() {
    table.takeOver();
    draw();
    pad.querySelector("input")?.focus();
  }

  /**
   * @param {string} command
   * @param {boolean} [isRepeat] Of a key or button that is held. It does not queue, or the game would run on after it.
   */
  async function play(command, isRepeat) {
    if ((table.turn === undefined && !table.takesCommands) || (isRepeat && !table.isIdle) || !mayMake()) return false;
    let taken = false;
    await attempt(problems, async () => {
      const reason = await table.play(command);
      taken = true;
      draw(reason && `${capital(reason)}.`);
    });
    return taken;
  }

  const showPast = coalesced(() => attempt(problems, () => table.fetchShown().finally(() => draw())));

  /** @param {number} turn */
  function lookAt(turn) {
    table.lookAt(turn);
    showPast();
  }

  /**
   * @param {string} ariaLabel
   * @param {number} turns
   */
  const stepper = (ariaLabel, turns) =>
    h(
      "button",
      {
        type: "button",
        className: "repeats",
        ariaLabel,
        onclick: () => lookAt((table.turn ?? table.present.turn) + turns),
      },
      turns < 0 ? "‹" : "›",
    );
  const [back, forward] = [stepper("Step back", -1), stepper("Step forward", 1)];
  const remove = action(
    "Delete",
    async () => {
      if (!confirm(`Delete the ${name} game ${brief(id)}?`)) return;
      await act("DELETE", table.path);
      if (!left.aborted) location.hash = listOf(name);
    },
    problems,
    "danger",
  );

  listenToKeys({ "[": back, "]": forward, "?": hasHints && hint }, mode.keys, play, left);
  fill(
    body,
    heading(
      [`${capital(name)} `, h("code", {}, brief(id))],
      mode.about,
      trusted && [hasHints && hint, hasHints && oracle, fork, resign, remove],
    ),
    box(
      "columns narrow-last",
      stage,
      box(
        "stack",
        panel(
          "Game",
          summary,
          box("line", back, slider, forward),
          h("p", { className: "quiet" }, `[ and ] step through the turns${hasHints ? ", and ? asks for a hint" : ""}.`),
        ),
        replies.element,
        film?.element,
      ),
    ),
  );
  draw();
  pad.querySelector("input")?.focus();
  if (query.has("oracle") && !table.present.turn) oracle.click();
  return { table, draw };
}

/**
 * Rings the buttons that play a command.
 * @param {Element} stage
 * @param {string | undefined} command
 */
function markHint(stage, command) {
  for (const button of stage.querySelectorAll("button")) {
    button.classList.toggle("hinted", button.value === command && !button.disabled);
  }
}
