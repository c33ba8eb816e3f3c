// The public part of the table: the farm's buildings, its characters, and the turkeys' names along the fence.

import type { Child } from "../../lib/dom";
import { classes, h, part } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { art } from "../../lib/widgets";
import { characters } from "./characters";
import { countView } from "./count";
import { spread } from "./finale/spread";
import type { Box, Layout } from "./layout";
import { cardSize, pixels, placed } from "./layout";
import { type Dispatch, type Picking, pickProps } from "./picking";
import { coopHouse, coopName, feedName, feedStack, isNearlyInspected } from "./pieces";
import type { Options } from "./protocol";
import type { Scene } from "./scene";
import type { Company, Turn } from "./state";

/** @param signs What stands by the barn, and along the fence. */
export function farmView(
  layout: Layout,
  scene: Scene,
  options: Options,
  company: Company,
  { turn, chosen }: Picking,
  signs: { deck: Child; names: Child },
  dispatch: Dispatch,
) {
  const { count, lastCard, finale, turnedUp } = scene;
  const coops = scene.coops.map((cards, index) => {
    const [number, nearlyInspected] = [index + 1, isNearlyInspected(cards, options)];
    const marks = { inspected: scene.inspected === number, chosen: chosen === number, nearlyInspected };
    return part(coop, layout, number, cards, marks, turn, dispatch);
  });
  return h(
    "div",
    { class: `farm with-${coops.length}`, style: lengths(layout) },
    finale
      ? [h("div", { class: "feast" }), turnedUp === null && h("i", { class: "harvest" })]
      : part(scenery),
    !finale && [
      signs.deck,
      h("div", { class: "coops", style: placed(layout.coops) }, coops),
      part(dietSign, layout, scene.diet, scene.lastDiet),
    ],
    (count !== null || lastCard || (scene.prop && !finale)) && h("i", { class: "shade" }),
    lastCard &&
      h(
        "div",
        { class: "banner", "aria-hidden": true, "data-floats": true },
        art("slaughter"),
        h("b", {}, t("turkey.banner.thanksgiving")),
      ),
    finale && turnedUp !== null
      ? spread(layout, scene, company)
      : [signs.names, characters(layout, scene, company)],
    count !== null && countView(count),
  );
}

/** What the style sheets need to know of the layout. */
function lengths({ w, h: height, horizon, yard, perch, roof, bird, slot, coops, centre }: Layout) {
  return pixels({
    width: w,
    height,
    "--horizon": horizon,
    "--yard": yard,
    "--perch": perch,
    "--roof": roof,
    "--bird": bird,
    "--slot": slot,
    "--coops": coops.w,
    "--floor": centre.y - centre.size * 0.14,
  });
}

function scenery() {
  return h("div", { class: "scenery" }, h("i", { class: "far" }), h("i", { class: "near" }));
}

/** Keys go to the tokens. */
function coop(
  layout: Layout,
  number: number,
  cards: string[],
  { nearlyInspected, ...marks }: { inspected: boolean; chosen: boolean; nearlyInspected: boolean },
  turn: Turn | undefined,
  dispatch: Dispatch,
) {
  const card = cardSize(layout, new Set(cards).size);
  return h(
    "button",
    {
      ...pickProps(turn, number, dispatch),
      class: classes(`coop coop-${number} pickable`, { ...marks, open: turn, stacked: card.stacked }),
      tabindex: -1,
      style: pixels({ "--card-w": card.w, "--card-h": card.h }),
      "aria-label": coopName(number, cards, nearlyInspected),
    },
    coopHouse(number, cards, nearlyInspected),
  );
}

/** The cards are dealt from the barn. */
export function deck(layout: Layout, count: number, round: number) {
  return h(
    "p",
    { class: "deck", style: placed(layout.deck) },
    h("i", { class: "barn" }),
    h(
      "span",
      { class: "signboard" },
      h("b", {}, t("turkey.cards_left", { count })),
      t("turkey.round", { n: round }),
    ),
  );
}

/** For a sign by the barn, or opposite it, that holds one card. */
export function signStyle(box: Box) {
  const card =
    box.w > box.h * 1.4 ? Math.min(box.h * 0.7, box.w * 0.27) : Math.min(box.h * 0.36, box.w * 0.6);
  return { ...placed(box), ...pixels({ "--card-w": card, "--card-h": card }) };
}

/** Until the diet is named, the last one stays there, crossed out. */
function dietSign(layout: Layout, diet: string | null, lastDiet: string | null) {
  const shown = diet ?? lastDiet;
  const label = shown && t(diet ? "turkey.diet_is" : "turkey.diet_barred", { feed: feedName(shown) });
  return h(
    "p",
    { class: "diet", style: signStyle(layout.diet), role: "img", "aria-label": label || t("turkey.diet") },
    h(
      "span",
      { class: classes("signboard", { barred: shown && !diet }) },
      h("b", {}, t("turkey.diet")),
      shown ? feedStack(shown, 1) : h("span", { class: "feed none" }),
    ),
  );
}
