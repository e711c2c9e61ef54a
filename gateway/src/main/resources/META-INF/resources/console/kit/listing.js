import { get, query } from "./api.js";
import { box, h, patch } from "./dom.js";
import { live } from "./live.js";
import { empty, table } from "./widgets.js";

const PAGE_SIZE = 10;

/**
 * A collection as a live table, a page at a time.
 * @template Item
 * @param {string} path The collection's.
 * @param {AbortSignal} left
 * @param {Record<string, (item: Item) => import("./dom.js").Child>} columns By title.
 * @param {string} whenEmpty
 * @param {() => Parameters<typeof query>[0]} [filter] Call the view's `restart` when it changes.
 */
export function listing(path, left, columns, whenEmpty, filter = () => ({})) {
  const rows = box("scroll");
  const newer = h("button", { type: "button", className: "repeats", onclick: () => turn(shown.slice(0, -1)) }, "Newer");
  const older = h("button", { type: "button", className: "repeats", onclick: () => turn([...shown, next]) }, "Older");
  const pager = box("tools end", newer, older);

  /** The cursors that lead to the page that is wanted, and to the one that is shown. */
  let wanted = /** @type {string[]} */ ([]);
  let shown = wanted;
  let next = "";

  const view = live(left, async (body, signal) => {
    const cursors = wanted;
    const page = await get(path + query({ ...filter(), limit: PAGE_SIZE, cursor: cursors.at(-1) }), signal);
    if (cursors !== wanted) return;
    if (!page.items.length && cursors.length) return turn(cursors.slice(0, -1));
    [shown, next] = [cursors, page.next ?? ""];
    newer.disabled = !cursors.length;
    older.disabled = !next;
    pager.hidden = newer.disabled && older.disabled;
    rows.classList.remove("stale");
    patch(rows, page.items.length ? table(page.items, columns) : empty(whenEmpty));
    if (!body.firstChild) body.append(rows, pager);
  });

  /** @param {string[]} cursors */
  function turn(cursors) {
    wanted = cursors;
    view.refresh();
  }

  return {
    ...view,

    /** The rows are dimmed until those of the new filter come. */
    restart() {
      rows.classList.add("stale");
      turn([]);
    },
  };
}
