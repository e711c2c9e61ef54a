// Work that is not on the server. It is kept in the browser's own database, apart for each user, and outlives a reload.

const STORE = "drafts";

/** @type {Map<string, any>} */
let drafts = new Map();
let prefix = "";

/** @type {IDBDatabase | undefined} */
let database;

/** Each tab has a copy of the drafts, and tells the others of its changes. */
const tabs = new BroadcastChannel("yendor-drafts");
tabs.addEventListener("message", ({ data }) => data.prefix === prefix && note(data.name, data.value));

/** @param {string} user */
export async function loadDrafts(user) {
  const start = `${user}/`;
  const found = new Map();
  try {
    database ??= await connect();
    const store = database.transaction(STORE).objectStore(STORE);
    const range = IDBKeyRange.bound(start, `${start}\uffff`);
    const [keys, values] = await Promise.all([result(store.getAllKeys(range)), result(store.getAll(range))]);
    keys.forEach((key, i) => found.set(String(key).slice(start.length), values[i]));
  } catch {
    // The user is told when there is something to lose.
    database = undefined;
  }
  [prefix, drafts] = [start, found];
}

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function draft(name, otherwise) {
  return drafts.get(name) ?? otherwise;
}

/**
 * The drafts whose names begin alike, with those names.
 * @param {string} start
 */
export function draftsFrom(start) {
  return [...drafts].filter(([name]) => name.startsWith(start));
}

/**
 * If the browser will not have it, it still lasts until a reload, and an "unkept" event says so. It never fails.
 * @param {string} name
 * @param {unknown} value Undefined removes the draft.
 */
export async function keep(name, value) {
  note(name, value);
  try {
    tabs.postMessage({ prefix, name, value });
    if (!database) throw new Error("There is no database.");
    const transaction = database.transaction(STORE, "readwrite");
    if (value === undefined) transaction.objectStore(STORE).delete(prefix + name);
    else transaction.objectStore(STORE).put(value, prefix + name);
    transaction.commit();
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
  } catch {
    dispatchEvent(new Event("unkept"));
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function note(name, value) {
  if (value === undefined) drafts.delete(name);
  else drafts.set(name, value);
}

/**
 * Puts back what was last entered in the named controls under an element, and keeps each change.
 * Gives the function that keeps them after a script has changed one.
 * @param {string} name
 * @param {HTMLElement} root
 */
export function remember(name, root) {
  const controls = () => /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll("[name]:not([type=file])")]);
  const isTicked = (/** @type {HTMLInputElement} */ { type }) => type === "checkbox" || type === "radio";
  const keyOf = (/** @type {HTMLInputElement} */ each) => (isTicked(each) ? `${each.name}=${each.value}` : each.name);
  const kept = draft(name, new Map());
  for (const each of controls().filter((control) => kept.has(keyOf(control)))) {
    Object.assign(each, { [isTicked(each) ? "checked" : "value"]: kept.get(keyOf(each)) });
  }
  const save = () =>
    keep(name, new Map(controls().map((each) => [keyOf(each), isTicked(each) ? each.checked : each.value])));
  root.addEventListener("input", save);
  root.addEventListener("change", save);
  return save;
}

function connect() {
  const opening = indexedDB.open("yendor");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  return result(opening).then((opened) => Object.assign(opened, { onversionchange: () => opened.close() }));
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}
