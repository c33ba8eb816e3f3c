// The turkeys' names along the fence, each with its count of fat tokens.

/** @import { SeatView } from "../../net/protocol" */
/** @import { Layout } from "./layout.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Company } from "./state.js" */
import { classes, h, part } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { absenceOf, faceOf, nameOf, weakSignal } from "../../lib/people.js";
import { art } from "../../lib/widgets.js";
import { pixels } from "./layout.js";
import { cardsName, fatTokens, tally } from "./pieces.js";
import { inDanger } from "./scene.js";

/** @typedef {{ openPiles: boolean, secondsLeft: Array<number | null> }} Extras */

/** @param {Layout} layout @param {Scene} scene @param {Company} company @param {Extras} extras */
export function perches({ flank, roomy, morsel, pile }, scene, { seats, weak }, extras) {
  const items = seats.map((info, seat) =>
    part(perch, info, seat, {
      fat: scene.fat[seat],
      danger: inDanger(scene.fat).includes(seat),
      farmer: scene.farmer === seat,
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

/**
 * @param {SeatView} info @param {number} seat
 * @param {{ fat: number, danger: boolean, farmer: boolean, picked: boolean, weak: boolean, seconds: number | null, pile: string[] | null }} facts
 */
function perch(info, seat, { fat, danger, farmer, picked, weak, seconds, pile }) {
  const unseen = [
    farmer && t("turkey.holds_farmer"),
    picked && t("turkey.has_picked"),
    danger && t("turkey.in_danger"),
  ];
  const flag = absenceOf(info) || (seconds !== null && t("app.seconds", { n: seconds }));
  return h(
    "li",
    { class: classes(`perch bird-${seat}`, { mine: info.mine, danger }) },
    h("b", { class: "name" }, nameOf(info)),
    faceOf(info),
    fatTokens(fat),
    (flag || weak) && h("span", { class: "flags" }, weak && weakSignal(), flag && h("small", {}, flag)),
    pile &&
      h(
        "span",
        { class: "open-pile", role: "img", "aria-label": cardsName(pile) },
        tally(pile).map(([feed, count]) => h("span", {}, art(feed), count > 1 && h("b", {}, count))),
      ),
    h("span", { class: "unseen" }, unseen.filter(Boolean).join(" ")),
  );
}
