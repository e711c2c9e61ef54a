#!/usr/bin/env node
// Plays a quest over HTTP with no hints, as a contestant would: it explores until it sees where to go.
// Usage: node examples/quest-bot.js [GAME_ID]. YENDOR_URL and YENDOR_API_KEY name the server and the key.

/** @typedef {{x: number, y: number}} Square */
/** @typedef {{player: Square, hasAmulet: boolean, map: string[]}} State */
/** @typedef {{id: string, status: string, turn: number, state: State, score?: {turns: number, optimal: number}}} Game */

const { YENDOR_URL = "http://127.0.0.1:8080", YENDOR_API_KEY } = process.env;

/** @type {[string, number, number][]} */
const STEPS = [
  ["up", 0, -1],
  ["down", 0, 1],
  ["left", -1, 0],
  ["right", 1, 0],
  ["up-left", -1, -1],
  ["up-right", 1, -1],
  ["down-left", -1, 1],
  ["down-right", 1, 1],
];

/**
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Game>}
 */
async function call(path, body) {
  const reply = await fetch(`${YENDOR_URL}/v1/rogue/games${path}`, {
    method: body ? "POST" : "GET",
    headers: {
      "Content-Type": "application/json",
      ...(YENDOR_API_KEY && { Authorization: `Bearer ${YENDOR_API_KEY}` }),
    },
    body: body && JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(await reply.text());
  return /** @type {Game} */ (await reply.json());
}

/**
 * The shortest known way to the nearest wanted square.
 * @param {State} state
 * @param {(x: number, y: number) => boolean} wanted
 */
function route({ player, map }, wanted) {
  const open = (/** @type {number} */ x, /** @type {number} */ y) => !"# ".includes(map[y][x]);
  const queue = [{ ...player, commands: /** @type {string[]} */ ([]) }];
  const reached = new Set([`${player.x},${player.y}`]);
  for (const { x, y, commands } of queue) {
    if (wanted(x, y)) return commands;
    for (const [command, dx, dy] of STEPS) {
      const name = `${x + dx},${y + dy}`;
      if (open(x + dx, y + dy) && open(x + dx, y) && open(x, y + dy) && !reached.has(name)) {
        reached.add(name);
        queue.push({ x: x + dx, y: y + dy, commands: [...commands, command] });
      }
    }
  }
  return undefined;
}

/** @param {State} state */
function plan(state) {
  const { map, hasAmulet } = state;
  for (const [mark, ...then] of hasAmulet ? [["<", "ascend"]] : [['"'], [">", "descend"]]) {
    const way = route(state, (x, y) => map[y][x] === mark);
    if (way) return [...way, ...then];
  }
  // One step at a time towards the unknown, since each may bring the goal into view.
  return route(state, (x, y) => STEPS.some(([, dx, dy]) => map[y + dy][x + dx] === " "))?.slice(0, 1);
}

let game = await (process.argv[2] ? call(`/${process.argv[2]}`) : call("", { mode: "quest", tags: ["quest-bot"] }));
while (game.status === "playing") {
  game = await call(`/${game.id}/commands`, { commands: plan(game.state), expectedTurn: game.turn });
}
console.log(
  `Game ${game.id}: ${game.status} in ${game.turn} turns.`,
  game.score ? `The best is ${game.score.optimal}.` : "",
);
process.exitCode = game.status === "won" ? 0 : 1;
