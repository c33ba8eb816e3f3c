// The coach's part of a replay: the chart of chances, and what each player could have done better.

/** @import { GameKit } from "../games/registry.js" */
/** @import { Racer, Review, SeatInfo } from "../net/protocol" */
import { h } from "../kit/dom.js";
import { list, seconds, t } from "../kit/i18n.js";
import { nameOf } from "../kit/people.js";
import { choice } from "../kit/widgets.js";

const [WIDTH, HEIGHT] = [320, 130];

/** @param {Review} review @param {SeatInfo[]} seats @param {number} at @param {(frame: number) => void} goTo */
export function chart({ chances }, seats, at, goTo) {
  const step = WIDTH / Math.max(chances.length - 1, 1);
  /** @param {number} seat */
  const line = (seat) =>
    chances
      .map((row, index) => `${(index * step).toFixed(1)},${((1 - row[seat]) * HEIGHT).toFixed(1)}`)
      .join(" ");
  /** @param {PointerEvent} event */
  const scrub = (event) => {
    const { x, width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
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
    h("text", { x: 2, y: 11 }, "100%"),
    h("text", { x: 2, y: HEIGHT / 2 - 3 }, "50%"),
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
      `${nameOf(info)} ${Math.round(chances[at][seat] * 100)}%`,
    ),
  );
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("coach.chart")),
    picture,
    h("ul", { class: "key" }, key),
  );
}

/**
 * @param {Review} review @param {SeatInfo[]} seats @param {GameKit} kit @param {number} seat
 * @param {(seat: number) => void} choose @param {(frame: number) => void} goTo
 */
export function verdicts(review, seats, kit, seat, choose, goTo) {
  /** @param {number} frame @param {string} title @param {string} note */
  const moment = (frame, title, note) =>
    h(
      "button",
      { class: "way", onclick: () => goTo(frame) },
      h("span", {}, h("b", {}, title), h("small", {}, note)),
    );
  const mistakes = review.costliest[seat].map(({ number, move, better, cost }) =>
    moment(
      number - 1,
      t("coach.played", { n: number, move: kit.describe(move, seats) }),
      t("coach.better", { move: better && kit.describe(better, seats), n: Math.round(cost * 100) }),
    ),
  );
  const names = seats.map((info, index) => /** @type {[number, string]} */ ([index, nameOf(info)]));
  const racer = review.racers?.[seat];
  /** @param {string[]} card */
  const named = (card) => card.map((name) => t(`ingredient.${name}`)).join("+");
  const slips = racer && [
    ...racer.wrong_grabs.map(({ after, card, basket }) =>
      moment(after, t("coach.wrong", { card: named(card) }), t("coach.basket", { basket: named(basket) })),
    ),
    ...racer.missed_chances.map(({ after, cards, basket, passed }) =>
      moment(
        after,
        t(passed ? "coach.passed" : "coach.missed", { cards: list(cards.map(named)) }),
        t("coach.basket", { basket: named(basket) }),
      ),
    ),
  ];
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("coach.costliest")),
    choice(t("coach.player"), names, seat, choose),
    mistakes.length ? h("div", { class: "stack" }, mistakes) : h("p", {}, t("coach.flawless")),
    h("p", { class: "note" }, t("coach.method")),
    review.racers && racing(review.racers, seats, review.timed),
    slips &&
      slips.length > 0 &&
      h("details", {}, h("summary", {}, t("coach.slips")), h("div", { class: "stack" }, slips)),
  );
}

/** @param {Racer[]} racers @param {SeatInfo[]} seats @param {boolean} timed */
function racing(racers, seats, timed) {
  /** @param {number | null} ms */
  const time = (ms) => (ms === null ? "–" : seconds(ms, 2));
  const rows = racers.map((racer, seat) => {
    const cells = [
      time(racer.median_ms),
      time(racer.best_ms),
      timed ? racer.wrong_grabs.length : "–",
      racer.missed_chances.length,
    ];
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, nameOf(seats[seat])),
      cells.map((cell) => h("td", {}, cell)),
    );
  });
  const heads = ["player", "median", "best", "wrongs", "misses"].map((name) =>
    h("th", { scope: "col" }, t(`coach.${name}`)),
  );
  return h(
    "table",
    {},
    h("caption", {}, t(timed ? "coach.racing" : "coach.untimed")),
    h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, rows),
  );
}
