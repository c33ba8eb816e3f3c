// What a phone shows above its tray while the farm is on a big screen.

import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { pref, setPref } from "../../lib/prefs";
import type { SeatView } from "../../lib/protocol";
import { redraw } from "../../lib/store";
import { button, icon, iconButton } from "../../lib/widgets";
import { turkey } from "./characters";
import { countView } from "./count";
import { isAPhone, type Layout, pixels } from "./layout";
import { UNMEASURED } from "./measuring";
import { fatTokens, plate, token } from "./pieces";
import type { Scene } from "./scene";
import type { Company, State } from "./state";

/** The height of the words above the turkey, and of the button under it. */
const WORDS_EMS = 8;
/** A long hint can leave no room for it. */
const MIN_FIGURE_PX = 36;

export function mayBeAController({ playback, size }: State, { bigScreen }: Company) {
  return Boolean(bigScreen && playback.shown?.play.own.length) && isAPhone(size ?? UNMEASURED);
}

export function isAController(state: State, company: Company) {
  return mayBeAController(state, company) && !pref("wholeFarm");
}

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
  const figure = Math.min(layout.w * 0.4, (layout.h - layout.text * WORDS_EMS) * 0.8);
  const meal = seat !== undefined && meals[seat];
  const mine = seat !== undefined &&
    figure >= MIN_FIGURE_PX && [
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
