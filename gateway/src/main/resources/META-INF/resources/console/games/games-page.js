import { act } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h } from "../kit/dom.js";
import { remember } from "../kit/drafts.js";
import { labelled } from "../kit/format.js";
import { checkbox, choice, form, group, offer } from "../kit/forms.js";
import { whenRead } from "../kit/live.js";
import { mayMake } from "../kit/owner.js";
import { heading, panel } from "../kit/widgets.js";
import { TEXT_SERVICES, readCatalog } from "./catalog.js";
import { gameList } from "./game-list.js";
import { optionFields } from "./option-fields.js";
import { openOwn, viewOf } from "./views.js";

/** @param {import("../main.js").Visit} visit */
export function gamesPage(visit) {
  showCurl("GET", "/v1/rogue/games");
  const lists = box("stack", gameList("Rogue games", "rogue", visit), gameList("Adventures", "adventure", visit));
  return box(
    "stack",
    heading("Games", "Play from the keyboard or by touch, or open a bot's game to watch it live."),
    visit.session.role === "player" || !mayMake()
      ? lists
      : box(
          "columns narrow-first",
          panel(
            "New game",
            whenRead(
              visit.left,
              (signal) => readCatalog(TEXT_SERVICES, signal),
              (games) => newGame(games, visit.left),
            ),
          ),
          lists,
        ),
  );
}

/**
 * @param {import("./catalog.js").Description[]} games
 * @param {AbortSignal} left
 */
function newGame(games, left) {
  const mode = choice("mode", labelled(games.map(({ game }) => game)));
  const options = optionFields(games);
  const replay = h("input", { name: "replay", checked: true });
  const about = h("p", { className: "quiet" });
  const filming = group(checkbox("Film a replay when I win", replay));

  const chosen = () => games.find(({ game }) => game === mode.value) ?? games[0];
  const request = () => ({ ...options.request(chosen()), ...(!filming.hidden && { replay: replay.checked }) });

  function adapt() {
    const view = viewOf(chosen().game);
    fill(about, view.about);
    options.offer(chosen());
    offer(filming, !view.endless);
    showCurl("POST", chosen().path, request());
  }

  const start = async () => openOwn(await act("POST", chosen().path, request()), left);
  const element = form("Start", start, mode.element, about, options.element, filming);
  remember("game form", element);
  element.oninput = adapt;
  adapt();
  return element;
}
