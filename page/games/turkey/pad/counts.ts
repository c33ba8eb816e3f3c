// The second page: one turkey's cards and fat tokens, tapped in one by one.

import { classes, h } from "../../../lib/dom";
import { t } from "../../../lib/i18n";
import { sound } from "../../../lib/sound/index";
import { art, icon } from "../../../lib/widgets";
import { fatTokens, feedName } from "../pieces";
import { FEEDS } from "../protocol";
import type { Write } from "./parts";
import { figure, nameAt, pageTitle } from "./parts";
import type { Pad } from "./state";
import { counting, countOf, playing, stepped } from "./state";

function flock(pad: Pad, write: Write) {
  const tabs = playing(pad).map((turkey, seat) =>
    h(
      "button",
      { "aria-current": seat === pad.seat, onclick: () => write((pad) => counting(pad, seat)) },
      figure(pad, seat, seat === pad.seat ? "munching" : "calm"),
      h("b", { class: "name" }, nameAt(pad, seat)),
      pad.farmer === seat && h("span", { class: "unseen" }, t("turkey.holds_farmer")),
      fatTokens(turkey.fat),
    ),
  );
  return h("div", { class: "pad-flock" }, tabs);
}

function counter(pad: Pad, piece: string, write: Write) {
  const name = piece === "fat" ? t("turkey.pad.fat") : feedName(piece);
  const count = countOf(pad.turkeys[pad.seat], piece);
  const change = (step: 1 | -1) => {
    write(
      (pad) => stepped(pad, piece, step),
      ({ turkeys, seat }) => t("app.addressed", { name, text: countOf(turkeys[seat], piece) }),
    );
    sound(step > 0 ? "pop" : "tap");
  };
  // Its words change at each tap, so without `data-means` a quick second tap would be taken for a slip.
  const more = h(
    "button",
    { class: "pad-more", "data-means": piece, onclick: () => change(1) },
    h("span", { class: "unseen" }, t("turkey.pad.more"), " "),
    art(piece),
    h("span", { class: "pad-piece" }, name),
    " ",
    h("b", { key: count, class: classes("pad-count", { "pad-none": !count }) }, count),
    icon("plus"),
  );
  const fewer = h(
    "button",
    {
      class: "pad-fewer",
      "aria-label": t("turkey.pad.fewer", { piece: name }),
      "aria-disabled": !count,
      onclick: () => count && change(-1),
    },
    h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: "M5 12h14" })),
  );
  return h("div", { class: `pad-counter feed-${piece}` }, more, fewer);
}

function ways(pad: Pad, write: Write) {
  const { seat, players, counted } = pad;
  const last = seat === players - 1;
  const back = () => write((pad) => (seat ? counting(pad, seat - 1) : { ...pad, page: "players" }));
  const next = h(
    "button",
    {
      class: classes("button", { primary: !counted }),
      "data-means": `after ${seat}`,
      onclick: () => write((pad) => counting(pad, seat + 1)),
    },
    t("turkey.pad.next"),
    icon("forward"),
  );
  const finish = h(
    "button",
    { class: "button primary", onclick: () => write((pad) => ({ ...pad, page: "outcome", counted: true })) },
    t("turkey.pad.finish"),
  );
  return h(
    "div",
    { class: "pad-ways" },
    h(
      "button",
      { class: "button pad-back", "aria-label": t("turkey.pad.back"), onclick: back },
      icon("back"),
    ),
    last ? finish : next,
    !last && counted && finish,
  );
}

export function countsPage(pad: Pad, write: Write) {
  const count = pad.turkeys[pad.seat].pile.reduce((sum, each) => sum + each);
  const counters = [...FEEDS, "fat"].map((piece) => counter(pad, piece, write));
  return [
    flock(pad, write),
    h(
      "section",
      { class: `card pad-counts colour-${pad.turkeys[pad.seat].colour}` },
      pageTitle(
        h("span", { class: "name" }, nameAt(pad, pad.seat)),
        " ",
        h("small", {}, t("turkey.pad.cards", { count })),
      ),
      h("div", { class: "pad-counters" }, counters),
      h("p", { class: "note" }, t("turkey.pad.before_fines")),
    ),
    ways(pad, write),
  ];
}
