// The public part of the table: coops, yard and perches.

/** @import { SeatView } from "../../net/protocol" */
/** @import { Scene } from "./scene.js" */
/** @import { Dispatch, Turn } from "./state.js" */
import { classes, h, part } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { onTap } from "../../lib/input.js";
import { absenceOf, faceOf, nameOf } from "../../lib/people.js";
import { art, icon } from "../../lib/widgets.js";
import { bird } from "./bird.js";
import { cardsName, fatTokens, feedName, feedStacks, tally } from "./pieces.js";

/**
 * @typedef {object} Picking A coop is its number, and "?" is null.
 * @property {Turn | undefined} turn Set while it is time to pick.
 * @property {number | null | undefined} chosen
 * @property {number | null | undefined} pointed
 *
 * @typedef {{ turn: Turn | undefined, chosen: boolean, pointed: boolean }} Pickable
 */

/**
 * @param {Scene} scene @param {SeatView[]} seats @param {Picking} picking
 * @param {{ openPiles: boolean, secondsLeft: Array<number | null> }} extras @param {Dispatch} dispatch
 */
export function farmView(scene, seats, picking, extras, dispatch) {
  const { inspected, banner, coops } = scene;
  /** @param {number | null} coop @returns {Pickable} */
  const pickable = (coop) => ({
    turn: picking.turn,
    chosen: picking.chosen === coop,
    pointed: picking.pointed === coop,
  });
  const farmerAt = inspected
    ? (inspected - 0.5) / coops.length + (inspected > 3 ? -0.14 : 0.14)
    : (scene.farmer + 0.5) / seats.length;
  const runners = seats.map((info, seat) =>
    part(runner, info, seat, {
      x: place(scene, seat),
      out: scene.at[seat] !== null,
      fat: scene.fat[seat],
      mood: scene.spotlight?.seat === seat ? scene.spotlight.mood : "",
      sign: scene.picks ? (scene.picks[seat] ?? "?") : scene.picked[seat],
      slaughtered: scene.slaughtered === seat,
    }),
  );
  const perches = seats.map((info, seat) =>
    part(perch, info, seat, {
      fat: scene.fat[seat],
      farmer: scene.farmer === seat,
      picked: scene.picked[seat],
      seconds: extras.secondsLeft[seat] ?? null,
      pile: extras.openPiles ? scene.piles[seat] : null,
    }),
  );
  return h(
    "div",
    { class: "farm" },
    h(
      "div",
      { class: "coops" },
      coops.map((cards, index) =>
        part(coop, index + 1, cards, inspected === index + 1, pickable(index + 1), dispatch),
      ),
    ),
    h(
      "div",
      { class: "field-of-play" },
      h(
        "div",
        { class: "yard" },
        part(deck, scene.cardsLeft, scene.round),
        part(dietButton, scene.diet, pickable(null), dispatch),
      ),
      runners,
      part(farmer, farmerAt, inspected !== null),
    ),
    h("ul", { class: "perches" }, perches),
    banner &&
      h(
        "div",
        { class: "banner", key: banner.text, "aria-hidden": true },
        banner.picture ? art(banner.picture) : banner.text,
      ),
  );
}

/** @param {number | null} coop @param {string} className @param {Pickable} pickable @param {Dispatch} dispatch */
function pickProps(coop, className, { turn, chosen, pointed }, dispatch) {
  return {
    class: classes(`${className} pickable`, { open: turn, chosen, pointed }),
    "aria-disabled": !turn,
    "aria-keyshortcuts": coop ?? "0",
    ...onTap(
      () =>
        turn && dispatch({ type: "choose", turn: turn.turn, move: { type: "pick", seat: turn.seat, coop } }),
    ),
  };
}

/** @param {number} number @param {string[]} cards @param {boolean} inspected @param {Pickable} pickable @param {Dispatch} dispatch */
function coop(number, cards, inspected, pickable, dispatch) {
  const props = pickProps(number, classes(`coop coop-${number}`, { inspected }), pickable, dispatch);
  return h(
    "button",
    { ...props, "aria-label": t("turkey.coop", { coop: number, cards: cardsName(cards) }) },
    h("span", { class: "number" }, number),
    h("span", { class: "trough" }, feedStacks(cards)),
  );
}

/** @param {number} count @param {number} round */
function deck(count, round) {
  const words = h("span", {}, h("b", {}, t("turkey.cards_left", { count })), t("turkey.round", { n: round }));
  return h("p", { class: "deck" }, art("back"), words);
}

/** @param {string | null} diet @param {Pickable} pickable @param {Dispatch} dispatch */
function dietButton(diet, pickable, dispatch) {
  return h(
    "button",
    {
      ...pickProps(null, "diet", pickable, dispatch),
      "aria-label": t("turkey.diet_button", { feed: diet ? feedName(diet) : "…" }),
    },
    h("span", { class: "number" }, "?"),
    h("span", {}, t("turkey.diet")),
    h("span", { class: "marker", key: diet }, diet && art(diet)),
  );
}

/** Where a turkey stands, as a fraction of the farm's width. @param {Scene} scene @param {number} seat */
function place({ at, coops }, seat) {
  const visited = at[seat];
  if (visited === null) return (seat + 0.5) / at.length;
  const crowd = [...at.keys()].filter((each) => at[each] === visited);
  const spread = Math.min(0.11, 0.36 / crowd.length);
  const reach = ((crowd.length - 1) / 2) * spread;
  const centre = Math.max(0.08 + reach, Math.min((visited - 0.5) / coops.length, 0.92 - reach));
  return centre - reach + crowd.indexOf(seat) * spread;
}

/**
 * A mover is as large as the field, so a transform in percentages of its own size takes its corner anywhere.
 * @param {string} className @param {number} x @param {string | false} fromTheTop
 */
function mover(className, x, fromTheTop) {
  const transform = `translate(${(x * 100).toFixed(2)}%, ${fromTheTop ? `calc(${fromTheTop} - 100%)` : 0})`;
  return { class: className, style: { transform }, "aria-hidden": true };
}

/**
 * @param {SeatView} info @param {number} seat
 * @param {{ x: number, out: boolean, fat: number, mood: string, sign: boolean | number | string, slaughtered: boolean }} facts
 */
function runner(info, seat, { x, out, fat, mood, sign, slaughtered }) {
  const body = h(
    "div",
    { class: classes(`runner runner-${seat} ${mood}`, { out }) },
    slaughtered ? art("slaughter") : part(bird, seat, fat),
    out && faceOf(info),
    sign && !out && h("span", { class: "sign" }, sign === true ? icon("check") : sign),
  );
  return h("div", mover(`mover ${mood}`, x, out && "3.5em"), body);
}

/** @param {number} x @param {boolean} inspecting */
function farmer(x, inspecting) {
  return h("div", mover("mover", x, inspecting && "2em"), art(classes("farmer the-farmer", { inspecting })));
}

/**
 * @param {SeatView} info @param {number} seat
 * @param {{ fat: number, farmer: boolean, picked: boolean, seconds: number | null, pile: string[] | null }} facts
 */
function perch(info, seat, { fat, farmer, picked, seconds, pile }) {
  const unseen = [farmer && t("turkey.holds_farmer"), picked && t("turkey.has_picked")];
  const trouble = absenceOf(info);
  return h(
    "li",
    { class: classes(`perch bird-${seat}`, { mine: info.mine }) },
    h("b", { class: "name" }, nameOf(info)),
    h("span", { class: "line" }, faceOf(info), fatTokens(fat)),
    (trouble || seconds !== null) &&
      h("small", { class: "flag" }, trouble || t("app.seconds", { n: seconds })),
    pile &&
      h(
        "span",
        { class: "open-pile", role: "img", "aria-label": cardsName(pile) },
        tally(pile).map(([feed, count]) => h("span", {}, art(feed), count)),
      ),
    h("span", { class: "unseen" }, unseen.filter(Boolean).join(" ")),
  );
}
