// The public part of the table: the farm's buildings, its cast, and the turkeys' names along the fence.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Finale } from "./finale/index.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Company, Turn } from "./state.js" */
import { classes, h, part } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { onTap } from "../../lib/input.js";
import { art } from "../../lib/widgets.js";
import { cast } from "./cast.js";
import { cardSize, pixels, placed } from "./layout.js";
import { cardsName, coopHouse, feedName, feedStack } from "./pieces.js";

/**
 * @typedef {object} Picking A coop is its number, and "?" is null.
 * @property {Turn | undefined} turn Set while it is time to pick.
 * @property {number | null | undefined} chosen
 * @property {number | null | undefined} pointed
 * @property {Array<number | null>} [missed] A puzzle's wrong answers so far.
 *
 * @typedef {{ turn: Turn | undefined, chosen: boolean, pointed: boolean, missed: boolean }} Pickable
 * @typedef {(action: import("./state.js").Action & { type: "choose" }) => void} Dispatch
 */

/**
 * @param {Layout} layout @param {Scene} scene @param {Company} company @param {Picking} picking
 * @param {{ deck: Child, names: Child }} signs What stands by the barn, and along the fence.
 * @param {Finale | null} finale Once it has begun.
 * @param {Dispatch} dispatch
 */
export function farmView(layout, scene, company, picking, signs, finale, dispatch) {
  const { banner, turnedUp } = scene;
  /** @param {number | null} coop @returns {Pickable} */
  const pickable = (coop) => ({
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
      ? finale.spread(layout, scene, company)
      : [signs.names, cast(layout, scene, company)],
  );
}

/** What the style sheets need to know of the layout. @param {Layout} layout */
function lengths({ w, h: height, horizon, yard, perch, roof, bird, slot, coops, centre }) {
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

/** @param {number | null} coop @param {string} className @param {Pickable} pickable @param {Dispatch} dispatch */
function pickProps(coop, className, { turn, chosen, pointed, missed }, dispatch) {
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

/** @param {Layout} layout @param {number} number @param {string[]} cards @param {boolean} inspected @param {Pickable} pickable @param {Dispatch} dispatch */
function coop(layout, number, cards, inspected, pickable, dispatch) {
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

/** The cards are dealt from the barn. @param {Layout} layout @param {number} count @param {number} round */
export function deck(layout, count, round) {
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

/** @param {Layout} layout @param {string | null} diet @param {Pickable} pickable @param {Dispatch} dispatch */
function dietButton(layout, diet, pickable, dispatch) {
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
