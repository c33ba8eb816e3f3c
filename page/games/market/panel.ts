// A player's side of the market. Alone they have the stall above their hand; several sit round one basket.

import type { Child } from "../../lib/dom";
import { h, part } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { pressShortcut } from "../../lib/input";
import { measured } from "../../lib/measure";
import { secondsLeft } from "../../table/clocks";
import { calls, doneButton, hand, heldCard, passButton, pickers } from "./controls";
import { cardOf, chosenPlace, playable } from "./panel-state";
import { placeOf, stallShare } from "./places";
import type { OwnView, Play } from "./protocol";
import { shopper } from "./shoppers";
import { counter } from "./stall";
import type { Company, Dispatch, State } from "./state";
import { situationOf } from "./state";
import { panelLine } from "./status";
import { lastSeconds, pipsLeft, timer } from "./timer";

export function ownPanel(state: State, { view, own: [own] }: Play, company: Company, dispatch: Dispatch) {
  const { task, capacity } = state.panels[own.seat];
  const mine = controlsOf(state, company, own, dispatch);
  const row = company.seats.map((_, seat) => shopper(state, view.stall, company, seat, mine.viewer));
  const side = h(
    "div",
    { class: `side alone doing-${task}`, style: { "--stall": stallShare(capacity) } },
    h("div", { class: "awning" }, mine.calls || (!mine.pickers && h("div", { class: "shoppers" }, row))),
    counter(state, view, company, { pickers: mine.pickers, beside: [mine.timer, mine.button] }),
    mine.hand,
  );
  return panel(own.seat, side);
}

export function sharedTable(state: State, { view, own: owns }: Play, company: Company, dispatch: Dispatch) {
  const seats = [...company.seats.keys()];
  const controls = owns.map((own) => controlsOf(state, company, own, dispatch));
  const places = owns.map((own, index) => {
    const [{ viewer, ...mine }, { task }] = [controls[index], state.panels[own.seat]];
    const rivals = () =>
      seats.map((seat) => seat !== own.seat && shopper(state, view.stall, company, seat, viewer));
    const strip = h(
      "div",
      { class: "strip" },
      shopper(state, view.stall, company, own.seat),
      mine.calls ||
        (viewer.giving
          ? h("div", { class: "shoppers" }, h("p", { class: "prompt" }, t("market.give_to")), rivals())
          : h("p", { class: "prompt" }, panelLine(state, company, own))),
      h("div", { class: "beside" }, !viewer.giving && mine.button, mine.timer),
    );
    return h(
      "div",
      { class: `place place-${index}`, key: own.seat, created: measured("place") },
      panel(own.seat, h("div", { class: `side sharing doing-${task}` }, strip, mine.hand)),
    );
  });
  const elsewhere = seats
    .filter((seat) => !owns.some((own) => own.seat === seat))
    .map((seat) => shopper(state, view.stall, company, seat));
  const middle = counter(state, view, company, {
    pickers: controls.find((each) => each.pickers)?.pickers,
    beside: h("div", { class: "elsewhere" }, elsewhere),
    wideFrom: 1,
  });
  return [h("div", { class: "middle" }, middle), places];
}

function panel(seat: number, side: Child) {
  const props = { key: seat, created: measured("box", 5 / 4), onkeydown: pressShortcut };
  return h("div", { class: `panel panel-${seat}`, ...props }, side);
}

/** All that one player can touch. */
function controlsOf(state: State, company: Company, own: OwnView, dispatch: Dispatch) {
  const { seat } = own;
  const [mine, situation] = [state.panels[seat], situationOf(state, company, own)];
  const { task, places, made, reaching, mistake } = mine;
  const young = company.seats[seat].young && task === own.task;
  const pointed = state.pointed ?? (young ? own.suggestion : null) ?? null;
  const [chosen, pointedPlace] = [chosenPlace(mine, own), placeOf(places, cardOf(pointed))];
  const pointedFace = pointed?.type === "give" && (young || chosen === pointedPlace) ? pointed.to : null;
  const pointedBasket = pointed?.type === "clear" ? pointed.basket : null;
  const gone = made?.turn === own.turn ? placeOf(places, cardOf(made.move)) : -1;
  const given = state.gift?.to === seat ? placeOf(places, state.gift.card ?? undefined) : -1;
  const cards = places.map((card, place) => {
    if (!card || place === gone) return null;
    const [usable, wrong] = [
      playable(mine, situation, card),
      mistake?.place === place ? mistake.reason : null,
    ];
    const marks = {
      playable: usable,
      dimmed: !usable && !wrong && (task === "open" || task === "race"),
      given: place === given,
      reaching: reaching?.place === place && reaching.race === situation.race,
      selected: chosen === place,
      pointed: pointedFace === null && pointedPlace === place,
    };
    return part(heldCard, seat, place, card, marks, wrong, dispatch);
  });
  const [limit, { now }] = [task && state.limits[seat], state];
  return {
    viewer: { seat, giving: task === "give", pointed: pointedFace, dispatch },
    hand: part(hand, seat, cards, mine.capacity, mine.box, dispatch),
    timer: part(
      timer,
      pipsLeft(limit, now),
      lastSeconds(limit, now),
      secondsLeft(state.unlockedAt[seat], now),
    ),
    calls: task === "race" && mine.selected !== null && part(calls, seat, dispatch),
    pickers: task === "clear" && part(pickers, seat, mine.clearance, pointedBasket, dispatch),
    button:
      task === "clear"
        ? part(doneButton, seat, mine.clearance, pointedBasket, dispatch)
        : part(passButton, seat, task === "race", pointed?.type === "pass", dispatch),
  };
}
