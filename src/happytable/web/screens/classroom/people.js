// How a pupil is named and pictured.

/** @import { Me } from "./types" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { nameOf } from "../../lib/people.js";
import { art } from "../../lib/widgets.js";

/** @typedef {Pick<Me, "number" | "name" | "face">} Someone */

/** As a seat at a table has them. @param {Someone} pupil */
export function asSeat({ number, name, face }) {
  return { name: name || `#${number}`, face: face ?? "cat" };
}

/** @param {number} n */
export function numberText(n) {
  return t("seat.number", { n });
}

/** @param {Someone} pupil */
export function fullName(pupil) {
  return pupil.name ? `${numberText(pupil.number)} ${nameOf(asSeat(pupil))}` : numberText(pupil.number);
}

/** Their face with their number on it. @param {Pick<Me, "number" | "face">} pupil */
export function badge({ number, face }) {
  return h(
    "span",
    { class: "badge" },
    face ? art(face) : h("i", { class: "art nobody" }),
    h("b", {}, number),
  );
}

/** @param {number} n */
export function tableText(n) {
  return n ? t("classroom.table", { n }) : t("classroom.table.extra");
}
