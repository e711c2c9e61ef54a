// How games are drawn, and which keys play them. A game that has no view of its own here is shown as its text.

import { box, h } from "../kit/dom.js";
import { capital } from "../kit/format.js";
import { facts } from "../kit/widgets.js";
import { adventureBoard, inWords } from "./adventure-board.js";
import { TASK_SERVICES, described } from "./catalog.js";
import { amuletBoard, questBoard, walkerBoard } from "./grid-boards.js";
import { changeSeat } from "./seats.js";

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} mode
 * @property {"playing" | "won" | "lost"} status
 * @property {"resigned" | "maxTurns" | "defeated"} [lostBy]
 * @property {number} turn
 * @property {string} view
 * @property {string} [caption]
 * @property {any} state Its fields depend on the mode; each board says which it reads.
 * @property {string[]} legalCommands
 * @property {number | string} [seed]
 * @property {number} [maxTurns]
 * @property {boolean} replay
 * @property {string[]} tags
 * @property {number} hintsUsed
 * @property {string} [forkedFrom]
 * @property {{turns: number, optimal?: number, reference?: number}} [score]
 * @property {{command: string, applied: boolean, reason?: string}[]} [steps]
 */

/**
 * @typedef {object} View
 * @property {string} about
 * @property {string} help
 * @property {Record<string, string>} keys The command for each key. A game with none is played by typing.
 * @property {boolean} [endless] Whether it has no win, and so no hints or replay.
 * @property {Record<string, string>} [examples] What the form for a new game suggests for its text options.
 * @property {boolean} [firstPerson] Whether the server draws it. Its board is then only the HUD.
 * @property {(command: string) => string} [say] A command in words, if it is a code.
 * @property {(game: Game) => string} [defeat] How the rules made its player lose.
 * @property {(game: Game, play: (command: string) => void) => Node} board
 */

const ARROWS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };

const YARD = `##########  ######
#    #           #
# p  #   ####    #
#        #  #
#    #   #  #    #
######           #
     #############`;

/** @type {Record<string, View>} */
const VIEWS = {
  quest: {
    about: "Go down a dungeon that you see only as you explore it, take the amulet, and climb back out.",
    help: "Arrows or h j k l move, y u b n move diagonally, and > < take stairs.",
    keys: {
      ...ARROWS,
      k: "up",
      j: "down",
      h: "left",
      l: "right",
      y: "up-left",
      u: "up-right",
      b: "down-left",
      n: "down-right",
      ">": "descend",
      "<": "ascend",
    },
    board: questBoard,
  },
  adventure: {
    about: "Plan your way to room 9. A to J are the keys to rooms 0 to 9, and recipes turn two items into one.",
    help: "Type take x, drop x, combine x y or go 3 (PX, DX, CXY, G3), or press what is lit.",
    keys: {},
    say: inWords,
    board: adventureBoard,
  },
  amulet: {
    about: "The smallest game: walk to the amulet.",
    help: "Arrows or w a s d move.",
    keys: { ...ARROWS, w: "up", s: "down", a: "left", d: "right" },
    board: amuletBoard,
  },
  walker: {
    about: "Wander over a map of your own, and off its edges. It never ends.",
    help: "Arrows or l r u d move.",
    keys: { ...ARROWS, u: "up", d: "down", l: "left", r: "right" },
    endless: true,
    examples: { map: YARD },
    board: walkerBoard,
  },
};

/** @type {Omit<View, "about">} */
const AS_TEXT = {
  help: "Type a command, or press one of those that are legal now.",
  keys: {},
  board: ({ view, caption, legalCommands }, play) =>
    box(
      "stack",
      h("pre", {}, view),
      caption && h("p", {}, caption),
      box(
        "tools",
        legalCommands.map((command) =>
          h("button", { type: "button", className: "repeats", value: command, onclick: () => play(command) }, command),
        ),
      ),
    ),
};

/** @type {Omit<View, "about">} */
const IN_PERSON = {
  help: "↑ ↓ or w s walk, ← → turn, a d step aside, e uses a door, f fires, and . waits.",
  keys: {
    ArrowUp: "forward",
    ArrowDown: "back",
    ArrowLeft: "turn-left",
    ArrowRight: "turn-right",
    w: "forward",
    s: "back",
    a: "left",
    d: "right",
    e: "use",
    f: "fire",
    ".": "wait",
  },
  firstPerson: true,
  defeat: ({ state }) => (state.health > 0 ? "the player took a wrong exit" : "the player's health ran out"),
  board: ({ state: { health, ammo, keys, kills, turnsLeft } }) =>
    facts({ Health: health, Ammo: ammo, Keys: keys, Kills: kills, "Turns left": turnsLeft }),
};

/**
 * @param {string} name A game whose service's catalogue has been read.
 * @returns {View}
 */
export function viewOf(name) {
  const description = described(name);
  const goal = description?.rules.replace(/^Goal: /, "").match(/^[^]*?(\.(?=\s)|$)/)?.[0] ?? "";
  return VIEWS[name] ?? { ...(description?.firstPerson ? IN_PERSON : AS_TEXT), about: goal && capital(goal) };
}

/**
 * The page that lists a game's stored games.
 * @param {string} mode
 */
export function listOf(mode) {
  return described(mode)?.firstPerson ? "#/tasks" : "#/games";
}

/**
 * @param {{mode: string, id: string}} game
 * @param {string} [service] Needed unless its catalogue has been read.
 */
export function addressOf({ mode, id }, service = described(mode)?.path.split("/")[2]) {
  return service && TASK_SERVICES.includes(service) ? `#/tasks/${id}` : `#/games/${service}/${id}`;
}

/**
 * Goes to a game that the user has just made, with its controls in hand.
 * @param {Game} game
 * @param {AbortSignal} left
 */
export function openOwn(game, left, query = "") {
  changeSeat(game.id, { playedTo: game.turn });
  if (!left.aborted) location.hash = addressOf(game) + query;
}

/** @param {Game} game */
export function scoreOf({ score }) {
  if (!score) return undefined;
  const beside = score.optimal ? `, best ${score.optimal}` : score.reference ? `, oracle ${score.reference}` : "";
  return `${score.turns} turns${beside}`;
}
