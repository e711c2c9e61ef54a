import { box, fill, h } from "../kit/dom.js";
import { describe } from "../kit/notices.js";

/** @typedef {import("../kit/api.js").Fault & {severity: "error" | "warning", path?: string}} Finding */

/**
 * A text area with numbered lines, on which findings are marked. The marks are on a copy of the text behind it.
 * @param {(finding: Finding) => void} onChosen
 */
export function editor(onChosen) {
  const input = h("textarea", { name: "cub", ariaLabel: "The .cub file", wrap: "off", spellcheck: false });
  const behind = h("div", { className: "lines", ariaHidden: "true" });
  const area = box("editor", behind, input);
  const list = h("ul", { className: "findings", ariaLive: "polite" });

  /** @param {Finding[]} findings */
  function drawLines(findings) {
    const lines = input.value.split("\n").map((line, i) => {
      const finding = findings.find((each) => each.line === i + 1);
      if (!finding?.column) return box(finding?.severity ?? "");
      const cells = [...line];
      return box(
        finding.severity,
        cells.slice(0, finding.column - 1).join(""),
        h("mark", {}, cells[finding.column - 1] ?? " "),
      );
    });
    fill(behind, lines);
    followScroll();
  }

  function followScroll() {
    behind.style.translate = `0 ${-input.scrollTop}px`;
    behind.style.textIndent = `${-input.scrollLeft}px`;
  }

  /**
   * Scrolls a finding into view.
   * @param {Finding} finding
   * @param {boolean} focus
   */
  function goTo({ line = 1, column = 1 }, focus) {
    const at = input.value.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
    input.setSelectionRange(at, at + 1);
    input.scrollTop = (line - 0.5) * parseFloat(getComputedStyle(input).lineHeight) - input.clientHeight / 2;
    input.scrollLeft = 0;
    followScroll();
    const mark = behind.children[line - 1]?.querySelector("mark");
    input.scrollLeft = (mark?.offsetLeft ?? 0) - input.clientWidth / 2;
    if (focus) input.focus();
  }

  input.onscroll = followScroll;
  drawLines([]);
  return {
    input,
    area,
    element: box("stack", area, list),
    goTo,

    /**
     * @param {Finding[]} findings
     * @param {Finding[]} here Those that are in this text.
     */
    mark(findings, here) {
      drawLines(here);
      fill(
        list,
        findings.map((finding) =>
          h(
            "li",
            {},
            h(
              "button",
              {
                type: "button",
                className: `notice ${finding.severity === "error" ? "bad" : ""}`,
                onclick: () => onChosen(finding),
              },
              describe(finding),
              " ",
              h("code", {}, finding.code),
            ),
          ),
        ),
      );
    },
  };
}
