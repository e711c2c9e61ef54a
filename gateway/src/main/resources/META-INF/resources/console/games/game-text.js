// A game's situation, in words.

import { h } from "../kit/dom.js";
import { brief, counted, whole } from "../kit/format.js";
import { badge, facts } from "../kit/widgets.js";
import { MOST_WAITING } from "./table.js";
import { addressOf, scoreOf, viewOf } from "./views.js";

const HINTS_SHOWN = 6;

/**
 * @param {import("./table.js").Table} table
 * @param {string} remark Why the last command did not apply, if it did not.
 */
export function situation({ isPast, shown, present, hint, dropped }, remark) {
  if (isPast) return `This is how turn ${shown.turn} stood.`;
  if (present.status === "won") return `Won: ${scoreOf(present)}.`;
  if (present.status === "lost") return `Lost: ${lossOf(present)}.`;
  if (dropped) return `Left out: the last ${counted(dropped, "move")}, as at most ${MOST_WAITING} can wait their turn.`;
  if (remark || !hint) return remark;
  if (hint.outcome === "limit") return "The solver gave up before it found a win.";
  if (hint.outcome !== "solved") return "There is no way to win from here. Step back, and fork.";
  const next = hint.commands.slice(0, HINTS_SHOWN).map(viewOf(present.mode).say ?? String);
  return `${hint.commands.length} to go: ${next.join(", ")}${hint.commands.length > HINTS_SHOWN ? ", …" : ""}`;
}

/** @param {import("./views.js").Game} game One that is lost. */
export function lossOf(game) {
  if (game.lostBy === "resigned") return "the game was resigned";
  if (game.lostBy === "maxTurns") return `its ${counted(game.turn, "turn")} ran out`;
  return viewOf(game.mode).defeat?.(game) ?? "the player was defeated";
}

/** @param {import("./table.js").Table} table */
export function summaryOf({ shown, present: { mode, turn, maxTurns, seed, hintsUsed, forkedFrom, tags } }) {
  return facts({
    Status: badge(shown.status),
    Turn: shown.turn === turn ? whole(turn) : `${whole(shown.turn)} of ${whole(turn)}`,
    "Turn limit": maxTurns && whole(maxTurns),
    Seed: seed,
    "Hints used": !viewOf(mode).endless && hintsUsed,
    "Forked from":
      forkedFrom && h("a", { href: addressOf({ mode, id: forkedFrom }) }, h("code", {}, brief(forkedFrom))),
    Tags: tags.join(", "),
  });
}
