import { get } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, h, patch } from "../kit/dom.js";
import { bytes, capital } from "../kit/format.js";
import { choice } from "../kit/forms.js";
import { live } from "../kit/live.js";
import { isForOther } from "../kit/owner.js";
import { empty, heading, panel, table } from "../kit/widgets.js";

/** @typedef {{owner: string, service: string, resource: string, used: number, limit?: number}} Use */

/** Every service counts for a reading, so they are further apart than other pages'. */
const PAUSE = 10_000;

/** @type {Record<string, string | undefined>} Any other resource is shown by its own name. */
const TITLES = {
  "entry-games": "Entries times games",
  frames: "Frames drawn so far",
  "machine-bytes": "Intcode machines",
  "note-bytes": "Players' notes",
  "render-seconds": "Seconds of drawing so far",
  "reply-bytes": "Replies kept for retries",
  "stored-frame-bytes": "Stored frames",
};

/** @param {import("../main.js").Visit} visit */
export function usagePage({ session, left }) {
  const whose = choice("whose", { mine: "Me", everyone: "Everyone" });
  const path = () => (whose.value === "everyone" ? "/v1/usage?owner=*" : "/v1/usage");
  const view = live(
    left,
    async (body, signal) => {
      const asked = path();
      /** @type {{items: Use[]}} */
      const { items } = await get(asked, signal);
      if (asked === path()) patch(body, items.length ? usageTable(items) : empty("Nobody has used anything yet."));
    },
    { pause: PAUSE },
  );
  whose.element.onchange = () => {
    showCurl("GET", path());
    view.refresh();
  };
  showCurl("GET", path());
  return box(
    "stack",
    heading(
      "Usage",
      "What is used of each quota. At a limit, new things are refused until old ones are deleted.",
      session.role === "admin" && !isForOther() && whose.element,
    ),
    panel("Quotas", view.element),
  );
}

/**
 * The fullest quota comes first.
 * @param {Use[]} items
 */
function usageTable(items) {
  const isOfSeveral = items.some(({ owner }) => owner !== items[0].owner);
  /** @type {Record<string, (use: Use) => import("../kit/dom.js").Child>} */
  const columns = {
    ...(isOfSeveral && { Owner: (use) => h("span", { className: "name" }, use.owner) }),
    Resource: ({ resource, service }) =>
      h(
        "span",
        { className: "name" },
        TITLES[resource] ?? capital(resource.replaceAll("-", " ")),
        h("span", { className: "quiet" }, ` · ${service}`),
      ),
    Used: (use) => h("span", { className: shareOf(use) >= 1 ? "full" : "" }, amount(use, use.used)),
    Limit: (use) => (use.limit === undefined ? "None" : amount(use, use.limit)),
    Share: (use) => use.limit !== undefined && h("progress", { value: shareOf(use), ariaLabel: "Share used" }),
  };
  return box(
    "scroll usage",
    table(
      items.toSorted((a, b) => shareOf(b) - shareOf(a)),
      columns,
    ),
  );
}

/** @param {Use} use */
function shareOf({ used, limit }) {
  return limit === undefined ? 0 : used / (limit || 1);
}

/**
 * @param {Use} use
 * @param {number} value
 */
function amount({ resource }, value) {
  return resource.endsWith("bytes")
    ? bytes(Number(value))
    : Number(value).toLocaleString("en", { maximumFractionDigits: 1 });
}
