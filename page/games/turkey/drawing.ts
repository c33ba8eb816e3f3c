// What the turkeys and the farmer are drawn with.

import type { Child } from "../../lib/dom";
import { h } from "../../lib/dom";

export const INK = "#4a2a17";

/** @param outline Its width, if not the usual. */
export function shape(d: string, fill = "none", outline?: number) {
  return h("path", { d, fill, "stroke-width": outline });
}

/** A thick coloured line with an outline, such as an arm. */
export function limb(d: string, colour: string, width: number) {
  return [shape(d, "none", width + 4), h("path", { d, fill: "none", stroke: colour, "stroke-width": width })];
}

/** As part of a path. */
export function oval(x: number, y: number, rx: number, ry = rx) {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
}

/** Two ovals, either side of `x`. */
export function pair(x: number, apart: number, y: number, rx: number, ry = rx) {
  return oval(x - apart, y, rx, ry) + oval(x + apart, y, rx, ry);
}

/** A browser can move a whole layer without painting it again. */
export function layer(name: string, ...shapes: Child[]) {
  return h("span", { class: `layer ${name}` }, h("svg", { viewBox: "0 0 100 100" }, ...shapes));
}
