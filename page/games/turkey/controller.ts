// What a phone shows above its tray while the farm is on a big screen.

import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { setPref } from "../../lib/prefs";
import type { SeatView } from "../../lib/protocol";
import { redraw } from "../../lib/store";
import { button, icon, iconButton } from "../../lib/widgets";
import { turkey } from "./characters";
import { countView } from "./count";
import { type Layout, pixels } from "./layout";
import { fatTokens, plate, token } from "./pieces";
import type { Scene } from "./scene";

function showWholeFarm(on: boolean) {
  setPref("wholeFarm", on);
  redraw();
}

export function controllerButton() {
  return iconButton("tv", t("turkey.controller.use"), () => showWholeFarm(false));
}

/** @param seat Whose turkey to show, if anyone's. */
export function controller(
  layout: Layout,
  scene: Scene,
  seats: SeatView[],
  seat: number | undefined,
  seconds: number | null,
) {
  const { count, picks, picked, meals, fat } = scene;
  const figure = Math.min(layout.w * 0.4, layout.h * 0.42);
  const meal = seat !== undefined && meals[seat];
  const mine = seat !== undefined && [
    h(
      "div",
      { class: "figure", "aria-hidden": true },
      turkey(scene, seats[seat], seat),
      meal && h("div", { class: "setting" }, plate(meal)),
    ),
    h(
      "div",
      { class: "beside" },
      picked[seat] || picks ? token(seats[seat].colour, picks?.[seat]) : fatTokens(fat[seat]),
      seconds !== null && h("b", {}, t("app.seconds", { n: seconds })),
    ),
  ];
  return h(
    "div",
    { class: "controller", style: pixels({ width: layout.w, height: layout.h, "--figure": figure }) },
    count === null ? h("p", { class: "look-up" }, icon("tv"), t("turkey.controller.look")) : countView(count),
    h("div", { class: "own-turkey" }, mine),
    button(t("turkey.controller.farm"), () => showWholeFarm(true), { icon: "eye" }),
  );
}
