import { h } from "../kit/dom.js";
import { age, brief, capital } from "../kit/format.js";
import { listing } from "../kit/listing.js";
import { badge, panel } from "../kit/widgets.js";
import { addressOf, scoreOf } from "./views.js";

/**
 * One service's games.
 * @param {string} title
 * @param {string} service
 * @param {import("../main.js").Visit} visit
 */
export function gameList(title, service, { session, left }) {
  const games = listing(
    `/v1/${service}/games`,
    left,
    {
      /** @param {import("./views.js").Game} game */
      Game: (game) =>
        h("a", { href: addressOf(game, service) }, `${capital(game.mode)} `, h("code", {}, brief(game.id))),
      Status: (game) => badge(game.status),
      Turn: (game) => game.turn,
      Score: scoreOf,
      Tags: (game) => h("span", { className: "name" }, game.tags.join(", ")),
      Started: (game) => age(game.id),
    },
    session.role === "player" ? "None have been made for you yet." : "None yet. Start one, or let a bot do it.",
  );
  return panel(title, games.element);
}
