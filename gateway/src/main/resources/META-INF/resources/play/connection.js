// The play socket: pairs each announcement with its file, and counts the inputs that still wait for a frame.

import { address } from "../console/kit/address.js";

/** @typedef {{width: number, height: number, dialect: string, levels: number}} Hello */
/** @typedef {{inputs: number, tick: number, phase: string, level: number, health: number, score: number, cues: string[]}} State */

/**
 * @typedef {object} Listener
 * @property {(hello: Hello) => void} hello
 * @property {(state: State, picture: Blob) => Promise<void>} frame
 * @property {(sound: {name: string, level: number}, wav: Blob) => Promise<void>} sound
 * @property {(reason: string) => void} closed
 */

/** With two on their way, a round trip is hidden without the picture falling behind the hands. */
const MOST_UNANSWERED = 2;

/** The server gives a player's place away after this long with no input. */
const MOST_IDLE_SECONDS = 600;

export class Connection {
  #socket;
  #listener;
  /** @type {any} */
  #announced;
  #reason = "The connection was lost.";
  #sent = 0;
  #shown = 0;
  #lastSent = Date.now();

  /**
   * @param {URLSearchParams} wishes
   * @param {Listener} listener
   */
  constructor(wishes, listener) {
    this.#listener = listener;
    this.#socket = new WebSocket(address(`/v1/render/play?${wishes}`).replace(/^http/, "ws"));
    let handled = Promise.resolve();
    this.#socket.onmessage = ({ data }) => {
      handled = handled.then(() => this.#handle(data)).catch(reportError);
    };
    this.#socket.onclose = () => handled.then(() => listener.closed(this.#reason));
  }

  get isReady() {
    return this.#socket.readyState === WebSocket.OPEN && this.#sent - this.#shown < MOST_UNANSWERED;
  }

  /** How long the game will last if nothing more is sent. */
  get secondsLeft() {
    return Math.max(0, MOST_IDLE_SECONDS - Math.floor((Date.now() - this.#lastSent) / 1000));
  }

  /** @param {object} input */
  send(input) {
    this.#sent++;
    this.#lastSent = Date.now();
    this.#socket.send(JSON.stringify(input));
  }

  /** @param {string | Blob} data */
  async #handle(data) {
    if (typeof data === "string") {
      this.#announced = JSON.parse(data);
      if (this.#announced.type === "hello") this.#listener.hello(this.#announced);
      if (this.#announced.type === "error") this.#reason = this.#announced.detail;
    } else if (this.#announced.type === "sound") {
      await this.#listener.sound(this.#announced, data);
    } else {
      await this.#listener.frame(this.#announced, data);
      this.#shown = this.#announced.inputs;
    }
  }
}
