import { get } from "../kit/api.js";
import { box, fill } from "../kit/dom.js";
import { attempt, notices } from "../kit/notices.js";
import { picture } from "../kit/picture.js";
import { coalesced } from "../kit/timing.js";
import { viewOf } from "./views.js";

/** @typedef {import("./views.js").Game} Game */

/**
 * A game of any kind, drawn. It is drawn again only when it has changed, so that a press is not lost.
 * @param {string} path Where the game, and a first-person game's frames, are read.
 * @param {(command: string) => void} [play]
 */
export function board(path, play = () => {}) {
  const problems = notices();
  const screen = picture("What the player sees");
  const drawing = box("");
  const element = box("board stack", drawing, problems);
  let [drawn, turn, pictured] = ["", 0, -1];

  const fetchFrame = coalesced(() =>
    attempt(problems, async () => {
      const wanted = turn;
      if (wanted === pictured) return;
      await screen.show(await get(`${path}/frame?turn=${wanted}&width=640&height=480`), "color");
      pictured = wanted;
    }),
  );

  return {
    element,

    /**
     * @param {Game} game
     * @param {boolean} playable
     */
    show(game, playable) {
      const mode = viewOf(game.mode);
      turn = game.turn;
      if (mode.firstPerson && !screen.element.isConnected) element.prepend(screen.element);
      if (mode.firstPerson) fetchFrame();
      const state = [game.turn, game.status, playable].join();
      if (state === drawn) return;
      drawn = state;
      const hadFocus = drawing.contains(document.activeElement);
      fill(drawing, mode.board(playable ? game : { ...game, legalCommands: [] }, play));
      if (hadFocus) drawing.querySelector(/** @type {"button"} */ ("button:enabled"))?.focus();
    },
  };
}
