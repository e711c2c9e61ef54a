// A tab's end of the shared event stream; see event-worker.js.

import { address } from "./address.js";
import { isForOther } from "./owner.js";
import { repeat } from "./timing.js";

const channel = new BroadcastChannel("yendor-events");

/** @type {SharedWorker | undefined} */
let worker;

/**
 * Tells of changes to a game or a job until the page is left. It only hurries a view along: there are no events while
 * Kafka is down, for another owner's things, or in a browser without shared workers.
 * @param {string} subject
 * @param {AbortSignal} left
 * @param {(turn?: number) => void} listener
 */
export function watch(subject, left, listener) {
  if (isForOther() || !globalThis.SharedWorker) return;
  worker ??= new SharedWorker(address("/console/kit/event-worker.js"));
  channel.addEventListener(
    "message",
    ({ data }) => {
      if (!(data instanceof Map)) return;
      if (data.has("*")) listener();
      else if (data.has(subject)) listener(data.get(subject));
    },
    { signal: left },
  );
  repeat(3000, left, async () => channel.postMessage("open"));
}

/** Ends the stream, which belongs to whoever was signed in when it began. */
export function closeStream() {
  channel.postMessage("close");
}
