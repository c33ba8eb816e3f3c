// The turkeys' names along the fence, each with its place in the order of ties and its count of fat tokens.

import { classes, h, part } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { absenceOf, faceOf, nameOf, weakSignal } from "../../lib/people";
import type { SeatView } from "../../lib/protocol";
import { leaders } from "../../table/leaders";
import type { Layout } from "./layout";
import { pixels } from "./layout";
import { cardsName, fatTokens, morsels, orderTag } from "./pieces";
import type { Scene } from "./scene";
import type { Company } from "./state";

export type Extras = { openPiles: boolean; secondsLeft: Array<number | null> };

export function perches(
  { flank, roomy, morsel, pile }: Layout,
  scene: Scene,
  { seats, weak }: Company,
  extras: Extras,
) {
  const items = seats.map((info, seat) =>
    part(perch, info, seat, {
      fat: scene.fat[seat],
      danger: leaders(scene.fat).includes(seat),
      order: [scene.farmer, seat, seats.length, scene.nearest],
      picked: scene.picked[seat],
      weak: Boolean(weak[seat]),
      seconds: extras.secondsLeft[seat] ?? null,
      pile: extras.openPiles ? scene.piles[seat] : null,
    }),
  );
  return h(
    "ul",
    {
      class: classes("perches", { roomy }),
      style: pixels({ "padding-inline": flank, "--morsel": morsel, "--pile": pile }),
    },
    items,
  );
}

function perch(
  info: SeatView,
  seat: number,
  {
    fat,
    danger,
    order,
    picked,
    weak,
    seconds,
    pile,
  }: {
    fat: number;
    danger: boolean;
    order: Parameters<typeof orderTag>;
    picked: boolean;
    weak: boolean;
    seconds: number | null;
    pile: string[] | null;
  },
) {
  const unseen = [picked && t("turkey.has_picked"), danger && t("turkey.in_danger")];
  const flag = absenceOf(info) || (seconds !== null && t("app.seconds", { n: seconds }));
  return h(
    "li",
    { class: classes(`perch perch-${seat} colour-${info.colour}`, { mine: info.mine, danger }) },
    orderTag(...order),
    h("b", { class: "name" }, nameOf(info)),
    faceOf(info),
    fatTokens(fat),
    (flag || weak) && h("span", { class: "flags" }, weak && weakSignal(), flag && h("small", {}, flag)),
    pile && h("span", { class: "open-pile", role: "img", "aria-label": cardsName(pile) }, morsels(pile)),
    h("span", { class: "unseen" }, unseen.filter(Boolean).join(" ")),
  );
}
