import { act } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h } from "../kit/dom.js";
import { remember } from "../kit/drafts.js";
import { labelled } from "../kit/format.js";
import { choice, field, form, select } from "../kit/forms.js";
import { whenRead } from "../kit/live.js";
import { mayMake } from "../kit/owner.js";
import { heading, panel } from "../kit/widgets.js";
import { TASK_SERVICES, readCatalog } from "./catalog.js";
import { gameList } from "./game-list.js";
import { optionFields } from "./option-fields.js";
import { openOwn, viewOf } from "./views.js";

const GAMES = "/v1/render/games";

/** @param {import("../main.js").Visit} visit */
export function tasksPage(visit) {
  showCurl("GET", GAMES);
  const list = gameList("Games of tasks", "render", visit);
  return box(
    "stack",
    heading(
      "Tasks",
      "Games that are seen in first person. Play one, watch the oracle, or open a bot's to watch it live.",
    ),
    visit.session.role === "player" || !mayMake()
      ? list
      : box(
          "columns narrow-first",
          panel(
            "New game",
            whenRead(
              visit.left,
              (signal) => readCatalog(TASK_SERVICES, signal),
              (tasks) => newGame(tasks, visit.left),
            ),
          ),
          list,
        ),
  );
}

/**
 * @param {import("./catalog.js").Description[]} tasks
 * @param {AbortSignal} left
 */
function newGame(tasks, left) {
  const task = select("task", labelled(tasks.map(({ game }) => game)));
  const options = optionFields(tasks);
  const player = choice("player", { me: "I play", oracle: "The oracle plays" });
  const about = h("p", { className: "quiet" });
  const rules = h("p", { className: "quiet rules" });

  const chosen = () => tasks.find(({ game }) => game === task.value) ?? tasks[0];
  const request = () => options.request(chosen());
  const start = async () =>
    openOwn(await act("POST", GAMES, request()), left, player.value === "oracle" ? "?oracle" : "");

  function adapt() {
    fill(about, viewOf(chosen().game).about);
    fill(rules, chosen().rules);
    options.offer(chosen());
    showCurl("POST", GAMES, request());
  }

  const element = form("Start", start, field("Task", task), about, options.element, player.element);
  remember("task form", element);
  element.oninput = adapt;
  adapt();
  return box("stack", element, h("details", {}, h("summary", {}, "The rules, as a bot is told them"), rules));
}
