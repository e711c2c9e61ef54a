import { act, get } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h } from "../kit/dom.js";
import { remember } from "../kit/drafts.js";
import { age, labelled, whole } from "../kit/format.js";
import { listing } from "../kit/listing.js";
import { isForOther } from "../kit/owner.js";
import {
  badge,
  failure,
  field,
  form,
  group,
  heading,
  loading,
  numberInput,
  offer,
  panel,
  select,
} from "../kit/widgets.js";
import { TASK_SERVICES, TEXT_SERVICES, readCatalog, takes } from "../games/catalog.js";
import { CONTESTS } from "./contest.js";

/** @typedef {{name: string, description: string, size: number}} Suite */

/** @param {import("../main.js").Visit} visit */
export function contestsPage({ left }) {
  showCurl("GET", CONTESTS);
  const contests = listing(
    CONTESTS,
    left,
    {
      /** @param {import("./contest.js").Contest} contest */
      Contest: (contest) => h("a", { href: `#/contests/${contest.id}` }, contest.name),
      Status: (contest) => badge(contest.status),
      Suite: (contest) => contest.suite,
      Games: (contest) => whole(contest.size),
      Made: (contest) => age(contest.id),
    },
    "No contests yet.",
  );
  const list = panel("Contests", contests.element);
  const maker = box("", loading());
  Promise.all([get(`${CONTESTS}/suites`, left), readCatalog([...TEXT_SERVICES, ...TASK_SERVICES], left)]).then(
    ([{ items }, games]) => fill(maker, newContest(items, games, left)),
    (error) => fill(maker, failure(error)),
  );
  return box(
    "stack",
    heading("Contests", "Every entry gets the same games, from seeds that nobody can guess."),
    isForOther() ? list : box("columns narrow-first", panel("New contest", maker), list),
  );
}

/**
 * @param {Suite[]} suites
 * @param {import("../games/catalog.js").Description[]} games
 * @param {AbortSignal} left
 */
function newContest(suites, games, left) {
  const name = h("input", { name: "name", required: true, autocomplete: "off" });
  const suite = select("suite", {
    ...Object.fromEntries(suites.map((each) => [each.name, `${each.name}: ${each.size} games`])),
    "": "One kind of game",
  });
  const about = h("p", { className: "quiet" });
  const kind = select("game", labelled(games.filter((each) => takes(each, "seed")).map(({ game }) => game)));
  const count = numberInput("count", 20, 1, 100_000);
  const turns = numberInput("maxTurns", 500, 1, 100_000);
  const custom = group(box("fields", field("Kind", kind), field("Games", count), field("Most turns", turns)));
  const deadline = h("input", { type: "datetime-local", name: "deadline" });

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
