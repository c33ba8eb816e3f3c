// The seats: who each is, how they stand, and what they are saying.

/** @import { Said } from "../../chatter/speech.js" */
/** @import { SeatView } from "../../net/protocol" */
/** @import { Company, Dispatch, State } from "./state.js" */
/** @import { Stall } from "./types" */
import { speech } from "../../chatter/speech.js";
import { classes, h, part } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { onPress } from "../../lib/input.js";
import { absenceOf, faceOf, nameOf, weakSignal } from "../../lib/people.js";
import { art } from "../../lib/widgets.js";
import { justNow, leads } from "./reactions.js";
import { delayOf } from "./settings.js";
import { lastSeconds } from "./timer.js";

const HEAP_WIDTH = 6;

/** @typedef {{ seat: number, giving: boolean, pointed: number | null, dispatch: Dispatch }} Viewer */

/** @param {State} state @param {Stall} stall @param {number} seat */
function conditionOf({ unlockedAt, now }, stall, seat) {
  if (stall.result) return "";
  if (unlockedAt[seat] > now) return "locked";
  if (stall.owes_checkout[seat]) return "paying";
  if (stall.passed[seat]) return "passed";
  return stall.supplier === seat ? "supplier" : "";
}

/** @param {State} state @param {Stall} stall @param {Company} company @param {number} seat @param {Viewer} [viewer] */
function factsOf(state, stall, { seats, details, weak, said }, seat, viewer) {
  const [condition, latest, saying] = [conditionOf(state, stall, seat), justNow(state), said[seat]];
  const takes = Boolean(viewer?.giving) && seat !== viewer?.seat;
  return {
    score: stall.scores[seat],
    gained: latest?.type === "purchased" && latest.seat === seat ? latest.card.length : 0,
    cards: stall.hand_sizes[seat],
    leading: leads(stall.scores, seat),
    condition,
    left: condition === "paying" ? lastSeconds(state.limits[seat], state.now) : null,
    absence: absenceOf(seats[seat]),
    delay: delayOf(details?.delays_ms[seat] ?? 0),
    weak: Boolean(weak[seat]),
    // Whoever is choosing a face must see it.
    sticker: saying && "sticker" in saying && !takes ? saying : null,
    mine: seat === viewer?.seat,
    takes,
    pointed: takes && viewer?.pointed === seat,
  };
}

/**
 * With a `viewer` it is a button, which takes their gift.
 * @param {State} state @param {Stall} stall @param {Company} company @param {number} seat @param {Viewer} [viewer]
 */
export function shopper(state, stall, company, seat, viewer) {
  const facts = factsOf(state, stall, company, seat, viewer);
  return part(badge, company.seats[seat], seat, facts, viewer?.seat, viewer?.dispatch);
}

/**
 * @param {SeatView} info @param {number} seat @param {ReturnType<typeof factsOf>} facts
 * @param {number | undefined} giver @param {Dispatch | undefined} dispatch
 */
function badge(info, seat, facts, giver, dispatch) {
  const { score, gained, cards, leading, condition, left, absence, delay, weak, mine, takes, pointed } =
    facts;
  const doing = condition && t(`market.state.${condition}`);
  const label = [
    takes && t("market.give_to"),
    t("market.shopper", { name: nameOf(info), score, cards }),
    leading && t("market.leading"),
    doing,
    absence,
    delay,
    weak && t("seat.weak_signal"),
  ];
  const behaviour =
    giver === undefined
      ? { role: "img" }
      : {
          "aria-disabled": !takes,
          "aria-keyshortcuts": seat + 1,
          ...onPress(() => takes && dispatch?.({ type: "give", seat: giver, to: seat })),
        };
  const note = gained ? t("market.gained", { count: gained }) : (left ?? (doing || delay || absence));
  return h(
    giver === undefined ? "div" : "button",
    {
      class: classes(`shopper seat-${seat} ${condition}`, { mine, takes, pointed, gained }),
      "aria-label": label.filter(Boolean).join(" "),
      ...behaviour,
    },
    h("b", { class: classes("name", { noted: note !== "" }) }, nameOf(info)),
    h(
      "span",
      { class: "portrait" },
      facts.sticker && speech(facts.sticker),
      faceOf(info),
      leading && art("crown"),
      weak && weakSignal(),
    ),
    h("b", { class: "score" }, art("coin"), score),
    h("span", { class: "holding" }, art("back"), cards),
    note !== "" && h("small", { class: "state" }, note),
  );
}

/** The line, if any, that a seat is saying. @param {Said | null | undefined} said */
export function lineOf(said) {
  return said && "line" in said ? said : null;
}

/** One place for the lines of seats that have no room for their own: the newest shows. @param {Company} company */
export function latestLine({ seats, said }) {
  const keys = seats.map((_, seat) => lineOf(said[seat])?.key ?? -Infinity);
  const seat = keys.indexOf(Math.max(...keys));
  const line = lineOf(said[seat]);
  return line && h("div", { class: "remark" }, faceOf(seats[seat]), speech(line));
}

/** Everything that a seat has bought, piled up in its crate. @param {string[][]} cards */
export function heap(cards) {
  const bought = cards.flat();
  const pieces = bought.map((name, index) => {
    const row = Math.floor(index / HEAP_WIDTH);
    const style = {
      "--across": (index % HEAP_WIDTH) + (row % 2) / 2,
      "--up": row,
      rotate: `${((index * 37) % 50) - 25}deg`,
    };
    return h("i", { class: `art ${name}`, style });
  });
  return h("div", { class: "heap", style: { "--rows": Math.ceil(bought.length / HEAP_WIDTH) || 1 } }, pieces);
}
