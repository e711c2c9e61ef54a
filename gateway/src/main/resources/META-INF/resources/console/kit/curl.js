// The strip at the foot of every page, which shows the latest request as a command.

import { address } from "./address.js";
import { copyButton } from "./copy.js";
import { fill, h } from "./dom.js";
import { owned } from "./owner.js";

const command = h("code", { tabIndex: 0 });
let needsKey = false;

/**
 * @param {HTMLElement} footer
 * @param {boolean} keys Whether the server asks for a key.
 */
export function mountCurl(footer, keys) {
  needsKey = keys;
  fill(footer, command, copyButton(command));
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object | string} [body]
 */
export function showCurl(method, path, body) {
  command.textContent = [
    "curl",
    ...(method !== "GET" && body === undefined ? ["-X", method] : []),
    quote(address(owned(path))),
    ...(needsKey ? ['-H "Authorization: Bearer $YENDOR_API_KEY"'] : []),
    ...bodyOptions(body),
  ].join(" ");
}

/** @param {object | string | undefined} body */
function bodyOptions(body) {
  if (body === undefined) return [];
  if (body instanceof File) return ["-H 'Content-Type: application/zip' --data-binary", quote(`@${body.name}`)];
  if (body instanceof FormData) {
    return [...body.values()].map((file) => {
      const name = JSON.stringify(/** @type {File} */ (file).name);
      return `-F ${quote(`file=@${name};filename=${name}`)}`;
    });
  }
  if (typeof body === "string") return ["-H 'Content-Type: text/plain' --data-raw", quote(body)];
  return ["--json", quote(JSON.stringify(body))];
}

/** @param {string} text */
function quote(text) {
  return /^[\w/:.-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
