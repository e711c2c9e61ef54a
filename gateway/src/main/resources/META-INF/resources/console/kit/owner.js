// Whose things the page is about: the user's own, or those of an owner that an admin has chosen.

let other = "";
let isReader = false;

/**
 * @param {string} owner Empty for the user's own.
 * @param {boolean} [readOnly] Whether the user's key only reads.
 */
export function actFor(owner, readOnly = false) {
  [other, isReader] = [owner, readOnly];
  // What is marked "own" makes or changes things, which an admin may not do for others. A reader may not stop them either.
  document.body.classList.toggle("makes-nothing", !mayMake());
  document.body.classList.toggle("stops-nothing", isReader);
}

export function isForOther() {
  return Boolean(other);
}

export function mayMake() {
  return !other && !isReader;
}

/** @param {string} path */
export function owned(path) {
  if (!other || path.startsWith("/v1/session") || /[?&]owner=/.test(path)) return path;
  return `${path}${path.includes("?") ? "&" : "?"}owner=${encodeURIComponent(other)}`;
}
