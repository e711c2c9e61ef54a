import { get } from "../kit/api.js";
import { box, fill, patch } from "../kit/dom.js";
import { capital, whole } from "../kit/format.js";
import { live } from "../kit/live.js";
import { badge, empty, facts } from "../kit/widgets.js";
import { board } from "../games/board.js";
import { lossOf } from "../games/game-text.js";
import { transcriptOf } from "../games/transcript.js";

/** @typedef {import("../games/views.js").Game} Game */

/**
 * One entry's game, with what its player said.
 * @param {string} games The path of the entry's games.
 * @param {number} index
 * @param {AbortSignal} left
 * @param {() => number} wantedTurn
 * @param {() => void} onRead
 */
export function side(games, index, left, wantedTurn, onRead) {
  const path = `${games}/${index}`;
  const picture = board(path);
  const [summary, replies] = [box(""), box("stack")];
  const transcriptAt = transcriptOf(path);
  /** @type {Game | undefined} */
  let present;

  const view = live(
    left,
    async (body, signal) => {
      /** @type {{items: import("./contest.js").EntryGame[]}} */
      const { items } = await get(`${games}?limit=1&cursor=${index}`, signal);
      const [listed] = items;
      if (!listed || listed.status === "new") {
        patch(body, empty(listed ? "This entry has not begun this game." : "The contest has no such game."));
        return onRead();
      }
      if (!present || present.status === "playing") present = /** @type {Game} */ (await get(path, signal));
      /** @type {Game} */
      const shown = wantedTurn() < present.turn ? await get(`${path}?turn=${wantedTurn()}`, signal) : present;
      const transcript = await transcriptAt(shown, signal);
      if (!summary.isConnected) fill(body, picture.element, summary, replies);
      picture.show(shown, false);
      patch(
        summary,
        facts({
          Status: badge(shown.status),
          Turn: `${whole(shown.turn)} of ${whole(present.turn)}`,
          Score: listed.score?.toFixed(2),
          Progress: listed.progress?.toFixed(2),
          Why: shown.status === "lost" && capital(lossOf(shown)),
        }),
      );
      if (transcript) patch(replies, transcript);
      else fill(replies);
      onRead();
    },
    { pause: 500 },
  );
  return { ...view, turns: () => present?.turn ?? 0 };
}
