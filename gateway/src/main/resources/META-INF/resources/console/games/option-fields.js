import { integer } from "../kit/api.js";
import { box, h } from "../kit/dom.js";
import { capital } from "../kit/format.js";
import { checkbox, field, group, offer, seedInput } from "../kit/forms.js";
import { takes } from "./catalog.js";
import { viewOf } from "./views.js";

/** @typedef {import("./catalog.js").Description} Description */

/** These are for programs. */
const LEFT_OUT = ["maxTurns", "generatorVersion"];

/** What an option with no maximum of its own can hold. */
const LARGEST_INTEGER = 2 ** 31 - 1;

/**
 * A field for each option that any of the games has, of which those of the chosen game are offered.
 * @param {Description[]} games
 */
export function optionFields(games) {
  const byName = new Map(
    games.flatMap(({ game, options }) => options.map((option) => [option.name, { game, option }])),
  );
  const fields = [...byName.values()]
    .filter(({ option }) => !LEFT_OUT.includes(option.name))
    .map(({ game, option }) => {
      const input = inputFor(option, viewOf(game).examples?.[option.name]);
      input.title = option.description;
      const label = capital(option.name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
      const labelled =
        input instanceof HTMLInputElement && option.type === "boolean" ? checkbox(label, input) : field(label, input);
      return { option, input, element: group(labelled) };
    });
  const ofType = (/** @type {string} */ type) =>
    fields.filter(({ option }) => option.type === type).map(({ element }) => element);

  return {
    element: box("stack", box("fields paired", ofType("integer")), ofType("boolean"), ofType("string")),

    /** @param {Description} game */
    offer(game) {
      fields.forEach(({ option, element }) => offer(element, takes(game, option.name)));
    },

    /**
     * The body that starts the game. A field that is left empty is the server's to choose.
     * @param {Description} game
     */
    request(game) {
      const chosen = Object.fromEntries(
        fields
          .filter(({ option }) => takes(game, option.name))
          .map(({ option, input }) => [option.name, valueOf(option, input)])
          .filter(([, value]) => value !== undefined),
      );
      return { ...game.request, ...(game.optionsField ? { [game.optionsField]: chosen } : chosen) };
    },
  };
}

/**
 * @param {import("./catalog.js").Option} option
 * @param {string} [example]
 */
function inputFor({ name, type, minimum, maximum = LARGEST_INTEGER, default: usual }, example = "") {
  if (name === "seed") return seedInput();
  if (type === "boolean") return h("input", { name });
  if (type === "string") return h("textarea", { name, value: example, rows: 8, wrap: "off", spellcheck: false });
  const [min, max, value] = [minimum, maximum, usual].map((number) => String(number ?? ""));
  return h("input", { type: "number", name, min, max, value, placeholder: "Any" });
}

/**
 * @param {import("./catalog.js").Option} option
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 */
function valueOf({ type }, input) {
  if (input instanceof HTMLInputElement && type === "boolean") return input.checked || undefined;
  if (!input.value) return undefined;
  return type === "integer" ? integer(input.value) : input.value;
}
