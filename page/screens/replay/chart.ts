// The coach's chart of each player's chance of winning.

import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { onScrub } from "../../lib/input";
import { nameOf } from "../../lib/people";
import type { Review, SeatView } from "../../lib/protocol";

const [WIDTH, HEIGHT] = [320, 130];

export function percent(chance: number) {
  return Math.round(chance * 100);
}

/** It has an edge, since yellow alone would be lost on the card. */
function stroke({ id, colour }: SeatView, points: string) {
  const lines = [h("polyline", { class: "edge", points }), h("polyline", { points })];
  return h("g", { class: `line-${id} colour-${colour}` }, lines);
}

export function chart({ chances }: Review, seats: SeatView[], at: number, goTo: (frame: number) => void) {
  const step = WIDTH / Math.max(chances.length - 1, 1);
  const line = (seat: number) =>
    chances
      .map((row, index) => `${(index * step).toFixed(1)},${((1 - row[seat]) * HEIGHT).toFixed(1)}`)
      .join(" ");
  const scrub = (event: MouseEvent, element: Element) => {
    const { x, width } = element.getBoundingClientRect();
    goTo(Math.round(((event.clientX - x) / width) * (chances.length - 1)));
  };
  const picture = h(
    "svg",
    {
      class: "chart",
      viewBox: `0 -3 ${WIDTH} ${HEIGHT + 6}`,
      role: "img",
      "aria-label": t("coach.chart"),
      ...onScrub(scrub),
    },
    h("path", {
      class: "grid",
      d: [0, 0.25, 0.5, 0.75, 1].map((level) => `M0 ${level * HEIGHT}H${WIDTH}`).join(""),
    }),
    seats.map((info, seat) => stroke(info, line(seat))),
    h("path", { class: "cursor", d: `M${at * step} 0V${HEIGHT}` }),
  );
  const key = seats.map((info, seat) =>
    h(
      "li",
      {},
      h("svg", { viewBox: "0 0 24 4", "aria-hidden": true }, stroke(info, "0,2 24,2")),
      `${nameOf(info)} ${percent(chances[at][seat])}%`,
    ),
  );
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("coach.chart")),
    h("div", { class: "plot" }, picture, h("small", {}, "100%"), h("small", {}, "50%")),
    h("ul", { class: "key" }, key),
  );
}
