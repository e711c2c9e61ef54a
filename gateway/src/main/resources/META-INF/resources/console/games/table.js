// One stored game as the console holds it: its present, the turn being looked at, and who plays. It draws nothing.

import { Problem, act, get } from "../kit/api.js";
import { changeSeat, seatAt } from "./seats.js";

/** @typedef {import("./views.js").Game} Game */

/** Commands can come faster than a slow link takes them. */
export const MOST_WAITING = 256;

export class Table {
  /** The turn that is wanted, or undefined to follow the present. @type {number | undefined} */
  turn;

  /** How many of the latest commands found the queue full. None is taken after them until it is empty. */
  dropped = 0;

  /** @type {Game | undefined} */
  #past;
  #queue = Promise.resolve();
  #waiting = 0;
  #failures = 0;

  /**
   * @param {string} path
   * @param {Game} present
   */
  constructor(path, present) {
    this.path = path;
    this.present = present;
  }

  /** The game as it is on the screen. */
  get shown() {
    return this.#past ?? this.present;
  }

  get isPast() {
    return Boolean(this.#past);
  }

  get isIdle() {
    return !this.#waiting;
  }

  get takesCommands() {
    return this.present.status === "playing" || this.present.legalCommands.length > 0;
  }

  /** The user holds the controls of a game that was started or taken over here, until somebody else moves in it. */
  get isMine() {
    return this.#waiting > 0 || (seatAt(this.present.id).playedTo ?? -1) >= this.present.turn;
  }

  /** The last hint, while the game is on its way. */
  get hint() {
    const { hint } = seatAt(this.present.id);
    return hint?.turn === this.present.turn ? hint : undefined;
  }

  takeOver() {
    changeSeat(this.present.id, { playedTo: this.present.turn });
  }

  /** @param {number} turn */
  lookAt(turn) {
    this.turn = turn >= this.present.turn ? undefined : Math.max(0, turn);
    if (this.turn === undefined) this.#past = undefined;
  }

  /** If the wanted turn cannot be had, the one on the screen is wanted again. */
  async fetchShown() {
    const turn = this.turn;
    if (turn === undefined) return;
    try {
      const past = await act("GET", `${this.path}?turn=${turn}`);
      if (this.turn !== undefined) this.#past = past;
    } catch (error) {
      if (this.turn === turn) this.turn = this.#past?.turn;
      throw error;
    }
  }

  /**
   * Sends a command after those before it, unless one of them fails. Gives why it did not apply, if it did not.
   * @param {string} command
   * @returns {Promise<string | undefined>}
   */
  async play(command) {
    if (!this.isMine) throw new Problem({ detail: "You are watching this game. Take over to play it." });
    if (this.turn !== undefined)
      throw new Problem({ detail: "This is a past turn. Fork here to play on from it, or go forward." });
    this.dropped = this.#waiting >= (this.dropped ? 1 : MOST_WAITING) ? this.dropped + 1 : 0;
    if (this.dropped) return undefined;
    const failures = this.#failures;
    return this.#inTurn(async () => {
      if (failures !== this.#failures) throw new DOMException("An earlier command failed", "AbortError");
      return this.takesCommands ? this.#send(command) : undefined;
    });
  }

  /**
   * The next turn is claimed first, so that the move counts as the user's even if its reply never comes.
   * @param {string} command
   */
  async #send(command) {
    const { hint } = this;
    const { id, turn } = this.present;
    await changeSeat(id, { playedTo: turn + 1 });
    try {
      /** @type {Game} */
      const game = await insist(() =>
        act("POST", `${this.path}/commands`, { commands: [command], expectedTurn: turn }),
      );
      const [step] = game.steps ?? [];
      if (hint && hint.commands[0] === step?.command) {
        changeSeat(id, { hint: { ...hint, turn: game.turn, commands: hint.commands.slice(1) } });
      }
      this.accept(game);
      return step?.reason;
    } catch (error) {
      if (!isTransient(error)) changeSeat(id, { playedTo: turn });
      else if (this.present.turn > turn) return undefined;
      throw error;
    }
  }

  async askForHint() {
    await this.#queue;
    const { id, turn } = this.present;
    changeSeat(id, { hint: { ...(await act("GET", `${this.path}/hint`)), turn } });
    this.accept(await get(this.path));
  }

  async resign() {
    await this.#queue;
    this.accept(await act("POST", `${this.path}/resign`));
  }

  /** @returns {Promise<Game>} */
  async fork() {
    await this.#queue;
    return act("POST", `${this.path}/forks`, { turn: this.shown.turn });
  }

  /** Replies can overtake one another, and an older one must not win. @param {Game} game */
  accept(game) {
    const stale = game.turn < this.present.turn || (game.status === "playing" && this.present.status !== "playing");
    if (!stale) this.present = game;
  }

  /**
   * @template T
   * @param {() => Promise<T>} write
   */
  #inTurn(write) {
    this.#waiting++;
    const done = this.#queue.then(write).finally(() => this.#waiting--);
    this.#queue = done.then(
      () => {},
      (error) => void (error instanceof Problem && this.#failures++),
    );
    return done;
  }
}

/**
 * Repeats a write whose outcome is unknown. It keeps its Idempotency-Key, so it is made only once.
 * @template T
 * @param {() => Promise<T>} write
 */
function insist(write) {
  return write().catch((error) => (isTransient(error) ? write() : Promise.reject(error)));
}

/** @param {unknown} error */
function isTransient(error) {
  return error instanceof Problem && error.isTransient;
}
