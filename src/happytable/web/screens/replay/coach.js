// The coach's part of a replay: the chart of chances, and what each player could have done better.

/** @import { Game } from "../../games/index.js" */
/** @import { Review, SeatView } from "../../net/protocol" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { nameOf } from "../../lib/people.js";
import { choice, wayButton } from "../../lib/widgets.js";

const [WIDTH, HEIGHT] = [320, 130];

/** @param {number} chance */
function percent(chance) {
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

/**
 * @param {Review} review @param {SeatView[]} seats @param {Game} game @param {number} seat
 * @param {(seat: number) => void} choose @param {(frame: number) => void} goTo
 */
export function verdicts(review, seats, game, seat, choose, goTo) {
  const mistakes = review.costliest[seat].map(({ number, move, better, chance, cost }) =>
    wayButton(
      t("coach.played", { n: number, move: game.describe(move, seats) }),
      t("coach.better", {
        move: better && game.describe(better, seats),
        from: percent(chance),
        to: percent(chance + cost),
      }),
      () => goTo(number),
    ),
  );
  const names = seats.map((info, index) => /** @type {[number, string]} */ ([index, nameOf(info)]));
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("coach.costliest")),
    choice(t("coach.player"), names, seat, choose),
    mistakes.length ? h("div", { class: "stack" }, mistakes) : h("p", {}, t("coach.flawless")),
    h("p", { class: "note" }, t("coach.method")),
    review.network === "house" && h("p", { class: "note" }, t("house.coach")),
    game.review?.(review, seats, seat, goTo),
  );
}
