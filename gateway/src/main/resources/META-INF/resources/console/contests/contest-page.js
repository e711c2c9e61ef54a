import { act } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h, patch } from "../kit/dom.js";
import { download } from "../kit/download.js";
import { counted, moment } from "../kit/format.js";
import { action } from "../kit/forms.js";
import { live } from "../kit/live.js";
import { notices } from "../kit/notices.js";
import { badge, facts, heading, panel } from "../kit/widgets.js";
import { CONTESTS, readContest } from "./contest.js";
import { entriesPanel } from "./entries.js";
import { leaderboard } from "./leaderboard.js";
import { resultsGrid } from "./results-grid.js";

/** @typedef {Awaited<ReturnType<typeof readContest>>} Reading */

/** @param {import("../main.js").Visit} visit */
export function contestPage({ path: [id], left }) {
  showCurl("GET", `${CONTESTS}/${id}/leaderboard`);
  /** @type {((reading: Reading) => void) | undefined} */
  let update;
  const view = live(
    left,
    async (body, signal) => {
      const reading = await readContest(id, signal);
      update ??= layOut(body, reading, left, view);
      update(reading);
    },
    { pause: 1000 },
  );
  return view.element;
}

/**
 * Fills the page for a contest, and gives the function that shows its state.
 * @param {HTMLElement} body
 * @param {Reading} first
 * @param {AbortSignal} left
 * @param {ReturnType<typeof live>} view
 */
function layOut(body, first, left, view) {
  const path = `${CONTESTS}/${first.contest.id}`;
  const problems = notices({ state: () => latest.contest.status });
  const [status, waiting, standings, record] = [h("span"), box("notice"), box(""), box("")];
  let latest = first;
  const grid = resultsGrid(first.contest, () => latest.items, left);
  const entries = entriesPanel(path, left, view.refresh);

  async function close() {
    if (!confirm(`Close "${first.contest.name}"? All play ends, and it cannot be opened again.`)) return;
    await act("POST", `${path}/close`).finally(() => void view.refresh());
  }

  async function remove() {
    if (!confirm(`Delete "${first.contest.name}", with its entries and their games?`)) return;
    await act("DELETE", path);
    if (!left.aborted) location.hash = "#/contests";
  }

  const closer = action("Close", close, problems, "stops");
  const bundle = download("Download the bundle", () => `${path}/bundle`, problems);
  bundle.classList.add("primary");
  view.element.classList.add("contest");
  fill(
    body,
    heading(
      [`${first.contest.name} `, status],
      [first.contest.suite && `${first.contest.suite} · `, counted(first.contest.size, "game")],
      bundle,
      action("Full screen", () => view.element.requestFullscreen(), problems),
      download("CSV", () => `${path}/leaderboard?format=csv`, problems),
      closer,
      action("Delete", remove, problems, "danger"),
    ),
    problems,
    waiting,
    panel("Leaderboard", standings),
    panel("Games", grid.element),
    box("stack backstage", entries, panel("Record", record)),
  );

  return (/** @type {Reading} */ reading) => {
    const { contest, items, baselines } = reading;
    const hasNewEntry = items.length !== latest.items.length;
    latest = reading;
    if (hasNewEntry) grid.refresh();
    patch(status, badge(contest.status));
    patch(standings, leaderboard(items, baselines, contest.size));
    patch(
      record,
      facts({
        Deadline: contest.deadline && moment(contest.deadline),
        "Commitment, to announce before play": h("code", {}, contest.commitment),
        "Digest, to announce with the bundle": contest.digest && h("code", {}, contest.digest),
      }),
    );
    fill(waiting, contest.waitingFor);
    waiting.hidden = !contest.waitingFor;
    closer.hidden = entries.hidden = contest.status !== "open";
    bundle.hidden = contest.status !== "closed";
  };
}
