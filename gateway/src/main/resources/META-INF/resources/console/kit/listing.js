import { get } from "./api.js";
import { box, fill, h } from "./dom.js";
import { coalesced } from "./timing.js";
import { attempt, empty, loading, notices } from "./widgets.js";

const PAGE_SIZE = 10;

/**
 * A collection as a table, a page at a time.
 * @template Item
 * @param {() => string} path The collection's, with any filter.
 * @param {Record<string, (item: Item) => import("./dom.js").Child>} columns By title.
 * @param {string} whenEmpty
 */
export function listing(path, columns, whenEmpty) {
  const problems = notices();
  const body = box("scroll", loading());
  const newer = h("button", { type: "button", onclick: () => turn(cursors.slice(0, -1)) }, "Newer");
  const older = h("button", { type: "button", onclick: () => turn([...cursors, next]) }, "Older");
  const pager = h("div", { className: "tools end", hidden: true }, newer, older);
  let cursors = /** @type {string[]} */ ([]);
  let next = "";
  let shown = "";

  const refresh = coalesced(() =>
    attempt(problems, async () => {
      const url = new URL(path(), location.origin);
      url.searchParams.set("limit", String(PAGE_SIZE));
      cursors.slice(-1).forEach((cursor) => url.searchParams.set("cursor", cursor));
      const page = await get(url.href).finally(() => body.querySelector(".loading")?.remove());
      next = page.next ?? "";
      newer.disabled = !cursors.length;
      older.disabled = !next;
      pager.hidden = newer.disabled && older.disabled;
      if (shown !== JSON.stringify(page)) draw(page.items);
      shown = JSON.stringify(page);
    }),
  );

  /** @param {Item[]} items */
  function draw(items) {
    const focused = body.querySelector("a:focus")?.getAttribute("href");
    const head = h(
      "tr",
      {},
      Object.keys(columns).map((title) => h("th", { scope: "col" }, title)),
    );
    const rows = items.map((item) =>
      h(
        "tr",
        {},
        Object.values(columns).map((cell) => h("td", {}, cell(item))),
      ),
    );
    fill(body, items.length ? h("table", {}, h("thead", {}, head), h("tbody", {}, rows)) : empty(whenEmpty));
    [...body.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus();
  }

  /** @param {string[]} to */
  function turn(to) {
    cursors = to;
    return refresh();
  }

  return { element: box("stack", problems, body, pager), refresh, restart: () => turn([]) };
}
