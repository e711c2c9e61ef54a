// Finds out who is signed in, and shows the page that the address names.

import { address } from "./kit/address.js";
import { mountCurl } from "./kit/curl.js";
import { box, fill, h } from "./kit/dom.js";
import { loadDrafts } from "./kit/drafts.js";
import { keepFocus } from "./kit/focus.js";
import { ignoreDoubleClicks } from "./kit/forms.js";
import { failure } from "./kit/notices.js";
import { actFor } from "./kit/owner.js";
import { coalesced } from "./kit/timing.js";
import { accountTools, chosenOwner, onSignInOrOut, whoIsIn } from "./account.js";
import { comparePage } from "./contests/compare-page.js";
import { contestPage } from "./contests/contest-page.js";
import { contestsPage } from "./contests/contests-page.js";
import { gamePage } from "./games/game-page.js";
import { gamesPage } from "./games/games-page.js";
import { tasksPage } from "./games/tasks-page.js";
import { intcodePage } from "./intcode/intcode-page.js";
import { jobPage } from "./jobs/job-page.js";
import { jobsPage } from "./jobs/jobs-page.js";
import { overviewPage } from "./overview/overview-page.js";
import { scenesPage } from "./scenes/scenes-page.js";
import { signInPage } from "./sign-in.js";
import { usagePage } from "./usage/usage-page.js";

/**
 * One stay on a page.
 * @typedef {object} Visit
 * @property {string[]} path The parts of the address after the page's name.
 * @property {URLSearchParams} query
 * @property {import("./account.js").Session} session
 * @property {AbortSignal} left Aborted when the user leaves; timers and requests end with it.
 */

/** @type {Record<string, (visit: Visit) => Node>} */
const PAGES = {
  Overview: overviewPage,
  Scenes: scenesPage,
  Jobs: (visit) => (visit.path.length ? jobPage(visit) : jobsPage(visit)),
  Games: (visit) => (visit.path.length ? gamePage(visit.path[0], visit.path[1], visit) : gamesPage(visit)),
  Tasks: (visit) => (visit.path.length ? gamePage("render", visit.path[0], visit) : tasksPage(visit)),
  Contests: (visit) => ([contestsPage, contestPage][visit.path.length] ?? comparePage)(visit),
  Intcode: intcodePage,
  Usage: usagePage,
};

/** The pages of the roles that do not get them all. @type {Record<string, string[] | undefined>} */
const ONLY = {
  player: ["Games", "Tasks"],
  reader: Object.keys(PAGES).filter((name) => name !== "Intcode"),
};

/** How often a key is checked, in milliseconds, since it may be changed or withdrawn at any time. */
const KEY_CHECK = 3000;

/** These list nobody's things, so an admin's choice of owner does not apply. */
const OWNERLESS = ["Overview", "Intcode"];

const [nav, account, main, footer, unkept] = ["pages", "account", "page", "curl", "unkept"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);

/** @type {import("./account.js").Session | undefined} */
let session;
let stay = new AbortController();

/** @param {string} [news] Why the page has changed by itself. */
function show(news) {
  stay.abort();
  stay = new AbortController();
  if (!session) {
    actFor("");
    document.title = "Sign in · Yendor";
    nav.replaceChildren();
    main.replaceChildren(signInPage(news));
    main.querySelector("input")?.focus();
    return;
  }
  const [place, query] = location.hash.slice(2).split("?");
  const [wanted, ...path] = place.split("/").filter(Boolean).map(encodeURIComponent);
  const allowed = ONLY[session.role] ?? Object.keys(PAGES);
  const found = allowed.find((name) => name.toLowerCase() === wanted);
  const page = found ?? allowed[0];
  const other = OWNERLESS.includes(page) ? "" : chosenOwner(session);
  actFor(other, session.role === "reader");
  document.title = `${page} · Yendor`;
  nav.replaceChildren(
    ...allowed.map((name) =>
      h("a", { href: `#/${name.toLowerCase()}`, ariaCurrent: name === page ? "page" : null }, name),
    ),
  );
  fill(
    main,
    news && box("notice banner", news),
    other && box("notice banner", `These are ${other}'s things. An admin may read, stop and delete them.`),
    PAGES[page]({ path: found ? path : [], query: new URLSearchParams(query), session, left: stay.signal }),
  );
}

/** Who the page was drawn for. @type {string | undefined} */
let user;

const enter = coalesced(async () => {
  const before = session;
  let news;
  try {
    const { session: now, whyEnded } = await whoIsIn();
    const name = now ? `${now.owner}/${now.role}` : "";
    if (name === user) return;
    if (now) await loadDrafts(name);
    [session, user] = [now, name];
    news =
      whyEnded ?? (before && (now ? `You are now ${now.owner}, with the role ${now.role}.` : "You are signed out."));
  } catch (error) {
    // A page that is up tells of the outage itself.
    if (session) return;
    user = undefined;
    fill(main, failure(error));
    setTimeout(enter, KEY_CHECK);
    return;
  }
  mountCurl(footer, session?.keys ?? true);
  fill(account, h("a", { href: address("/q/swagger-ui/") }, "API"), session?.keys && accountTools(session, showList));
  show(news);
});

/** Another owner has none of the same things, so the page of one gives way to its list. */
function showList() {
  history.replaceState(null, "", location.hash.split(/[/?]/).slice(0, 2).join("/"));
  show();
}

addEventListener("hashchange", () => {
  if (user === undefined) return;
  show();
  scrollTo(0, 0);
  if (session) main.focus({ preventScroll: true });
});
addEventListener("denied", () => session && enter());
addEventListener("pageshow", (event) => event.persisted && enter());
addEventListener("unkept", () => (unkept.hidden = false));
onSignInOrOut(enter);
ignoreDoubleClicks();
keepFocus();
setInterval(() => session?.keys && enter(), KEY_CHECK);
enter();
