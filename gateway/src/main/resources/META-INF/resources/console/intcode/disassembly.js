import { fill, h } from "../kit/dom.js";

/** @typedef {{address: number, size: number, label?: string, text: string}} Line */

/** How many lines are listed on each side of the present one. */
const LINES_AROUND = 300;

/**
 * A machine's instructions, each with a box that makes it a breakpoint.
 * @param {Set<number>} breakpoints
 * @param {() => void} onTicked
 */
export function disassembly(breakpoints, onTicked) {
  const element = h("div", {
    className: "listing",
    role: "group",
    ariaLabel: "Disassembly; tick a line to stop there",
  });
  let firstLine = 0;

  /**
   * @param {Line} line
   * @param {boolean} current
   */
  function row({ address, label, text }, current) {
    const stop = h("input", { type: "checkbox", checked: breakpoints.has(address), value: String(address) });
    stop.onchange = () => {
      if (stop.checked) breakpoints.add(address);
      else breakpoints.delete(address);
      onTicked();
    };
    return h(
      "label",
      { ariaCurrent: current ? "step" : null },
      stop,
      h("span", { className: "address" }, address),
      h("span", { className: "label" }, label && `${label}:`),
      h("span", {}, text),
    );
  }

  return {
    element,

    /**
     * The listing moves only when the present line would be out of sight.
     * @param {Line[]} lines
     * @param {number} pointer
     */
    show(lines, pointer) {
      const here = lines.findLastIndex((line) => line.address <= pointer);
      if (here < firstLine || here >= firstLine + 2 * LINES_AROUND) firstLine = Math.max(0, here - LINES_AROUND);
      const top = element.scrollTop;
      fill(
        element,
        lines.slice(firstLine, firstLine + 2 * LINES_AROUND).map((line) => row(line, line === lines[here])),
      );
      const { offsetTop = 0, offsetHeight = 0 } =
        /** @type {HTMLElement | null} */ (element.querySelector("[aria-current]")) ?? {};
      const isInSight = offsetTop >= top && offsetTop + offsetHeight <= top + element.clientHeight;
      element.scrollTop = isInSight ? top : offsetTop - element.clientHeight / 2;
    },
  };
}
