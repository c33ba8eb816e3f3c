// Choosing a face and a name. The face alone will do, for a child who cannot write.

/** @import { SeatView } from "../net/protocol" */
import { classes, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { onSubmit } from "../lib/input.js";
import { FACES } from "../lib/people.js";
import { pref } from "../lib/prefs.js";
import { art, icon } from "../lib/widgets.js";

/** @typedef {Pick<SeatView, "name" | "face">} Identity */
const LONGEST_NAME = 24;

/** This browser's usual face and name, if the face is free. @param {SeatView[]} others @returns {Identity} */
export function usualIdentity(others) {
  const free = FACES.filter((face) => !others.some((seat) => seat.face === face));
  return { name: pref("name"), face: free.find((face) => face === pref("face")) ?? free[0] };
}

/** @param {Identity} identity @returns {Identity} */
export function named({ name, face }) {
  return { face, name: name.trim() || t(`face.${face}`) };
}

/** @param {Identity} start @param {string} action @param {(chosen: Identity) => void} submit */
export function identityForm(start, action, submit) {
  const faces = FACES.map((face) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name: "face", class: "unseen", ...radio(face, start.face) }),
      art(face, t(`face.${face}`)),
    ),
  );
  const done = onSubmit((fields) =>
    submit({
      name: String(fields.get("name")),
      face: FACES.find((face) => face === fields.get("face")) ?? start.face,
    }),
  );
  const name = { name: "name", defaultValue: start.name, maxlength: LONGEST_NAME, autocomplete: "nickname" };
  return h(
    "form",
    { class: "identity stack", ...done },
    h("fieldset", { class: "faces" }, h("legend", {}, t("identity.face")), faces),
    h("label", {}, t("identity.name"), h("input", name)),
    h(
      "button",
      { class: classes("button primary big", { pointed: !("id" in start) }) },
      icon("check"),
      action,
    ),
  );
}

/** Set as defaults, so that redrawing the form leaves the player's choice alone. @param {string} face @param {string} chosen */
function radio(face, chosen) {
  return { defaultValue: face, defaultChecked: face === chosen };
}
