// Ways to give a game a command besides its keys.

import { box, h } from "../kit/dom.js";

const PAD = {
  "up-left": "↖",
  up: "↑",
  "up-right": "↗",
  ascend: "<",
  left: "←",
  rest: "",
  right: "→",
  gap: "",
  "down-left": "↙",
  down: "↓",
  "down-right": "↘",
  descend: ">",
};

/**
 * Buttons for a pointer or a finger, or a line to type on for a game that has no keys.
 * @param {import("./modes.js").Mode} mode
 * @param {(command: string) => void} play
 */
export function controls({ keys, help }, play) {
  const commands = Object.values(keys);
  const note = h("p", { className: "quiet" }, help);
  if (commands.length) {
    const buttons = Object.entries(PAD).map(([command, arrow]) =>
      commands.includes(command)
        ? h("button", { type: "button", ariaLabel: command, onclick: () => play(command) }, arrow)
        : h("span"),
    );
    return box("controls", box("pad", buttons), note);
  }
  const line = h("input", {
    name: "command",
    ariaLabel: "Command",
    placeholder: "take x",
    autocomplete: "off",
    required: true,
  });
  const typing = h("form", { className: "line" }, line, h("button", { className: "primary" }, "Do it"));
  typing.onsubmit = (event) => {
    event.preventDefault();
    play(line.value);
    line.value = "";
  };
  return box("stack", typing, note);
}
