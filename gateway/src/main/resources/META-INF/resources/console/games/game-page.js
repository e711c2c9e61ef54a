import { act, watch } from "../kit/api.js";
import { box, fill, h } from "../kit/dom.js";
import { brief, capital, whole } from "../kit/format.js";
import { coalesced } from "../kit/timing.js";
import { action, attempt, badge, facts, failure, heading, loading, notices, panel } from "../kit/widgets.js";
import { controls } from "./controls.js";
import { MODES, addressOf, scoreOf } from "./modes.js";
import { replay } from "./replay.js";
import { Table } from "./table.js";

/** @typedef {import("../main.js").Visit} Visit */

/** @param {Visit} visit */
export function gamePage(visit) {
  const path = `/v1/${visit.path[0]}/games/${visit.path[1]}`;
  const page = box("stack", loading());
  act("GET", path).then(
    (game) => {
      if (visit.left.aborted) return;
      fill(page, sitAt(new Table(path, game), visit));
      page.querySelector(/** @type {"input"} */ ("input[name=command]"))?.focus();
    },
    (error) => fill(page, heading("Game", h("a", { href: "#/games" }, "All games")), failure(error)),
  );
  return page;
}

/**
 * @param {Table} table
 * @param {Visit} visit
 */
function sitAt(table, { session, left }) {
  const { id, mode: name } = table.present;
  const mode = MODES[name];
  const trusted = session.role !== "player";
  const problems = notices();
  const board = box("board");
  const message = h("p", { className: "message", role: "status" });
  const summary = box("");
  const slider = h("input", {
    type: "range",
    min: "0",
    ariaLabel: "Turn",
    oninput: () => lookAt(slider.valueAsNumber),
  });
  const film = trusted ? replay(table, left) : undefined;
  const hint = action("Hint", askForHint, problems);
  const resign = action("Resign", () => table.resign().then(() => draw()), problems);

  /** What was last said, which holds for as long as the game stands where it did. */
  let remark = { text: "", turn: -1 };

  function draw(text = "") {
    const { shown, present } = table;
    if (text) remark = { text, turn: present.turn };
    const holds = remark.turn === present.turn && table.turn === undefined && present.status === "playing";
    const hadFocus = board.contains(document.activeElement);
    fill(board, mode.board(shown, play));
    if (hadFocus) board.querySelector(/** @type {"button"} */ ("button:enabled"))?.focus();
    fill(summary, summaryOf(shown, present));
    Object.assign(slider, { max: String(present.turn), value: String(table.turn ?? present.turn) });
    message.textContent = holds ? remark.text : situation(table);
    hint.disabled = resign.disabled = present.status !== "playing" || table.turn !== undefined;
    film?.update();
  }

  /** @param {string} command */
  function play(command) {
    if (table.turn === undefined && table.present.status !== "playing" && !table.present.legalCommands.length) return;
    attempt(problems, async () => {
      const reason = await table.play(command);
      draw(reason && `${capital(reason)}.`);
    });
  }

  async function askForHint() {
    const { outcome, commands } = await table.hint();
    const next = commands.slice(0, 6).join(", ") + (commands.length > 6 ? ", …" : "");
    const noWin =
      outcome === "limit"
        ? "The solver gave up before it found a win."
        : "There is no way to win from here. Step back, and fork.";
    draw(outcome === "solved" ? `${commands.length} to go: ${next}` : noWin);
  }

  const showPast = coalesced(() => attempt(problems, () => table.fetchShown().then(() => draw())));

  /** @param {number} turn */
  function lookAt(turn) {
    table.lookAt(turn);
    showPast();
  }

  const back = h(
    "button",
    { type: "button", ariaLabel: "Step back", onclick: () => lookAt((table.turn ?? table.present.turn) - 1) },
    "‹",
  );
  const forward = h(
    "button",
    { type: "button", ariaLabel: "Step forward", onclick: () => lookAt((table.turn ?? Infinity) + 1) },
    "›",
  );
  const fork = action("Fork here", async () => (location.hash = addressOf(await table.fork())), problems);
  const remove = action(
    "Delete",
    async () => {
      if (!confirm("Delete this game?")) return;
      await act("DELETE", table.path);
      location.hash = "#/games";
    },
    problems,
    "danger",
  );
  const hasHints = trusted && name !== "walker";

  /** @type {Record<string, HTMLElement | false>} */
  const shortcuts = { "[": back, "]": forward, "?": hasHints && hint };
  addEventListener(
    "keydown",
    (event) => {
      const onSlider = event.target instanceof HTMLInputElement && event.key.startsWith("Arrow");
      const [button, command] = [shortcuts[event.key], mode.keys[event.key]];
      if (event.metaKey || event.ctrlKey !== event.altKey || onSlider || !(button || command)) return;
      event.preventDefault();
      if (button) button.click();
      else play(command);
    },
    { signal: left },
  );

  const catchUp = coalesced(() => attempt(problems, () => table.fetchPresent().then(() => draw())), 50);
  watch(id, left, (event) => {
    const resigned = event?.type === "yendor.game.lost" && table.present.status === "playing";
    if (!event || event.data.turn > table.present.turn || resigned) catchUp();
  });

  draw();
  return [
    heading(
      [`${capital(name)} `, h("code", {}, brief(id))],
      mode.about,
      trusted && [hasHints && hint, fork, resign, remove],
    ),
    box(
      "columns narrow-last",
      h("section", { className: "panel", ariaLabel: "Board" }, board, message, problems, controls(mode, play)),
      box(
        "stack",
        panel(
          "Game",
          summary,
          box("line", back, slider, forward),
          h(
            "p",
            { className: "quiet" },
            `[ and ] step through the turns${hasHints ? ", and ? asks for a hint" : ""}. Moves made elsewhere appear here live.`,
          ),
        ),
        film?.element,
      ),
    ),
  ];
}

/** @param {Table} table */
function situation({ turn, present }) {
  if (turn !== undefined) return `This is how turn ${turn} stood.`;
  return { playing: "", won: `Won: ${scoreOf(present)}.`, lost: "This game is lost." }[present.status];
}

/**
 * @param {import("./modes.js").Game} shown
 * @param {import("./modes.js").Game} present
 */
function summaryOf(shown, { mode, turn, maxTurns, seed, hintsUsed, forkedFrom, tags }) {
  return facts({
    Status: badge(shown.status),
    Turn: shown.turn === turn ? whole(turn) : `${whole(shown.turn)} of ${whole(turn)}`,
    "Turn limit": maxTurns && whole(maxTurns),
    Seed: seed,
    "Hints used": mode !== "walker" && hintsUsed,
    "Forked from":
      forkedFrom && h("a", { href: addressOf({ mode, id: forkedFrom }) }, h("code", {}, brief(forkedFrom))),
    Tags: tags.join(", "),
  });
}
