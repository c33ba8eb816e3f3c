// The coach's chart of each player's chance of winning.

/** @import { Review, SeatView } from "../../net/protocol" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { nameOf } from "../../lib/people.js";

const [WIDTH, HEIGHT] = [320, 130];

/** @param {number} chance */
export function percent(chance) {
  return Math.round(chance * 100);
}

/** @param {Review} review @param {SeatView[]} seats @param {number} at @param {(frame: number) => void} goTo */
export function chart({ chances }, seats, at, goTo) {
  const step = WIDTH / Math.max(chances.length - 1, 1);
  /** @param {number} seat */
  const line = (seat) =>
    chances
      .map((row, index) => `${(index * step).toFixed(1)},${((1 - row[seat]) * HEIGHT).toFixed(1)}`)
      .join(" ");
  /** @param {PointerEvent} event @param {Element} element */
  const scrub = (event, element) => {
    const { x, width } = element.getBoundingClientRect();
    if (event.buttons) goTo(Math.round(((event.clientX - x) / width) * (chances.length - 1)));
  };
  const picture = h(
    "svg",
    {
      class: "chart",
      viewBox: `0 -3 ${WIDTH} ${HEIGHT + 6}`,
      role: "img",
      "aria-label": t("coach.chart"),
      onpointerdown: scrub,
      onpointermove: scrub,
    },
    h("path", {
      class: "grid",
      d: [0, 0.25, 0.5, 0.75, 1].map((level) => `M0 ${level * HEIGHT}H${WIDTH}`).join(""),
    }),
    seats.map((_, seat) => h("polyline", { class: `line-${seat}`, points: line(seat) })),
    h("path", { class: "cursor", d: `M${at * step} 0V${HEIGHT}` }),
  );
  const key = seats.map((info, seat) =>
    h(
      "li",
      {},
      h(
        "svg",
        { viewBox: "0 0 24 4", "aria-hidden": true },
        h("polyline", { class: `line-${seat}`, points: "0,2 24,2" }),
      ),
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
