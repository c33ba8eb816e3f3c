// The public part of the table: the farm's buildings, its characters, and the turkeys' names along the fence.

import type { Child } from "../../lib/dom";
import { classes, h, part } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { onTap } from "../../lib/input";
import { art } from "../../lib/widgets";
import { characters } from "./characters";
import { spread } from "./finale/spread";
import type { Layout } from "./layout";
import { cardSize, pixels, placed } from "./layout";
import { cardsName, coopHouse, feedName, feedStack } from "./pieces";
import type { Scene } from "./scene";
import type { Action, Company, Turn } from "./state";

/** A coop is its number, and "?" is null. */
export type Picking = {
  /** Set while it is time to pick. */
  turn: Turn | undefined;
  chosen: number | null | undefined;
  pointed: number | null | undefined;
  /** A puzzle's wrong answers so far. */
  missed?: Array<number | null>;
};

export type Pickable = { turn: Turn | undefined; chosen: boolean; pointed: boolean; missed: boolean };

export type Dispatch = (action: Action & { type: "choose" }) => void;

/** @param signs What stands by the barn, and along the fence. */
export function farmView(
  layout: Layout,
  scene: Scene,
  company: Company,
  picking: Picking,
  signs: { deck: Child; names: Child },
  dispatch: Dispatch,
) {
  const { banner, finale, turnedUp } = scene;
  const pickable = (coop: number | null): Pickable => ({
    turn: picking.turn,
    chosen: picking.chosen === coop,
    pointed: picking.pointed === coop,
    missed: Boolean(picking.missed?.includes(coop)),
  });
  const coops = scene.coops.map((cards, index) =>
    part(coop, layout, index + 1, cards, scene.inspected === index + 1, pickable(index + 1), dispatch),
  );
  return h(
    "div",
    { class: `farm with-${coops.length}`, style: lengths(layout) },
    finale
      ? [h("div", { class: "feast" }), turnedUp === null && h("i", { class: "harvest" })]
      : part(scenery),
    !finale && [
      signs.deck,
      h("div", { class: "coops", style: placed(layout.coops) }, coops),
      part(dietButton, layout, scene.diet, pickable(null), dispatch),
    ],
    (banner || (scene.prop && !finale)) && h("i", { class: "shade" }),
    banner &&
      h(
        "div",
        { class: `banner banner-${banner}`, key: banner, "aria-hidden": true, "data-floats": true },
        banner === "thanksgiving" && art("slaughter"),
        h("b", {}, t(`turkey.banner.${banner}`)),
      ),
    finale && turnedUp !== null
      ? spread(layout, scene, company)
      : [signs.names, characters(layout, scene, company)],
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

function pickProps(
  coop: number | null,
  className: string,
  { turn, chosen, pointed, missed }: Pickable,
  dispatch: Dispatch,
) {
  return {
    class: classes(`${className} pickable`, { open: turn, chosen, pointed, missed }),
    "aria-disabled": !turn,
    "aria-keyshortcuts": coop ?? "0",
    ...onTap(
      () =>
        turn && dispatch({ type: "choose", turn: turn.turn, move: { type: "pick", seat: turn.seat, coop } }),
    ),
  };
}

function coop(
  layout: Layout,
  number: number,
  cards: string[],
  inspected: boolean,
  pickable: Pickable,
  dispatch: Dispatch,
) {
  const card = cardSize(layout, new Set(cards).size);
  const className = classes(`coop coop-${number}`, { inspected, stacked: card.stacked });
  return h(
    "button",
    {
      ...pickProps(number, className, pickable, dispatch),
      style: pixels({ "--card-w": card.w, "--card-h": card.h }),
      "aria-label": t("turkey.coop", { coop: number, cards: cardsName(cards) }),
    },
    coopHouse(number, cards),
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

function dietButton(layout: Layout, diet: string | null, pickable: Pickable, dispatch: Dispatch) {
  const { w, h: height } = layout.diet;
  const card = w > height * 1.4 ? Math.min(height * 0.66, w * 0.27) : Math.min(height * 0.27, w * 0.55);
  return h(
    "button",
    {
      ...pickProps(
        null,
        classes("diet", { advised: pickable.pointed }),
        { ...pickable, pointed: false },
        dispatch,
      ),
      style: { ...placed(layout.diet), ...pixels({ "--card-w": card, "--card-h": card }) },
      "aria-label": t("turkey.diet_button", { feed: diet ? feedName(diet) : "…" }),
    },
    h(
      "span",
      { class: classes("balloon", { pointed: pickable.pointed }) },
      h("span", { class: "number" }, "?"),
    ),
    h(
      "span",
      { class: "signboard" },
      h("b", {}, t("turkey.diet")),
      diet ? feedStack(diet, 1) : h("span", { class: "feed none" }),
    ),
  );
}
