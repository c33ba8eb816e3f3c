// What the turkeys and the farmer are drawn with.

/** @import { Child } from "../../lib/dom.js" */
import { h } from "../../lib/dom.js";

export const INK = "#4a2a17";

/** @param {string} d @param {string} [fill] @param {number} [outline] Its width, if not the usual. */
export function shape(d, fill = "none", outline) {
  return h("path", { d, fill, "stroke-width": outline });
}

/** A thick coloured line with an outline, such as an arm. @param {string} d @param {string} colour @param {number} width */
export function limb(d, colour, width) {
  return [shape(d, "none", width + 4), h("path", { d, fill: "none", stroke: colour, "stroke-width": width })];
}

/** As part of a path. @param {number} x @param {number} y @param {number} rx */
export function oval(x, y, rx, ry = rx) {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
}

/** Two ovals, either side of `x`. @param {number} x @param {number} apart @param {number} y @param {number} rx */
export function pair(x, apart, y, rx, ry = rx) {
  return oval(x - apart, y, rx, ry) + oval(x + apart, y, rx, ry);
}

/** A browser can move a whole layer without painting it again. @param {string} name @param {...Child} shapes */
export function layer(name, ...shapes) {
  return h("span", { class: `layer ${name}` }, h("svg", { viewBox: "0 0 100 100" }, ...shapes));
}
