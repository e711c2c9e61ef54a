import { get } from "../kit/api.js";
import { box, fill, h } from "../kit/dom.js";
import { action } from "../kit/forms.js";
import { attempt, notices } from "../kit/notices.js";
import { dimWhen } from "../kit/ties.js";
import { repeat } from "../kit/timing.js";
import { loading, panel } from "../kit/widgets.js";
import { filmOf, filmStage } from "../jobs/film.js";

/** How many times to look for the job that a win sets off. A fork of a won game never gets one. */
const LOOKS = 20;

/**
 * The game in first person: the replay that its win set off, or a film of it so far.
 * @param {import("./table.js").Table} table
 * @param {AbortSignal} left
 */
export function replay(table, left) {
  const problems = notices({ state: () => table.present.turn });
  const note = h(
    "p",
    { className: "quiet" },
    table.present.replay
      ? "Win, and the render farm films your game in first person."
      : "The render farm can film this game in first person.",
  );
  const screen = box("", note);
  let showing = new AbortController();
  let looked = false;
  left.addEventListener("abort", () => showing.abort());

  /**
   * @param {string} job
   * @param {number} turn The last that it shows.
   */
  function show(job, turn) {
    showing.abort();
    showing = new AbortController();
    const hasGoneOn = () => table.present.turn !== turn;
    if (!left.aborted) fill(screen, dimWhen(hasGoneOn, `This film ends at turn ${turn}.`, filmOf(job, showing.signal)));
  }

  async function filmNow() {
    const { turn } = table.present;
    show(await filmStage(await get(`${table.path}/stage`)), turn);
  }

  const button = action("Film it so far", filmNow, problems, "own");
  return {
    element: panel("Replay", screen, problems, button),

    update() {
      if (looked || !table.present.replay || table.present.status !== "won") return;
      looked = true;
      fill(screen, loading("Waiting for the replay"));
      let looks = 0;
      repeat(1000, left, async () => {
        await attempt(problems, async () => {
          const [job] = (await get(`/v1/render/jobs?game=${table.present.id}`)).items;
          if (job) show(job.id, table.present.score?.turns ?? table.present.turn);
          button.hidden = Boolean(job);
        });
        const waiting = screen.querySelector(":scope > .loading");
        if (waiting && ++looks === LOOKS)
          waiting.replaceWith(h("p", { className: "quiet" }, "This game has no replay job yet."));
        return Boolean(waiting?.isConnected);
      });
    },
  };
}
