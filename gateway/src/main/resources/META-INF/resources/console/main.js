// Finds out who is signed in, and shows the page that the address names.

import { Problem, get, send } from "./kit/api.js";
import { mountCurl } from "./kit/curl.js";
import { h } from "./kit/dom.js";
import { action, failure, notices } from "./kit/widgets.js";
import { gamePage } from "./games/game-page.js";
import { gamesPage } from "./games/games-page.js";
import { intcodePage } from "./intcode/intcode-page.js";
import { jobPage } from "./jobs/job-page.js";
import { jobsPage } from "./jobs/jobs-page.js";
import { overviewPage } from "./overview/overview-page.js";
import { scenesPage } from "./scenes/scenes-page.js";
import { signInPage } from "./sign-in.js";

/** @typedef {{owner: string, role: "player" | "user" | "admin", keys: boolean}} Session */

/**
 * One stay on a page.
 * @typedef {object} Visit
 * @property {string[]} path The parts of the address after the page's name.
 * @property {URLSearchParams} query
 * @property {Session} session
 * @property {AbortSignal} left Aborted when the user leaves; timers and streams end with it.
 */

/** @type {Record<string, (visit: Visit) => Node>} */
const PAGES = {
  Overview: overviewPage,
  Scenes: scenesPage,
  Jobs: (visit) => (visit.path.length ? jobPage(visit) : jobsPage(visit)),
  Games: (visit) => (visit.path.length ? gamePage(visit) : gamesPage(visit)),
  Intcode: intcodePage,
};

const [nav, account, main, footer] = ["pages", "account", "page", "curl"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);

/** @type {Session | undefined} */
let session;
let stay = new AbortController();

function show() {
  stay.abort();
  stay = new AbortController();
  showAccount();
  if (!session) {
    document.title = "Sign in · Yendor";
    nav.replaceChildren();
    main.replaceChildren(signInPage(enter));
    main.querySelector("input")?.focus();
    return;
  }
  const [address, query] = location.hash.slice(2).split("?");
  const [wanted, ...path] = address.split("/").filter(Boolean).map(encodeURIComponent);
  const allowed = session.role === "player" ? ["Games"] : Object.keys(PAGES);
  const found = allowed.find((name) => name.toLowerCase() === wanted);
  const page = found ?? allowed[0];
  document.title = `${page} · Yendor`;
  nav.replaceChildren(
    ...allowed.map((name) =>
      h("a", { href: `#/${name.toLowerCase()}`, ariaCurrent: name === page ? "page" : null }, name),
    ),
  );
  main.replaceChildren(
    PAGES[page]({ path: found ? path : [], query: new URLSearchParams(query), session, left: stay.signal }),
  );
}

function showAccount() {
  account.replaceChildren(h("a", { href: "/q/swagger-ui/" }, "API"));
  if (session?.keys) {
    const problems = notices();
    const signOut = () => send("DELETE", "/v1/session").then(() => enter(undefined));
    account.append(
      h("span", {}, `${session.owner} · ${session.role}`),
      action("Sign out", signOut, problems),
      problems,
    );
  }
}

/** @param {Session | undefined} who */
function enter(who) {
  session = who;
  mountCurl(footer, who?.keys ?? true);
  show();
}

addEventListener("hashchange", () => {
  show();
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
});
addEventListener("unauthorized", () => session && enter(undefined));

get("/v1/session").then(enter, (error) =>
  error instanceof Problem && error.status === 401 ? enter(undefined) : main.replaceChildren(failure(error)),
);
