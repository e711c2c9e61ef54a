import { box, fill, h, svg } from "../kit/dom.js";
import { compact } from "../kit/format.js";

/** How many readings a chart holds. */
export const POINTS = 60;

/**
 * A number, over a line of its recent values. The newest is at the right edge, and the scale starts at zero.
 * @param {string} title
 * @param {string} unit
 * @param {string} tone The class that colours it.
 */
export function chart(title, unit, tone) {
  const value = h("strong", {}, "–");
  const peak = h("span", { className: "quiet" });
  const plot = svg("svg", { viewBox: `0 0 ${POINTS - 1} 100`, preserveAspectRatio: "none", "aria-hidden": "true" });
  return {
    element: h(
      "section",
      { className: `panel chart ${tone}`, ariaLabel: title },
      h("h2", {}, title),
      box("reading", value, h("span", {}, unit), peak),
      plot,
    ),

    /** @param {number[]} values */
    show(values) {
      if (!values.length) return;
      const top = Math.max(...values);
      const first = POINTS - values.length;
      const line = values.map((each, i) => `${first + i} ${97 - (90 * each) / (top || 1)}`).join("L");
      value.textContent = compact(values[values.length - 1]);
      peak.textContent = top ? `peak ${compact(top)}` : "";
      fill(
        plot,
        svg("path", { class: "area", d: `M${first} 100L${line}V100z` }),
        svg("path", { class: "line", d: `M${line}` }),
      );
    },
  };
}
