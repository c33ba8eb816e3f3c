// The public part of the table: coops, yard and perches.

/** @import { SeatInfo } from "../../net/protocol" */
/** @import { Scene } from "./scene.js" */
import { classes, h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { connectionOf, faceOf, nameOf } from "../../kit/people.js";
import { art, icon } from "../../kit/widgets.js";
import { cardsName, fatTokens, feedName, feedStacks, tally, turkey } from "./pieces.js";

const COOPS = [1, 2, 3, 4, 5];

/**
 * @typedef {object} Picking
 * @property {((coop: number | null) => void) | null} pick Null when it is not time to.
 * @property {number | null | undefined} chosen
 * @property {number | null | undefined} pointed
 */

/** @param {Picking} picking @param {number | null} coop @param {string} className */
function pickProps({ pick, chosen, pointed }, coop, className) {
  return {
    class: classes(`${className} pickable`, { chosen: chosen === coop, pointed: pointed === coop }),
    "aria-disabled": !pick,
    "aria-keyshortcuts": coop ?? "0",
    onclick: () => pick?.(coop),
  };
}

/** @param {Scene} scene @param {Picking} picking */
function coops(scene, picking) {
  return COOPS.map((coop) => {
    const cards = scene.coops[coop - 1];
    const props = pickProps(
      picking,
      coop,
      classes(`coop coop-${coop}`, { inspected: scene.inspected === coop }),
    );
    return h(
      "button",
      { ...props, "aria-label": t("turkey.coop", { coop, cards: cardsName(cards) }) },
      h("span", { class: "number" }, coop),
      h("span", { class: "trough" }, feedStacks(cards)),
    );
  });
}

/** @param {Scene} scene @param {Picking} picking */
function yard(scene, picking) {
  const diet = scene.diet ? feedName(scene.diet) : "…";
  return h(
    "div",
    { class: "yard" },
    h(
      "p",
      { class: "deck" },
      art("back"),
      h(
        "span",
        {},
        h("b", {}, t("turkey.cards_left", { count: scene.cardsLeft })),
        t("turkey.round", { n: scene.round }),
      ),
    ),
    h(
      "button",
      { ...pickProps(picking, null, "diet"), "aria-label": t("turkey.diet_button", { feed: diet }) },
      h("span", { class: "number" }, "?"),
      h("span", {}, t("turkey.diet")),
      h("span", { class: "marker", key: scene.diet }, scene.diet && art(scene.diet)),
    ),
  );
}

/** Where a turkey stands, as a fraction of the farm's width. @param {Scene} scene @param {number} seat */
function place({ at }, seat) {
  const coop = at[seat];
  if (coop === null) return (seat + 0.5) / at.length;
  const crowd = [...at.keys()].filter((each) => at[each] === coop);
  const spread = Math.min(0.11, 0.36 / crowd.length);
  const reach = ((crowd.length - 1) / 2) * spread;
  const centre = Math.max(0.08 + reach, Math.min((coop - 0.5) / COOPS.length, 0.92 - reach));
  return centre - reach + crowd.indexOf(seat) * spread;
}

/** @param {Scene} scene @param {SeatInfo} info @param {number} seat */
function runner(scene, info, seat) {
  const mood = scene.spotlight?.seat === seat ? scene.spotlight.mood : "";
  const sign = scene.picks ? (scene.picks[seat] ?? "?") : scene.picked[seat] && icon("check");
  return h(
    "div",
    {
      class: classes(`runner runner-${seat} ${mood}`, { out: scene.at[seat] !== null }),
      style: { "--x": place(scene, seat) },
      "aria-hidden": true,
    },
    scene.slaughtered === seat ? art("slaughter") : turkey(seat, scene.fat[seat]),
    scene.at[seat] !== null && faceOf(info),
    sign && scene.at[seat] === null && h("span", { class: "sign" }, sign),
  );
}

/** @param {Scene} scene @param {SeatInfo} info @param {number} seat @param {Extras} extras */
function perch(scene, info, seat, extras) {
  const pile = extras.openPiles && scene.piles[seat];
  const facts = [
    scene.farmer === seat && t("turkey.holds_farmer"),
    scene.picked[seat] && t("turkey.has_picked"),
  ];
  const seconds = extras.secondsLeft[seat];
  const trouble = (!info.present || info.stand_in) && connectionOf(info, null);
  return h(
    "li",
    { class: classes(`perch bird-${seat}`, { mine: info.mine }) },
    h("b", { class: "name" }, nameOf(info)),
    h("span", { class: "line" }, faceOf(info), fatTokens(scene.fat[seat])),
    (trouble || seconds !== null) &&
      h("small", { class: "flag" }, trouble || t("app.seconds", { n: seconds })),
    pile &&
      h(
        "span",
        { class: "open-pile", role: "img", "aria-label": cardsName(pile) },
        tally(pile).map(([feed, count]) => h("span", {}, art(feed), count)),
      ),
    h("span", { class: "unseen" }, facts.filter(Boolean).join(" ")),
  );
}

/** @typedef {{ openPiles: boolean, secondsLeft: Array<number | null> }} Extras */

/** @param {Scene} scene @param {SeatInfo[]} seats @param {Picking} picking @param {Extras} extras */
export function farm(scene, seats, picking, extras) {
  const { inspected, banner } = scene;
  const farmerAt = inspected
    ? (inspected - 0.5) / COOPS.length + (inspected > 3 ? -0.14 : 0.14)
    : (scene.farmer + 0.5) / seats.length;
  return h(
    "div",
    { class: classes("farm", { "open-piles": extras.openPiles }) },
    h("div", { class: "coops" }, coops(scene, picking)),
    h(
      "div",
      { class: "field-of-play" },
      yard(scene, picking),
      seats.map((info, seat) => runner(scene, info, seat)),
      h("i", {
        class: classes("art farmer the-farmer", { inspecting: inspected }),
        style: { "--x": farmerAt },
      }),
    ),
    h(
      "ul",
      { class: "perches" },
      seats.map((info, seat) => perch(scene, info, seat, extras)),
    ),
    banner &&
      h(
        "div",
        { class: "banner", key: banner.text, "aria-hidden": true },
        banner.picture ? art(banner.picture) : banner.text,
      ),
  );
}
