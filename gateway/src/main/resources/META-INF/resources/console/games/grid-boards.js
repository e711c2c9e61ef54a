// The boards of the three rogue games.

import { box, cover, svg } from "../kit/dom.js";
import { facts } from "../kit/widgets.js";

/** @typedef {{x: number, y: number}} Square */
/** @typedef {import("./views.js").Game} Game */

/** The most squares that are shown at once. A phone gets fewer, so that each can be seen. */
const windowSize = () => ({ width: innerWidth < 600 ? 26 : 60, height: 24 });

/** @param {Game} game */
export function amuletBoard({ view, state }) {
  /** @type {{player: Square, amulet?: Square}} */
  const { player, amulet } = state;
  const rows = view.trimEnd().split("\n");
  return grid(
    rows,
    view,
    svg("path", { class: "floor", d: cover(rows, () => true) }),
    amulet && gem(amulet),
    hero(player),
  );
}

/** @param {Game} game */
export function questBoard({ view, state }) {
  /** @type {{level: number, levels: number, hasAmulet: boolean, map: string[], inSight: string[], player: Square, stairsUp: Square, stairsDown?: Square, amulet?: Square}} */
  const { level, levels, hasAmulet, map, inSight, player, stairsUp, stairsDown, amulet } = state;
  const goal = hasAmulet ? "Climb out with the amulet" : level < levels ? "Find the stairs down" : "Find the amulet";
  const drawing = grid(
    map,
    view,
    svg("path", { class: "floor", d: cover(map, (cell) => cell !== " ") }),
    svg("path", { class: "wall", d: cover(map, (cell) => cell === "#") }),
    svg("path", { class: "fog", d: cover(inSight, (cell, x, y) => cell === " " && map[y][x] !== " ") }),
    glyph(stairsUp, "<", "stairs"),
    stairsDown && glyph(stairsDown, ">", "stairs"),
    amulet && gem(amulet),
    hero(player),
  );
  const [left, right] = span(player.x, map[0].length, windowSize().width);
  drawing.setAttribute("viewBox", `${left} 0 ${right - left} ${map.length}`);
  return box("stack", drawing, facts({ Level: `${level} of ${levels}`, Goal: goal }));
}

/** @param {Game} game */
export function walkerBoard({ state }) {
  /** @type {{width: number, height: number, map: string[], player: Square, inside: boolean}} */
  const { width, height, map, player, inside } = state;
  const [left, right] = span(player.x, width, windowSize().width);
  const [top, bottom] = span(player.y, height, windowSize().height);
  const rows = map.slice(top, bottom).map((line) => {
    const cells = [...line];
    return Array.from({ length: right - left }, (_, x) => cells[left + x] ?? " ");
  });
  const marks = rows.flatMap((row, y) =>
    row.flatMap((cell, x) => (" #".includes(cell) ? [] : [glyph({ x, y }, cell, "mark")])),
  );
  return box(
    "stack",
    grid(
      rows,
      `The player is at ${player.x}, ${player.y}`,
      svg("path", { class: "floor", d: cover(rows, () => true) }),
      svg("path", { class: "wall", d: cover(rows, (cell) => cell === "#") }),
      marks,
      inside && hero({ x: player.x - left, y: player.y - top }),
    ),
    facts({ Position: `${player.x}, ${player.y}${inside ? "" : " (off the map)"}` }),
  );
}

/**
 * The start and end of a window on a length, as near to centred on a place as it can be.
 * @param {number} place
 * @param {number} length
 * @param {number} window
 */
function span(place, length, window) {
  const start = Math.max(0, Math.min(place - window / 2, length - window));
  return [start, Math.min(length, start + window)];
}

/**
 * @param {ArrayLike<string>[]} rows
 * @param {string} label
 * @param {...import("../kit/dom.js").Child} layers
 */
function grid(rows, label, ...layers) {
  const [width, height] = [rows[0].length, rows.length];
  const lines = [
    ...Array.from({ length: width }, (_, x) => `M${x} 0V${height}`),
    ...Array.from({ length: height }, (_, y) => `M0 ${y}H${width}`),
  ];
  const [floor, ...rest] = layers;
  return svg(
    "svg",
    { class: "grid", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    floor,
    svg("path", { class: "joints", d: lines.join("") }),
    ...rest,
  );
}

/**
 * @param {Square} square
 * @param {string} text
 * @param {string} className
 */
function glyph({ x, y }, text, className) {
  return svg("text", { class: className, x: x + 0.5, y: y + 0.5 }, text);
}

/** @param {Square} square */
function gem({ x, y }) {
  return svg("path", { class: "amulet", d: `M${x + 0.5} ${y + 0.1}l.36 .4-.36 .4-.36-.4z` });
}

/** @param {Square} square */
function hero(square) {
  return svg(
    "g",
    { class: "hero" },
    svg("circle", { cx: square.x + 0.5, cy: square.y + 0.5, r: 0.46 }),
    glyph(square, "@", ""),
  );
}
