// Builds nodes. A string always becomes text, so nothing a user wrote can turn into markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  fill(element, ...children);
  return Object.assign(element, properties);
}

/**
 * @param {string} className
 * @param {...Child} children
 */
export function box(className, ...children) {
  return h("div", { className }, ...children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Child} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, String(value)));
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children. False and absent ones are left out.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const shown = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * Makes a node an element's only child, unless it has one just like it.
 * @param {Element} element
 * @param {Node} node
 */
export function patch(element, node) {
  if (!node.isEqualNode(element.firstChild)) element.replaceChildren(node);
}

/**
 * SVG path data that covers the cells of a text grid which pass a test, one rectangle for each run.
 * @param {ArrayLike<string>[]} rows
 * @param {(cell: string, x: number, y: number) => boolean} test
 */
export function cover(rows, test) {
  let path = "";
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const start = x;
      while (x < row.length && test(row[x], x, y)) x++;
      if (x > start) path += `M${start} ${y}H${x}v1H${start}z`;
    }
  });
  return path;
}
