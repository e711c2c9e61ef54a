// The console's only way to the server: the public API.

import { showCurl } from "./curl.js";

/** @typedef {{code: string, message: string, line?: number, column?: number, field?: string}} Fault */

/** A refusal, from the server's problem document or from the console itself. */
export class Problem extends Error {
  /** @param {{status?: number, detail: string, errors?: Fault[]}} document */
  constructor({ status = 0, detail, errors = [] }) {
    super(detail);
    this.status = status;
    this.errors = errors;
  }
}

/**
 * Sends a request, and gives its reply as JSON, or as a blob if it is a picture.
 * @param {string} method
 * @param {string} path
 * @param {object | string} [body] A string goes as plain text, a form or a zip as itself, and the rest as JSON.
 * @returns {Promise<any>}
 */
export async function send(method, path, body) {
  const reply = await fetch(path, { method, ...encode(body) }).catch(() => {
    throw new Problem({ detail: "The server cannot be reached." });
  });
  const type = reply.headers.get("Content-Type") ?? "";
  if (reply.ok) {
    return type.includes("json") ? JSON.parse(await reply.text(), keepLargeIntegers) : reply.blob();
  }
  if (reply.status === 401) dispatchEvent(new Event("unauthorized"));
  throw new Problem(type.includes("json") ? await reply.json() : { detail: `The server answered ${reply.status}.` });
}

/** @param {string} path */
export function get(path) {
  return send("GET", path);
}

/**
 * As `send`, for something that the user asked for, which is also shown as a curl command.
 * @param {string} method
 * @param {string} path
 * @param {object | string} [body]
 */
export function act(method, path, body) {
  showCurl(method, path, body);
  return send(method, path, body);
}

/**
 * Tells of each event about a game or a job, and of each reconnection, until the page is left.
 * @param {string} subject
 * @param {AbortSignal} left
 * @param {(event?: {type: string, data: any}) => void} listener
 */
export function watch(subject, left, listener) {
  if (left.aborted) return;
  const stream = new EventSource(`/v1/events?subject=${subject}`);
  const close = () => stream.close();
  left.addEventListener("abort", close);
  stream.onmessage = (message) => listener(JSON.parse(message.data));
  stream.onerror = () => {
    // The browser retries a broken connection by itself, but not a refusal.
    if (stream.readyState !== EventSource.CLOSED) return;
    left.removeEventListener("abort", close);
    setTimeout(() => {
      if (!left.aborted) listener();
      watch(subject, left, listener);
    }, 3000);
  };
}

/** @param {object | string | undefined} body */
function encode(body) {
  if (body === undefined || body instanceof FormData) return { body };
  if (body instanceof Blob) return { body, headers: { "Content-Type": "application/zip" } };
  if (typeof body === "string") return { body, headers: { "Content-Type": "text/plain; charset=utf-8" } };
  return { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
}

/**
 * Seeds and Intcode values have 64 bits, more than a number holds, so the largest stay as their digits.
 * @param {string} _key
 * @param {unknown} value
 * @param {{source?: string}} [context]
 */
function keepLargeIntegers(_key, value, context) {
  return Number.isInteger(value) && !Number.isSafeInteger(value) ? (context?.source ?? value) : value;
}
