import { box, fill, h } from "../kit/dom.js";
import { describe } from "../kit/widgets.js";

/** @typedef {import("../kit/api.js").Fault & {severity: "error" | "warning"}} Finding */

/**
 * A text area with numbered lines, on which findings are marked. The marks are on a copy of the text behind it.
 * @param {string} text
 */
export function editor(text) {
  const input = h("textarea", { value: text, name: "cub", ariaLabel: "The .cub file", wrap: "off", spellcheck: false });
  const behind = h("div", { className: "lines", ariaHidden: "true" });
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

  /** @param {Finding} finding */
  function goTo({ line = 1, column = 1 }) {
    const at = input.value.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
    input.setSelectionRange(at, at + 1);
    input.focus();
  }

  input.onscroll = followScroll;
  input.addEventListener("input", () => drawLines([]));
  drawLines([]);
  return {
    input,
    element: box("stack", box("editor", behind, input), list),

    /** @param {Finding[]} findings */
    mark(findings) {
      drawLines(findings);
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
                onclick: () => goTo(finding),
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
