// What the console knows about each kind of game: how to draw it, and which keys play it.

import { adventureBoard } from "./adventure-board.js";
import { amuletBoard, questBoard, walkerBoard } from "./grid-boards.js";

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} mode
 * @property {"playing" | "won" | "lost"} status
 * @property {number} turn
 * @property {string} view
 * @property {any} state Its fields depend on the mode; each board says which it reads.
 * @property {string[]} legalCommands
 * @property {number | string} [seed]
 * @property {number} [maxTurns]
 * @property {boolean} replay
 * @property {string[]} tags
 * @property {number} hintsUsed
 * @property {string} [forkedFrom]
 * @property {{turns: number, optimal?: number}} [score]
 * @property {{command: string, applied: boolean, reason?: string}[]} [steps]
 */

/**
 * @typedef {object} Mode
 * @property {string} about
 * @property {string} help
 * @property {Record<string, string>} keys The command for each key. A game with none is played by typing.
 * @property {(game: Game, play: (command: string) => void) => Node} board
 */

const ARROWS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };

/** @type {Record<string, Mode>} */
export const MODES = {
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
    board: walkerBoard,
  },
};

/** @param {string} mode */
function serviceOf(mode) {
  return mode === "adventure" ? "adventure" : "rogue";
}

/** @param {string} mode */
export function gamesOf(mode) {
  return `/v1/${serviceOf(mode)}/games`;
}

/** @param {{mode: string, id: string}} game */
export function addressOf({ mode, id }) {
  return `#/games/${serviceOf(mode)}/${id}`;
}

/** @param {Game} game */
export function scoreOf({ score }) {
  return score && `${score.turns} turns${score.optimal ? `, best ${score.optimal}` : ""}`;
}
