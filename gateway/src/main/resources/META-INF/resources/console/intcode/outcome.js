import { forPage } from "../kit/advice.js";
import { box, h } from "../kit/dom.js";
import { whole } from "../kit/format.js";
import { badge, facts } from "../kit/widgets.js";

/**
 * @typedef {object} Run
 * @property {string} id
 * @property {string} status
 * @property {(number | string)[]} output
 * @property {number} steps
 * @property {number} instructionPointer
 * @property {number | string} relativeBase
 * @property {{address: number, message: string}} [fault]
 * @property {{address: number, message: string}[]} [warnings]
 */

/** The most outputs that are shown: the last ones. */
export const MOST_OUTPUTS = 20_000;

/**
 * Where a machine stopped, and what it put out.
 * @param {Run} run
 */
export function outcome({ status, steps, instructionPointer, relativeBase, fault, output, warnings = [] }) {
  return box(
    "stack",
    facts({
      Status: badge(status),
      Steps: whole(steps),
      "At address": instructionPointer,
      "Relative base": relativeBase,
    }),
    fault && box("notice bad", `At address ${fault.address}: ${fault.message}`),
    warnings.map(({ address, message }) => box("notice", `At address ${address}: ${forPage(message)}`)),
    h("h3", {}, output.length > MOST_OUTPUTS ? `Output, the last ${whole(MOST_OUTPUTS)} values` : "Output"),
    h(
      "pre",
      { className: output.length ? "output" : "output quiet", tabIndex: 0 },
      output.length ? written(output.slice(-MOST_OUTPUTS)) : "None",
    ),
  );
}

/**
 * As text if it has lines and is nearly all characters, and otherwise one value to a line.
 * @param {Run["output"]} values
 */
function written(values) {
  const isCharacter = (/** @type {number | string} */ value) =>
    value === 10 || (Number(value) >= 32 && Number(value) < 127);
  const isText = values.includes(10) && values.filter(isCharacter).length > Math.max(8, 0.9 * values.length);
  return isText
    ? values.map((value) => (isCharacter(value) ? String.fromCharCode(Number(value)) : `${value}\n`)).join("")
    : values.join("\n");
}
