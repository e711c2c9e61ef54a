// Ways to give a game a command besides its keys.

import { box, h } from "../kit/dom.js";

/** The pads: four to a row on a grid, and five in person. */
const ON_A_GRID = [
  "up-left ↖",
  "up ↑",
  "up-right ↗",
  "ascend <",
  "left ←",
  "",
  "right →",
  "",
  "down-left ↙",
  "down ↓",
  "down-right ↘",
  "descend >",
];
const IN_PERSON = [
  "turn-left ↶",
  "forward ↑",
  "turn-right ↷",
  "use Use",
  "wait Wait",
  "left ←",
  "back ↓",
  "right →",
  "fire Fire",
];

const HOLD_DELAY = 350;
const HOLD_REPEAT = 100;

/**
 * Buttons for a pointer or a finger, or a line to type on for a game that has no keys.
 * @param {import("./views.js").View} mode
 * @param {(command: string, isRepeat?: boolean) => Promise<boolean>} play Says whether the command was taken.
 */
export function controls({ keys, help, firstPerson }, play) {
  const commands = Object.values(keys);
  const note = h("p", { className: "quiet" }, help);
  if (commands.length) {
    const buttons = (firstPerson ? IN_PERSON : ON_A_GRID)
      .map((key) => key.split(" "))
      .map(([command, label]) => (commands.includes(command) ? padButton(command, label, play) : h("span")));
    return box("controls", box(firstPerson ? "pad wide" : "pad", buttons), note);
  }
  const line = h("input", {
    name: "command",
    ariaLabel: "Command",
    placeholder: "A command",
    autocomplete: "off",
    required: true,
  });
  const typing = h("form", { className: "line" }, line, h("button", { className: "primary" }, "Do it"));
  typing.onsubmit = async (event) => {
    event.preventDefault();
    const typed = line.value;
    line.value = "";
    if (!(await play(typed))) line.value ||= typed;
  };
  return box("stack", typing, note);
}

/**
 * A button that plays once when pressed, and again and again while it is held.
 * @param {string} command
 * @param {string} label
 * @param {(command: string, isRepeat?: boolean) => unknown} play
 */
function padButton(command, label, play) {
  const button = h("button", { type: "button", className: "repeats", value: command, ariaLabel: command }, label);
  let timer = 0;
  let repeated = false;
  const again = () => {
    play(command, repeated);
    repeated = true;
    if (button.checkVisibility()) timer = setTimeout(again, HOLD_REPEAT);
  };
  button.onpointerdown = (event) => {
    repeated = false;
    if (event.button === 0) timer = setTimeout(again, HOLD_DELAY);
  };
  button.onpointerup = button.onpointerleave = button.onpointercancel = () => clearTimeout(timer);
  button.oncontextmenu = (event) => event.preventDefault();
  button.onclick = (event) => void ((repeated && event.detail) || play(command));
  return button;
}
