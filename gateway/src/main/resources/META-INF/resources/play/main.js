// Shows the server's frames, and asks for the next by sending the controls. While paused it sends nothing.

import { get } from "../console/kit/api.js";
import { Connection } from "./connection.js";
import { Controls } from "./controls.js";
import { Speaker } from "./speaker.js";
import { listenToTouch } from "./touch.js";

const LARGEST = { width: 960, height: 540 };

/** A game that is left standing pauses itself with this many seconds left, so that the warning is seen. */
const PAUSE_AT = 300;

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const [frame, curtain, message, start, status, warning, pad, pauser] = [
  "screen",
  "curtain",
  "message",
  "start",
  "status",
  "warning",
  "pad",
  "pause",
].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
const speaker = new Speaker();
let playing = new AbortController();
let isBonus = false;
playing.abort();

/**
 * Stops the game and says why.
 * @param {string} text
 * @param {string} label
 * @param {() => void} action
 */
function halt(text, label, action) {
  playing.abort();
  speaker.pause();
  if (document.pointerLockElement) document.exitPointerLock();
  message.textContent = text;
  start.textContent = label;
  start.onclick = action;
  start.hidden = curtain.hidden = false;
  start.focus();
}

/** @param {Connection} connection */
function play(connection) {
  playing = new AbortController();
  const { signal } = playing;
  const controls = new Controls(signal);
  const pause = () => halt("Paused", "Play", () => play(connection));
  listenToTouch(canvas, pad, controls, signal);
  pauser.addEventListener("click", pause, { signal });
  addEventListener("blur", pause, { signal });
  addEventListener("keydown", (key) => key.code === "Escape" && pause(), { signal });
  document.addEventListener("pointerlockchange", () => document.pointerLockElement || pause(), { signal });
  // A browser may refuse the lock for a moment after Esc; the keys work without it, and a click asks again.
  const lock = () =>
    document.pointerLockElement ||
    matchMedia("(pointer: coarse)").matches ||
    Promise.resolve(canvas.requestPointerLock()).catch(() => {});
  canvas.addEventListener("click", lock, { signal });
  lock();
  curtain.hidden = true;
  speaker.resume();

  // Only a bonus scene changes by itself. The first input after a rest holds nothing, so the rest is not walked.
  let resting = true;
  if (connection.isReady) connection.send({});
  const ask = () => {
    if (signal.aborted) return;
    if (connection.secondsLeft < PAUSE_AT) return pause();
    const isStill = !isBonus && controls.isIdle;
    if (connection.isReady && !(isStill && resting)) {
      connection.send(resting ? {} : controls.take());
      resting = isStill;
    }
    requestAnimationFrame(ask);
  };
  ask();
}

/** @param {URLSearchParams} wishes */
function connect(wishes) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  const connection = new Connection(wishes, {
    hello({ width, height, dialect }) {
      Object.assign(canvas, { width, height });
      frame.style.setProperty("--proportions", `${width} / ${height}`);
      document.body.dataset.dialect = dialect;
      isBonus = dialect === "bonus";
      halt("", "Play", () => play(connection));
    },
    async frame(state, picture) {
      const bitmap = await createImageBitmap(picture);
      context.drawImage(bitmap, 0, 0);
      bitmap.close();
      state.cues.forEach((cue) => speaker.play(cue));
      status.textContent = isBonus ? `Level ${state.level} · health ${state.health} · score ${state.score}` : "";
    },
    sound: (sound, wav) => speaker.learn(sound, wav),
    closed(reason) {
      clearInterval(countdown);
      warn(undefined);
      halt(reason, "Start again", () => location.reload());
    },
  });
  const countdown = setInterval(() => warn(playing.signal.aborted ? connection.secondsLeft : undefined), 500);
}

/** @param {number | undefined} seconds Until a paused game ends. The title says it too, for a tab in the background. */
function warn(seconds) {
  const clock = seconds === undefined ? "" : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  warning.textContent = clock && `This game ends in ${clock} unless you play on.`;
  document.title = `${clock ? `Ends in ${clock}` : "Play"} · Yendor`;
}

// A browser cannot read why a socket was refused, so the scene is asked for first.
const wishes = new URLSearchParams(location.search);
try {
  if (!wishes.get("scene")) throw new Error("The address names no scene.");
  const scene = await get(`/v1/render/scenes/${encodeURIComponent(wishes.get("scene") ?? "")}`);
  if (!wishes.has("width") && !wishes.has("height")) {
    const side = scene.width / LARGEST.width > scene.height / LARGEST.height ? "width" : "height";
    wishes.set(side, String(Math.min(LARGEST[side], scene[side])));
  }
  wishes.set("sound", "true");
  connect(wishes);
} catch (problem) {
  halt(/** @type {Error} */ (problem).message, "Choose a scene", () => location.assign("../#/scenes"));
}
