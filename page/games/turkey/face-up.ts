// A position in a replay, with every pile shown.

import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { nameOf } from "../../lib/people";
import type { SeatView } from "../../lib/protocol";
import { art } from "../../lib/widgets";
import { bird } from "./bird";
import {
  cardsName,
  coopHouse,
  coopName,
  fatTokens,
  feedName,
  feedStacks,
  isNearlyInspected,
  orderTag,
  token,
} from "./pieces";
import type { Frame } from "./protocol";

export function faceUp({ view: farm, events, cards, scores }: Frame, seats: SeatView[]) {
  const picks = events.flatMap((event) => (event.type === "revealed" ? [event.picks] : []))[0] ?? farm.picks;
  const coops = farm.coops.map((held, index) => {
    const nearlyInspected = isNearlyInspected(held, farm.options);
    return h(
      "div",
      { class: "coop stacked", role: "img", "aria-label": coopName(index + 1, held, nearlyInspected) },
      coopHouse(index + 1, held, nearlyInspected),
    );
  });
  const rows = seats.map((info, seat) =>
    h(
      "li",
      { class: `colour-${info.colour}` },
      h(
        "span",
        { class: "figure", "aria-hidden": true },
        bird(info.colour, { fat: farm.fat[seat], mood: "calm", hat: farm.farmer === seat, badge: info }),
      ),
      h(
        "p",
        {},
        h("b", { class: "name" }, nameOf(info)),
        orderTag(farm.farmer, seat, seats.length),
        fatTokens(farm.fat[seat]),
        h(
          "b",
          { class: "score" },
          farm.result?.slaughtered === seat && art("slaughter", t("turkey.slaughtered")),
          t("results.points", { count: scores[seat] }),
        ),
      ),
      h(
        "p",
        {},
        h(
          "span",
          { class: "stacks", role: "img", "aria-label": cardsName(cards[seat]) },
          feedStacks(cards[seat]),
        ),
        (picks || farm.picked[seat]) && token(info.colour, picks?.[seat]),
      ),
    ),
  );
  const facts = [
    t("turkey.round", { n: farm.round }),
    t("turkey.cards_left", { count: farm.cards_left }),
    farm.diet && t("turkey.diet_is", { feed: feedName(farm.diet) }),
  ];
  return h(
    "div",
    { class: "face-up" },
    h("div", { class: "coops" }, coops),
    h("p", { class: "note" }, facts.filter(Boolean).join(" · ")),
    h("ul", {}, rows),
  );
}
