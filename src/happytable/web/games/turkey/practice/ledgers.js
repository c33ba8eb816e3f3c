// Along the fence, all that there is to know of each turkey: its pile, weight, fat tokens and points.

/** @import { SeatView } from "../../../net/protocol" */
/** @import { Layout } from "../layout.js" */
/** @import { PuzzleScene } from "./acting.js" */
import { classes, h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { faceOf, nameOf } from "../../../lib/people.js";
import { art } from "../../../lib/widgets.js";
import { pixels } from "../layout.js";
import { cardsName, FEEDS, fatTokens } from "../pieces.js";
import { inDanger } from "../scene.js";

/** @param {Layout} layout @param {PuzzleScene} scene @param {SeatView[]} seats */
export function ledgers({ flank, roomy, morsel }, scene, seats) {
  return h(
    "ul",
    {
      class: classes("perches ledgers", { roomy }),
      style: pixels({ "padding-inline": flank, "--morsel": morsel }),
    },
    seats.map((info, seat) => ledger(scene, info, seat)),
  );
}

/** @param {PuzzleScene} scene @param {SeatView} info @param {number} seat */
function ledger({ piles, fat, points, picks, farmer, slaughtered, winners }, info, seat) {
  const [pile, pick, name] = [piles[seat] ?? [], picks?.[seat], nameOf(info)];
  const [forfeit, won] = [slaughtered === seat, winners.includes(seat)];
  const columns = FEEDS.map((feed) => {
    const count = pile.filter((card) => card === feed).length;
    return h("span", { class: classes("", { none: !count }) }, art(feed), h("b", { key: count }, count));
  });
  return h(
    "li",
    {
      class: classes(`perch bird-${seat}`, {
        mine: info.mine,
        danger: inDanger(fat).includes(seat),
        forfeit,
        won,
      }),
    },
    h(
      "span",
      { class: "flags" },
      info.mine && h("small", {}, t("lesson.you")),
      pick !== undefined && h("b", { class: "number", "aria-hidden": true }, pick ?? "?"),
      won && art("crown", t("turkey.practice.winner")),
      forfeit && art("slaughter", t("turkey.slaughtered")),
    ),
    h(
      "span",
      { class: "who" },
      faceOf(info),
      h("b", { class: "name" }, name),
      farmer === seat && art("farmer", t("turkey.holds_farmer")),
    ),
    h("span", { class: "counts", role: "img", "aria-label": cardsName(pile) }, columns),
    fatTokens(fat[seat]),
    h(
      "span",
      { class: "weighs", role: "img", "aria-label": t("turkey.weight", { n: pile.length }) },
      art("weight"),
      pile.length,
    ),
    h("b", { class: "points" }, t("results.points", { count: points[seat] })),
    pick !== undefined &&
      h("span", { class: "unseen" }, t(pick ? "turkey.went" : "turkey.went_without", { name, coop: pick })),
  );
}
