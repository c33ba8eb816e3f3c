// The private part of the table: a pile, the choices that need buttons of their own, and the curtain.

/** @import { Move, Own, SeatInfo } from "../../net/protocol" */
/** @import { Scene } from "./scene.js" */
import { classes, h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { faceOf, nameOf } from "../../kit/people.js";
import { art, icon } from "../../kit/widgets.js";
import { cardsName, FEEDS, feedName, feedStack, feedStacks } from "./pieces.js";
import { describe } from "./words.js";

/** @param {Scene} scene @param {number} seat */
export function pile(scene, seat) {
  const cards = scene.piles[seat] ?? [];
  const points = scene.sets[seat]?.reduce((sum, set) => sum + set.points, 0);
  const stacks = FEEDS.map((feed) => feedStack(feed, cards.filter((card) => card === feed).length));
  return h(
    "div",
    { class: "pile" },
    h(
      "span",
      { class: "stacks", role: "img", "aria-label": t("turkey.your_pile", { cards: cardsName(cards) }) },
      stacks,
    ),
    h("p", {}, h("b", {}, t("results.points", { count: points })), t("turkey.weight", { n: cards.length })),
  );
}

/** @param {Own} own @param {Move | null} pointed @param {(move: Move) => void} choose */
export function choices(own, pointed, choose) {
  const buttons = (own.choices ?? []).map((move, index) =>
    h(
      "button",
      {
        class: classes("option", { pointed: String(pointed?.feed) === String(move.feed) }),
        "aria-label": describe(move),
        "aria-keyshortcuts": index + 1,
        onclick: () => choose(move),
      },
      move.type === "diet" ? [art(move.feed), h("small", {}, feedName(move.feed))] : feedStacks(move.feed),
    ),
  );
  return h("div", { class: "choices", key: own.turn }, buttons);
}

/** Its button is where the tray is, so a second tap on a coop cannot lift it. @param {SeatInfo} seat @param {() => void} lift */
export function curtain(seat, lift) {
  const name = nameOf(seat);
  return h(
    "div",
    { class: "curtain" },
    h(
      "div",
      { class: "plaque" },
      faceOf(seat),
      h("h2", {}, t("turkey.hand_to", { name })),
      h("p", {}, t("turkey.no_peeking")),
    ),
    h("button", { class: "button big lift", onclick: lift }, icon("eye"), t("turkey.it_is_me", { name })),
  );
}

/** @param {() => void} reveal */
export function everyoneLook(reveal) {
  return h(
    "div",
    { class: "curtain" },
    h("div", { class: "plaque" }, art("turkey face"), h("h2", {}, t("turkey.gather"))),
    h("button", { class: "button big lift", onclick: reveal }, icon("play"), t("turkey.reveal")),
  );
}
