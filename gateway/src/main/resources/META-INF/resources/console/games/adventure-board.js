import { box, h } from "../kit/dom.js";

const KEYS = "ABCDEFGHIJ";

/** @type {Record<string, string>} */
const VERBS = { P: "take", D: "drop", C: "combine", G: "go" };

/**
 * A command such as `CXY` in its long form, which can be typed too.
 * @param {string} command
 */
export function inWords(command) {
  return [VERBS[command[0]], ...command.slice(1)].join(" ");
}

/**
 * The corridor and its rooms. Whatever can be done now is a lit button.
 * @param {import("./views.js").Game} game
 * @param {(command: string) => void} play
 */
export function adventureBoard({ state, legalCommands }, play) {
  /** @type {{room: number, held: string, rooms: string[], recipes: string[], capacity: number, entered?: number[]}} */
  const { room: here, held, rooms, recipes, capacity, entered } = state;

  /**
   * @param {string} command
   * @param {string} className
   * @param {string} title
   * @param {string} text
   */
  const button = (command, className, title, text) =>
    h(
      "button",
      {
        type: "button",
        className,
        title,
        value: command,
        ariaLabel: title,
        disabled: !legalCommands.includes(command),
        onclick: () => play(command),
      },
      text,
    );

  /**
   * @param {string} letters
   * @param {"P" | "D"} verb
   */
  const items = (letters, verb) =>
    [...letters].map((item) =>
      button(verb + item, KEYS.includes(item) ? "item key" : "item", `${verb === "P" ? "Take" : "Drop"} ${item}`, item),
    );

  /** @param {number} n */
  const room = (n) =>
    box(
      `room ${n < 5 ? "north" : "south"} ${n === here ? "here" : ""}`,
      box("plate", h("strong", {}, n), n === here ? "You are here" : n === 9 && "Goal"),
      box(
        "items",
        entered && !entered.includes(n) ? h("span", { className: "quiet" }, "Unseen") : items(rooms[n], "P"),
      ),
      button(`G${n}`, "door", `Go to room ${n}`, legalCommands.includes(`G${n}`) ? "Enter" : `Key ${KEYS[n]}`),
    );

  const freeHands = Array.from({ length: capacity - held.length }, () => h("span", { className: "item free" }));
  return box(
    "stack",
    box("manor", [0, 1, 2, 3, 4].map(room), box("corridor"), [5, 6, 7, 8, 9].map(room)),
    box(
      "pack",
      box("", h("h3", {}, `Hands, ${held.length} of ${capacity}`), box("items", items(held, "D"), freeHands)),
      recipes.length > 0 &&
        box(
          "",
          h("h3", {}, "Recipes"),
          box(
            "items",
            recipes.map(([a, b, product]) =>
              button(`C${a}${b}`, "recipe", `Combine ${a} and ${b} into ${product}`, `${a} + ${b} → ${product}`),
            ),
          ),
        ),
    ),
  );
}
