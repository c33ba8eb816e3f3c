// How a pupil is named and pictured.

import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { nameOf } from "../../lib/people";
import { art } from "../../lib/widgets";
import type { Me } from "./protocol";

export type Someone = Pick<Me, "number" | "name" | "face">;

/** As a seat at a table has them. */
export function asSeat({ number, name, face }: Someone) {
  return { name: name || `#${number}`, face: face ?? "cat" };
}

export function numberText(n: number) {
  return t("seat.number", { n });
}

export function fullName(pupil: Someone) {
  return pupil.name ? `${numberText(pupil.number)} ${nameOf(asSeat(pupil))}` : numberText(pupil.number);
}

/** Their face with their number on it. */
export function badge({ number, face }: Pick<Me, "number" | "face">) {
  return h(
    "span",
    { class: "badge" },
    face ? art(face) : h("i", { class: "art nobody" }),
    h("b", {}, number),
  );
}

export function tableText(n: number) {
  return n ? t("classroom.table", { n }) : t("classroom.table.extra");
}
