// The seats: who each is, how they stand, and what they are saying.

import { classes, h, part } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { onPress } from "../../lib/input";
import { absenceOf, faceOf, nameOf, weakSignal } from "../../lib/people";
import type { SeatView } from "../../lib/protocol";
import { art } from "../../lib/widgets";
import type { Said } from "../../table/chatter/speech";
import { speech } from "../../table/chatter/speech";
import { leaders } from "../../table/leaders";
import type { Stall } from "./protocol";
import { justNow } from "./reactions";
import { delayOf } from "./settings";
import type { Company, Dispatch, State } from "./state";
import { lastSeconds } from "./timer";
import { tripOf } from "./trip";

const HEAP_WIDTH = 6;

export type Viewer = { seat: number; giving: boolean; pointed: number | null; dispatch: Dispatch };

function conditionOf({ unlockedAt, now }: State, stall: Stall, seat: number) {
  if (stall.result) return "";
  if (unlockedAt[seat] > now) return "locked";
  if (stall.owes_checkout[seat]) return "paying";
  if (stall.passed[seat]) return "passed";
  return stall.supplier === seat ? "supplier" : "";
}

function factsOf(
  state: State,
  stall: Stall,
  { seats, details, weak, said }: Company,
  seat: number,
  viewer?: Viewer,
) {
  const [condition, latest, saying] = [conditionOf(state, stall, seat), justNow(state), said[seat]];
  const takes = Boolean(viewer?.giving) && seat !== viewer?.seat;
  return {
    bought: stall.bought[seat],
    score: stall.scores[seat],
    gained: latest?.type === "purchased" && latest.seat === seat ? latest.card.length : 0,
    cards: stall.hand_sizes[seat],
    leading: leaders(stall.scores).includes(seat),
    condition,
    left: condition === "paying" ? lastSeconds(state.limits[seat], state.now) : null,
    absence: absenceOf(seats[seat]),
    delay: delayOf(details?.delays_ms[seat] ?? 0),
    weak: Boolean(weak[seat]),
    // Whoever is choosing a face must see it.
    sticker: saying && "sticker" in saying && !takes ? saying : null,
    carrying: tripOf(state)?.seat === seat,
    mine: seat === viewer?.seat,
    takes,
    pointed: takes && viewer?.pointed === seat,
  };
}

/** With a `viewer` it is a button, which takes their gift. */
export function shopper(state: State, stall: Stall, company: Company, seat: number, viewer?: Viewer) {
  const facts = factsOf(state, stall, company, seat, viewer);
  return part(badge, company.seats[seat], seat, facts, viewer?.seat, viewer?.dispatch);
}

function takingAGift(giver: number, seat: number, takes: boolean, dispatch?: Dispatch) {
  return {
    "aria-disabled": !takes,
    "aria-keyshortcuts": seat + 1,
    ...onPress(() => takes && dispatch?.({ type: "give", seat: giver, to: seat })),
  };
}

/** Someone to give to, on the giver's own side of a shared device. */
export function neighbour(info: SeatView, seat: number, viewer: Viewer) {
  const props = {
    class: classes("neighbour takes", { pointed: viewer.pointed === seat }),
    "aria-label": `${t("market.give_to")} ${nameOf(info)}`,
    "data-seat": seat,
    ...takingAGift(viewer.seat, seat, true, viewer.dispatch),
  };
  return h("button", props, faceOf(info), h("b", { class: "name" }, nameOf(info)));
}

function badge(
  info: SeatView,
  seat: number,
  facts: ReturnType<typeof factsOf>,
  giver: number | undefined,
  dispatch: Dispatch | undefined,
) {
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
  const note = gained ? t("market.gained", { count: gained }) : (left ?? (doing || delay || absence));
  return h(
    giver === undefined ? "div" : "button",
    {
      class: classes(`shopper seat-${seat} ${condition}`, {
        mine,
        takes,
        pointed,
        gained,
        carrying: facts.carrying,
      }),
      style: { "--seat": seat },
      "aria-label": label.filter(Boolean).join(" "),
      "data-seat": seat,
      ...(giver === undefined ? { role: "img" } : takingAGift(giver, seat, takes, dispatch)),
    },
    h(
      "span",
      { class: "portrait" },
      facts.sticker && speech(facts.sticker),
      faceOf(info),
      leading && art("crown"),
      weak && weakSignal(),
    ),
    part(heap, facts.bought, score),
    h(
      "span",
      { class: "name-board" },
      h("b", { class: "name" }, nameOf(info)),
      h("span", { class: "holding" }, art("back"), cards),
    ),
    note !== "" && h("small", { class: "state" }, note),
  );
}

/** The line, if any, that a seat is saying. */
export function lineOf(said: Said | null | undefined) {
  return said && "line" in said ? said : null;
}

/** One place for the lines of seats that have no room for their own: the newest shows. */
export function latestLine({ seats, said }: Company) {
  const keys = seats.map((_, seat) => lineOf(said[seat])?.key ?? -Infinity);
  const seat = keys.indexOf(Math.max(...keys));
  const line = lineOf(said[seat]);
  return line && h("div", { class: "remark" }, faceOf(seats[seat]), speech(line));
}

/** Everything that a seat has bought, piled up in its crate. */
function heap(cards: string[][], score: number) {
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
  const style = { "--rows": Math.ceil(bought.length / HEAP_WIDTH) || 1 };
  return h("span", { class: "heap", style }, pieces, h("b", { class: "score" }, score));
}
