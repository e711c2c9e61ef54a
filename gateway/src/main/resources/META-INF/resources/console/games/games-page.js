import { act } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h } from "../kit/dom.js";
import { age, brief, capital } from "../kit/format.js";
import { listing } from "../kit/listing.js";
import { repeat } from "../kit/timing.js";
import { badge, checkbox, choice, field, form, heading, numberInput, panel } from "../kit/widgets.js";
import { MODES, addressOf, gamesOf, scoreOf } from "./modes.js";

const YARD = `##########  ######
#    #           #
# p  #   ####    #
#        #  #
#    #   #  #    #
######           #
     #############`;

/** @param {import("../main.js").Visit} visit */
export function gamesPage({ session, left }) {
  const service = choice("service", { rogue: "Rogue games", adventure: "Adventures" });
  const games = listing(
    () => `/v1/${service.value}/games`,
    {
      /** @param {import("./modes.js").Game} game */
      Game: (game) => h("a", { href: addressOf(game) }, `${capital(game.mode)} `, h("code", {}, brief(game.id))),
      Status: (game) => badge(game.status),
      Turn: (game) => game.turn,
      Score: scoreOf,
      Tags: (game) => game.tags.join(", "),
      Started: (game) => age(game.id),
    },
    session.role === "player" ? "No games have been made for you yet." : "No games yet. Start one, or let a bot do it.",
  );
  service.element.onchange = games.restart;
  repeat(3000, left, games.refresh);

  const list = panel("Your games", service.element, games.element);
  showCurl("GET", "/v1/rogue/games");
  return box(
    "stack",
    heading("Games", "Play from the keyboard, or open a bot's game to watch it live."),
    session.role === "player" ? list : box("columns narrow-first", newGame(), list),
  );
}

function newGame() {
  const mode = choice("mode", Object.fromEntries(Object.keys(MODES).map((name) => [name, capital(name)])));
  const seed = h("input", {
    name: "seed",
    value: "7",
    pattern: "-?[0-9]{1,19}",
    placeholder: "Random",
    inputMode: "numeric",
  });
  const levels = numberInput("levels", 3, 1, 10);
  const length = numberInput("length", 15, 4, 40);
  const map = h("textarea", { name: "map", value: YARD, rows: 8, wrap: "off", spellcheck: false });
  const replay = h("input", { name: "replay", checked: true });
  const options = box("stack");

  function request() {
    if (mode.value === "walker") return { mode: "walker", map: map.value };
    // A seed past 2⁵³ goes as its digits, which the server also reads.
    const dealt = seed.value
      ? { seed: Number.isSafeInteger(Number(seed.value)) ? Number(seed.value) : seed.value }
      : {};
    if (mode.value === "adventure") {
      return {
        generate: { ...dealt, minLength: length.valueAsNumber, maxLength: length.valueAsNumber + 3 },
        replay: replay.checked,
      };
    }
    return {
      mode: mode.value,
      ...dealt,
      ...(mode.value === "quest" && { levels: levels.valueAsNumber }),
      replay: replay.checked,
    };
  }

  function showOptions() {
    fill(
      options,
      h("p", { className: "quiet" }, MODES[mode.value].about),
      mode.value === "walker"
        ? field("Map: # blocks and one p", map)
        : [
            box(
              "fields",
              field("Seed", seed),
              mode.value === "quest" && field("Levels", levels),
              mode.value === "adventure" && field("Moves needed, at least", length),
            ),
            checkbox("Film a replay when I win", replay),
          ],
    );
  }

  const start = async () => (location.hash = addressOf(await act("POST", gamesOf(mode.value), request())));
  const element = form("Start", start, mode.element, options);
  const showRequest = () => showCurl("POST", gamesOf(mode.value), request());
  mode.element.onchange = showOptions;
  element.oninput = showRequest;
  showOptions();
  showRequest();
  return panel("New game", element);
}
