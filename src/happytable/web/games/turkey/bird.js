// A turkey. It is three drawings, one over another, since a browser can move a whole drawing without painting it again.

/** @import { Child } from "../../lib/dom.js" */
import { h } from "../../lib/dom.js";

const ROUNDEST_AT = 11;

/** @param {string} name @param {number[]} shape */
function oval(name, [cx, cy, rx, ry]) {
  return h("ellipse", { class: name, cx, cy, rx, ry });
}

/** @param {string} name @param {...Child} shapes */
function layer(name, ...shapes) {
  return h("span", { class: name }, h("svg", { viewBox: "0 0 100 100" }, ...shapes));
}

/** It grows with its fat tokens, which are public, and never with its weight. @param {number} seat @param {number} fat */
export function bird(seat, fat) {
  const plump = Math.min(fat / ROUNDEST_AT, 1) ** 0.8;
  const feathers = [-72, 72, -38, 38, 0].map((angle, index) =>
    h(
      "g",
      { transform: `rotate(${angle} 50 58)` },
      oval(index === 2 || index === 3 ? "pale" : "feather", [50, 29, 11, 24]),
    ),
  );
  return h(
    "span",
    { class: `bird bird-${seat}`, style: { "--plump": plump.toFixed(2) } },
    layer("tail", feathers, h("path", { class: "legs", d: "M42 84v13h-7M58 84v13h7" })),
    layer(
      "trunk",
      oval("wing", [32, 68, 7, 11]),
      oval("wing", [68, 68, 7, 11]),
      oval("breast", [50, 68, 18, 21]),
      oval("belly", [50, 74, 11, 12]),
    ),
    layer(
      "head",
      oval("skin", [50, 40, 15, 15]),
      [oval("eye", [44, 37, 2.6, 3]), oval("eye", [56, 37, 2.6, 3])],
      [oval("cheek", [39.5, 44, 3.4, 2.3]), oval("cheek", [60.5, 44, 3.4, 2.3])],
      h("path", { class: "wattle", d: "M52 46c7 4 5 14 0 13s-3-8 0-13z" }),
      h("path", { class: "beak", d: "M45 42h10l-5 8z" }),
    ),
  );
}
