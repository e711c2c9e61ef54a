import { act, get } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h, patch } from "../kit/dom.js";
import { watch } from "../kit/events.js";
import { brief, capital } from "../kit/format.js";
import { live } from "../kit/live.js";
import { isForOther } from "../kit/owner.js";
import { coalesced } from "../kit/timing.js";
import { action, attempt, heading, notices, panel } from "../kit/widgets.js";
import { board } from "./board.js";
import { readCatalog } from "./catalog.js";
import { controls } from "./controls.js";
import { situation, summaryOf } from "./game-text.js";
import { listOf, viewOf, openOwn } from "./views.js";
import { oracleButton } from "./oracle.js";
import { replay } from "./replay.js";
import { Table } from "./table.js";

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
  const problems = notices();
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
  const hint = action("Hint", () => table.askForHint().then(() => draw()), problems, "own");
  const oracle = oracleButton(table, left, problems, () => draw());
  const resign = action(
    "Resign",
    () => confirm("Resign, and lose this game?") && table.resign().then(() => draw()),
    problems,
  );
  const fork = action("Fork here", async () => openOwn(await table.fork(), left), problems, "own");
  const takeOver = action("Take over", sitDown, problems, "own");
  const watching = box(
    "tools",
    h("span", { className: "quiet" }, "You are watching. Moves appear here live."),
    takeOver,
  );

  /** Why the last command did not apply, which holds for as long as the game stands where it did. */
  let remark = { text: "", turn: -1 };

  function draw(text = "") {
    const { shown, present, isPast } = table;
    const isMine = table.isMine && !isForOther();
    const isOn = present.status === "playing";
    if (text) remark = { text, turn: present.turn };
    picture.show(shown, isMine);
    patch(summary, summaryOf(table));
    Object.assign(slider, { max: String(present.turn), value: String(table.turn ?? present.turn) });
    const said = remark.turn === present.turn && !isPast && isOn ? remark.text : situation(table);
    if (message.textContent !== said) message.textContent = said;
    resign.disabled = !isOn || isPast || !(isMine || isForOther());
    hint.disabled = oracle.disabled = !isOn || isPast || !isMine;
    pad.hidden = !isMine;
    watching.hidden = isMine || !takesCommands();
    film?.update();
  }

  const takesCommands = () => table.present.status === "playing" || table.present.legalCommands.length > 0;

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
    if ((table.turn === undefined && !takesCommands()) || (isRepeat && !table.isIdle) || isForOther()) return false;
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
      if (!confirm("Delete this game?")) return;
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
      h("section", { className: "panel", ariaLabel: "Board" }, picture.element, message, problems, watching, pad),
      box(
        "stack",
        panel(
          "Game",
          summary,
          box("line", back, slider, forward),
          h("p", { className: "quiet" }, `[ and ] step through the turns${hasHints ? ", and ? asks for a hint" : ""}.`),
        ),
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
 * @param {Record<string, HTMLElement | false>} buttons By key, as are the commands.
 * @param {Record<string, string>} commands
 * @param {(command: string, isRepeat: boolean) => unknown} play
 * @param {AbortSignal} left
 */
function listenToKeys(buttons, commands, play, left) {
  addEventListener(
    "keydown",
    (event) => {
      const { key, target } = event;
      const isControls =
        target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && key.startsWith("Arrow"));
      const [button, command] = [buttons[key], commands[key]];
      if (event.metaKey || event.ctrlKey !== event.altKey || isControls || !(button || command)) return;
      event.preventDefault();
      if (button) button.click();
      else play(command, event.repeat);
    },
    { signal: left },
  );
}
