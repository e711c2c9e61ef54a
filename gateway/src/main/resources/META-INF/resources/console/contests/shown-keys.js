import { get } from "../kit/api.js";
import { copyButton } from "../kit/copy.js";
import { box, fill, h } from "../kit/dom.js";
import { patiently } from "../kit/live.js";
import { repeat } from "../kit/timing.js";

/** @typedef {{id: string, name: string, keyId?: string}} Entry */

const PAUSE = 2000;

/**
 * The keys that were made on this page, one for each entry. A key is not kept, and is taken down when it stops working.
 * @param {string} entries Their path.
 * @param {AbortSignal} left
 */
export function shownKeys(entries, left) {
  const element = box("stack");
  /** By entry. @type {Map<string, {entry: Entry, notice: HTMLElement}>} */
  const shown = new Map();

  /** @param {string} id The entry's. */
  function remove(id) {
    shown.get(id)?.notice.remove();
    shown.delete(id);
  }

  /** Another organiser may have replaced or withdrawn a key. One made since the reading began is not judged by it. */
  async function check() {
    const working = [...shown.values()].filter(({ entry }) => entry.keyId);
    if (!working.length) return;
    /** @type {{items: Entry[]}} */
    const { items } = await get(`${entries}?limit=1000`, patiently(left));
    for (const { entry, notice } of working) {
      if (!items.some(({ id, keyId }) => id === entry.id && keyId !== entry.keyId)) continue;
      entry.keyId = undefined;
      notice.classList.add("past");
      fill(notice, `The key of ${entry.name} that was shown here no longer works.`);
    }
  }

  // The list of entries beside the keys tells of an outage.
  repeat(PAUSE, left, () => check().catch(() => {}));
  return {
    element,
    remove,

    /** @param {Entry & {key: string}} made */
    show({ key, ...entry }) {
      // The screen may be on a projector, so the key is blurred unless it has the focus.
      const secret = h("code", { className: "secret", tabIndex: 0 }, key);
      const notice = box(
        "notice stack",
        `The key of ${entry.name}. It is shown only now.`,
        box("line", secret, copyButton(secret, "Copy the key")),
      );
      remove(entry.id);
      shown.set(entry.id, { entry, notice });
      element.prepend(notice);
    },
  };
}
