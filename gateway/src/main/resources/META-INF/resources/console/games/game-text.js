// A game's situation, in words.

import { h } from "../kit/dom.js";
import { brief, whole } from "../kit/format.js";
import { badge, facts } from "../kit/widgets.js";
import { addressOf, scoreOf, viewOf } from "./views.js";

/** @param {import("./table.js").Table} table */
export function situation({ isPast, shown, present, hint }) {
  if (isPast) return `This is how turn ${shown.turn} stood.`;
  if (present.status !== "playing")
    return present.status === "won" ? `Won: ${scoreOf(present)}.` : "This game is lost.";
  if (!hint) return "";
  if (hint.outcome === "limit") return "The solver gave up before it found a win.";
  if (hint.outcome !== "solved") return "There is no way to win from here. Step back, and fork.";
  return `${hint.commands.length} to go: ${hint.commands.slice(0, 6).join(", ")}${hint.commands.length > 6 ? ", …" : ""}`;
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
