// Along the fence, all that there is to know of each turkey: its pile, weight, fat tokens and points.

import { classes, h } from "../../../lib/dom";
import { t } from "../../../lib/i18n";
import { faceOf, nameOf } from "../../../lib/people";
import type { SeatView } from "../../../lib/protocol";
import { art } from "../../../lib/widgets";
import { leaders } from "../../../table/leaders";
import type { Layout } from "../layout";
import { pixels } from "../layout";
import { cardsName, fatTokens, orderTag } from "../pieces";
import { FEEDS } from "../protocol";
import type { PuzzleScene } from "./beats";

export function ledgers({ flank, roomy, morsel }: Layout, scene: PuzzleScene, seats: SeatView[]) {
  return h(
    "ul",
    {
      class: classes("perches ledgers", { roomy }),
      style: pixels({ "padding-inline": flank, "--morsel": morsel }),
    },
    seats.map((info, seat) => ledger(scene, info, seat)),
  );
}

function ledger(
  { piles, fat, points, picks, farmer, nearest, slaughtered, winners }: PuzzleScene,
  info: SeatView,
  seat: number,
) {
  const [pile, pick, name] = [piles[seat] ?? [], picks?.[seat], nameOf(info)];
  const [forfeit, won] = [slaughtered === seat, winners.includes(seat)];
  const columns = FEEDS.map((feed) => {
    const count = pile.filter((card) => card === feed).length;
    return h("span", { class: classes("", { none: !count }) }, art(feed), h("b", { key: count }, count));
  });
  return h(
    "li",
    {
      class: classes(`perch perch-${seat} colour-${info.colour}`, {
        mine: info.mine,
        danger: leaders(fat).includes(seat),
        forfeit,
        won,
      }),
    },
    orderTag(farmer, seat, fat.length, nearest),
    h(
      "span",
      { class: "flags" },
      info.mine && h("small", {}, t("lesson.you")),
      won && art("crown", t("turkey.practice.winner")),
      forfeit && art("slaughter", t("turkey.slaughtered")),
    ),
    h("span", { class: "who" }, faceOf(info), h("b", { class: "name" }, name)),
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
