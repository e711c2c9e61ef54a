import { act, get } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h } from "../kit/dom.js";
import { remember } from "../kit/drafts.js";
import { age, labelled, whole } from "../kit/format.js";
import { field, form, group, nameInput, numberInput, offer, select } from "../kit/forms.js";
import { listing } from "../kit/listing.js";
import { whenRead } from "../kit/live.js";
import { mayMake } from "../kit/owner.js";
import { badge, heading, panel } from "../kit/widgets.js";
import { TASK_SERVICES, TEXT_SERVICES, readCatalog, takes } from "../games/catalog.js";
import { CONTESTS } from "./contest.js";

/** @typedef {{name: string, description: string, size: number}} Suite */
/** @typedef {{games: number, maxTurns: number}} Limits */

/** @param {import("../main.js").Visit} visit */
export function contestsPage({ left }) {
  showCurl("GET", CONTESTS);
  const contests = listing(
    CONTESTS,
    left,
    {
      /** @param {import("./contest.js").Contest} contest */
      Contest: (contest) => h("a", { className: "name", href: `#/contests/${contest.id}` }, contest.name),
      Status: (contest) => badge(contest.status),
      Suite: (contest) => contest.suite,
      Games: (contest) => whole(contest.size),
      Made: (contest) => age(contest.id),
    },
    "No contests yet.",
  );
  const list = panel("Contests", contests.element);
  const maker = () =>
    whenRead(
      left,
      (signal) =>
        Promise.all([
          get(`${CONTESTS}/suites`, signal),
          readCatalog([...TEXT_SERVICES, ...TASK_SERVICES], signal),
          get(`${CONTESTS}/limits`, signal),
        ]),
      ([{ items }, games, limits]) => newContest(items, games, limits, left),
    );
  return box(
    "stack",
    heading("Contests", "Every entry gets the same games, from seeds that nobody can guess."),
    mayMake() ? box("columns narrow-first", panel("New contest", maker()), list) : list,
  );
}

/**
 * @param {Suite[]} suites
 * @param {import("../games/catalog.js").Description[]} games
 * @param {Limits} limits
 * @param {AbortSignal} left
 */
function newContest(suites, games, limits, left) {
  const name = nameInput("name");
  const suite = select("suite", {
    ...Object.fromEntries(
      suites.filter(({ size }) => size <= limits.games).map((each) => [each.name, `${each.name}: ${each.size} games`]),
    ),
    "": "One kind of game",
  });
  const about = h("p", { className: "quiet" });
  const kind = select("game", labelled(games.filter((each) => takes(each, "seed")).map(({ game }) => game)));
  const count = numberInput("count", Math.min(20, limits.games), 1, limits.games);
  const turns = numberInput("maxTurns", 500, 1, limits.maxTurns);
  const custom = group(box("fields", field("Kind", kind), field("Games", count), field("Most turns", turns)));
  const deadline = h("input", { type: "datetime-local", name: "deadline", max: "9999-12-30T00:00" });

  const request = () => ({
    name: name.value,
    ...(suite.value
      ? { suite: suite.value }
      : { games: [{ game: kind.value, count: count.valueAsNumber, maxTurns: turns.valueAsNumber }] }),
    ...(deadline.value && { deadline: new Date(deadline.value).toJSON() }),
  });

  function adapt() {
    offer(custom, !suite.value);
    fill(about, suites.find((each) => each.name === suite.value)?.description);
    showCurl("POST", CONTESTS, request());
  }

  async function create() {
    const { id } = await act("POST", CONTESTS, request());
    name.value = deadline.value = "";
    save();
    if (!left.aborted) location.hash = `#/contests/${id}`;
  }

  const element = form(
    "Create",
    create,
    field("Name", name),
    field("Games", suite),
    about,
    custom,
    field("Deadline, if it has one", deadline),
  );
  const save = remember("contest form", element);
  element.oninput = adapt;
  adapt();
  return element;
}
