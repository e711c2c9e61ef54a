// The console's only way to the server: the public API.

import { address } from "./address.js";
import { forPage } from "./advice.js";
import { showCurl } from "./curl.js";
import { noteAnswer, whyUnanswered } from "./outages.js";
import { owned } from "./owner.js";

/** @typedef {{code: string, message: string, line?: number, column?: number, field?: string}} Fault */
/** @typedef {object | string} Body A string goes as plain text, a form or a zip as itself, and the rest as JSON. */

/** A refusal, from the server's problem document or from the console itself. */
export class Problem extends Error {
  /** @param {{status?: number, code?: string, detail: string, errors?: Fault[]}} document */
  constructor({ status = 0, code = "", detail, errors = [] }) {
    super(forPage(detail));
    this.status = status;
    this.code = code;
    this.errors = errors;
  }

  /** Whether it is the server's or the network's, and may pass. A write that meets one may have been made. */
  get isTransient() {
    return this.status === 0 || this.status >= 500;
  }
}

/**
 * The latest write that may or may not have been made. Asking for it again repeats its key, so it is made only once.
 * @type {{request: string, key: string} | undefined}
 */
let inDoubt;

/**
 * Gives the reply as JSON, or as a blob if it is anything else.
 * @param {string} path
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export function get(path, signal) {
  return exchange(owned(path), { signal });
}

/**
 * A POST that stores nothing.
 * @param {string} path
 * @param {Body} body
 * @param {AbortSignal} [signal]
 */
export function ask(path, body, signal) {
  return exchange(path, { method: "POST", ...encode(body), signal });
}

/**
 * A write, with an Idempotency-Key.
 * @param {string} method
 * @param {string} path
 * @param {Body} [body]
 */
export async function send(method, path, body) {
  const encoded = encode(body);
  // An upload's bytes differ each time, and its scene is known by its content anyway.
  const request = `${method} ${owned(path)} ${typeof encoded.body === "object" ? freshKey() : encoded.body}`;
  const key = inDoubt?.request === request ? inDoubt.key : freshKey();
  if (inDoubt?.key === key) inDoubt = undefined;
  try {
    return await exchange(owned(path), { method, ...encoded, headers: { ...encoded.headers, "Idempotency-Key": key } });
  } catch (error) {
    if (error instanceof Problem && error.isTransient) inDoubt = { request, key };
    throw error;
  }
}

/**
 * A read or a write that the user asked for, which is also shown as a curl command.
 * @param {string} method
 * @param {string} path
 * @param {Body} [body]
 */
export function act(method, path, body) {
  showCurl(method, path, body);
  return method === "GET" ? get(path) : send(method, path, body);
}

/**
 * The reply to a request, unread.
 * @param {string} path
 * @param {RequestInit} [request]
 * @throws {Problem} if it is a refusal
 */
export async function open(path, request) {
  const reply = await fetch(address(path), request).catch(async (error) => {
    throw error.name === "AbortError" ? error : new Problem(await whyUnanswered(error));
  });
  if (reply.ok) {
    noteAnswer(path.split(/[/?]/)[2]);
    return reply;
  }
  if (reply.status === 401 || reply.status === 403) dispatchEvent(new Event("denied"));
  const plain = { status: reply.status, detail: `The server answered ${reply.status}.` };
  throw new Problem({ ...plain, ...(await reply.json().catch(() => ({}))) });
}

/**
 * Makes a failure of the network a problem. A request that was called off stays an AbortError, which nobody reports.
 * @param {string} detail
 * @returns {(error: Error) => never}
 */
export function lost(detail) {
  return (error) => {
    throw error.name === "AbortError" ? error : new Problem({ detail });
  };
}

/**
 * The query string of the options that are set. One that is a list is repeated.
 * @param {Record<string, string | string[] | number | boolean | undefined>} options
 */
export function query(options) {
  return Object.entries(options)
    .flatMap(([name, values]) => [values].flat().map((value) => [name, value]))
    .filter(([, value]) => value)
    .map(([name, value], i) => `${i ? "&" : "?"}${name}=${encodeURIComponent(String(value))}`)
    .join("");
}

/**
 * Digits as the API takes them: past 2⁵³ they stay text, which it also reads.
 * @param {string} digits
 */
export function integer(digits) {
  return Number.isSafeInteger(Number(digits)) ? Number(digits) : digits;
}

/**
 * @param {string} url
 * @param {RequestInit} request
 * @returns {Promise<any>}
 */
async function exchange(url, request) {
  const reply = await open(url, request);
  const body = await reply.blob().catch(lost("The reply was cut short."));
  const content = body.type.includes("json") ? JSON.parse(await body.text(), keepLargeIntegers) : body;
  request.signal?.throwIfAborted();
  return content;
}

/**
 * @param {Body | undefined} body
 * @returns {{body?: BodyInit, headers?: Record<string, string>}}
 */
function encode(body) {
  if (body === undefined || body instanceof FormData) return { body };
  if (body instanceof Blob) return { body, headers: { "Content-Type": "application/zip" } };
  if (typeof body === "string") return { body, headers: { "Content-Type": "text/plain; charset=utf-8" } };
  return { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
}

/** Only a secure origin has `randomUUID`. */
function freshKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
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
