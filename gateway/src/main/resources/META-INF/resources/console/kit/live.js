import { Problem } from "./api.js";
import { box, fill, patch } from "./dom.js";
import { failure, isCalledOff, notices } from "./notices.js";
import { review } from "./ties.js";
import { coalesced, repeat } from "./timing.js";
import { loading } from "./widgets.js";

/** How long a reading may take before what is shown counts as stale. */
const PATIENCE = 20_000;

const PAUSE = 2000;

/**
 * A view of something on the server, read again and again until the page is left. It is loading until the first
 * reading, and failed if that fails. After a later failure it keeps what it has, dimmed, and says how old that is.
 * If the thing has been deleted, it is hidden and read no more, and the view's element gets a "gone" event.
 * Readings never overlap, so an older one cannot replace a newer.
 * @param {AbortSignal} left
 * @param {(body: HTMLElement, signal: AbortSignal) => Promise<unknown>} read Fetches, and draws into the body.
 * @param {{pause?: number, rest?: number}} [timing] Milliseconds between readings: as a rule, and at the least.
 */
export function live(left, read, { pause = PAUSE, rest = 0 } = {}) {
  const problems = notices();
  const placeholder = loading();
  const body = box("stack");
  const element = box("stack", problems, placeholder, body);
  /** @type {Date | undefined} */
  let updated;
  let isGone = false;

  /** @param {unknown} error */
  function report(error) {
    isGone = error instanceof Problem && error.code === "not-found";
    body.hidden = isGone;
    if (isGone) element.dispatchEvent(new Event("gone"));
    body.classList.add("stale");
    fill(
      problems,
      failure(error),
      updated && !isGone && box("quiet", `Last updated at ${updated.toLocaleTimeString()}.`),
    );
  }

  const refresh = coalesced(async () => {
    if (left.aborted) return;
    try {
      await read(body, patiently(left));
      updated = new Date();
      body.hidden = false;
      body.classList.remove("stale");
      fill(problems);
    } catch (error) {
      if (!isCalledOff(error)) report(error);
    }
    placeholder.remove();
    review();
  }, rest);

  // The first reading waits until the caller has finished setting up.
  queueMicrotask(() => repeat(pause, left, () => refresh().then(() => !isGone)));
  return { element, refresh };
}

/**
 * A part of a page that is drawn once, from something on the server. While that is away, it says so and tries again.
 * @template T
 * @param {AbortSignal} left
 * @param {(signal: AbortSignal) => Promise<T>} read
 * @param {(reading: T) => import("./dom.js").Child} draw
 */
export function whenRead(left, read, draw) {
  const part = box("stack", loading());
  repeat(PAUSE, left, async () => {
    try {
      fill(part, draw(await read(patiently(left))));
      return false;
    } catch (error) {
      if (!isCalledOff(error)) patch(part, failure(error));
      return error instanceof Problem && (error.isTransient || error.status === 429);
    }
  });
  return part;
}

/**
 * A signal that also ends a reading which takes too long.
 * @param {AbortSignal} left
 */
export function patiently(left) {
  return AbortSignal.any([left, AbortSignal.timeout(PATIENCE)]);
}
