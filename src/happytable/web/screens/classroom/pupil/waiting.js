// Between activities: who is on this device, and their table.

/** @import { Scene } from "../stage.js" */
/** @import { Pupil } from "./index.js" */
import { h, render } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { button, iconButton } from "../../../lib/widgets.js";
import { openDisplay } from "../../display.js";
import { MAX_PUPILS_PER_DEVICE } from "../limits.js";
import { badge, fullName, tableText } from "../people.js";
import { handButton } from "../widgets.js";
import { openJoinSheet } from "./door.js";

/** @param {HTMLElement} root @param {Pupil} visit @returns {Scene} */
export function openWaiting(root, visit) {
  return { update: () => render(root, waitingView(visit, t("classroom.waiting"))) };
}

/** @param {Pupil} visit @param {string} words */
export function waitingView(visit, words) {
  const { pupils, door, activity } = visit.view;
  const mayLeave = door === "open" && activity?.doing !== "round";
  const people = pupils.map((pupil) =>
    h(
      "li",
      { key: pupil.id },
      badge(pupil),
      h("b", {}, fullName(pupil)),
      mayLeave &&
        h(
          "button",
          { class: "button plain", onclick: () => visit.ask({ type: "class.leave", pupil: pupil.id }) },
          t("classroom.not_me", { n: pupil.number }),
        ),
    ),
  );
  const mayAdd = door === "open" && pupils.length < MAX_PUPILS_PER_DEVICE;
  return h(
    "div",
    { class: "class-page class-waiting festive" },
    h(
      "header",
      { class: "top" },
      h("h1", { "aria-live": "polite" }, words),
      iconButton("sliders", t("display.title"), openDisplay),
    ),
    h(
      "section",
      { class: "card stack" },
      pupils[0].group > 0 && h("p", { class: "my-table", role: "status" }, tableText(pupils[0].group)),
      h("ul", { class: `us us-${pupils.length}` }, people),
    ),
    h(
      "div",
      { class: "row" },
      handButton(visit, true),
      mayAdd && button(t("classroom.add"), () => openJoinSheet(visit), { icon: "plus" }),
    ),
  );
}
