// One stored game as the console holds it: its present, and the turn being looked at. It draws nothing.

import { Problem, act, get } from "../kit/api.js";

/** @typedef {import("./modes.js").Game} Game */

/** A held key makes commands faster than a slow link takes them. Past this many waiting, more are ignored. */
const MOST_WAITING = 64;

export class Table {
  /** The turn being looked at, or undefined to follow the present. @type {number | undefined} */
  turn;

  /** @type {Game | undefined} */
  #past;
  #queue = Promise.resolve();
  #waiting = 0;

  /**
   * @param {string} path
   * @param {Game} present
   */
  constructor(path, present) {
    this.path = path;
    this.present = present;
  }

  /** The game at the turn being looked at, or the nearest that has arrived. */
  get shown() {
    return this.turn === undefined ? this.present : (this.#past ?? this.present);
  }

  /** @param {number} turn */
  lookAt(turn) {
    this.turn = turn >= this.present.turn ? undefined : Math.max(0, turn);
    if (this.turn === undefined) this.#past = undefined;
  }

  async fetchShown() {
    if (this.turn !== undefined) this.#past = await act("GET", `${this.path}?turn=${this.turn}`);
  }

  async fetchPresent() {
    this.#accept(await get(this.path));
  }

  /**
   * Sends a command after those before it. Gives why it did not apply, if it did not.
   * @param {string} command
   * @returns {Promise<string | undefined>}
   */
  async play(command) {
    if (this.turn !== undefined)
      throw new Problem({ detail: "This is a past turn. Fork here to play on from it, or go forward." });
    if (this.#waiting >= MOST_WAITING) return undefined;
    this.#waiting++;
    const sent = this.#queue.then(() => act("POST", `${this.path}/commands`, { commands: [command] }));
    this.#queue = sent.catch(() => {}).then(() => void this.#waiting--);
    /** @type {Game} */
    const game = await sent;
    this.#accept(game);
    return game.steps?.[0].reason;
  }

  /** @returns {Promise<{outcome: string, commands: string[]}>} */
  async hint() {
    await this.#queue;
    const solution = await act("GET", `${this.path}/hint`);
    await this.fetchPresent();
    return solution;
  }

  async resign() {
    this.#accept(await act("POST", `${this.path}/resign`));
  }

  /** @returns {Promise<Game>} */
  fork() {
    return act("POST", `${this.path}/forks`, { turn: this.turn ?? this.present.turn });
  }

  /** Replies can overtake one another, and an older one must not win. @param {Game} game */
  #accept(game) {
    const stale = game.turn < this.present.turn || (game.status === "playing" && this.present.status !== "playing");
    if (!stale) this.present = game;
  }
}
