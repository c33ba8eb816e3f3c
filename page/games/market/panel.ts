// A player's side of the market. Alone they have the stall above their hand; several sit round one basket.

import type { Child } from "../../lib/dom";
import { classes, h, part } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { pressShortcut } from "../../lib/input";
import { measured } from "../../lib/measure";
import { art } from "../../lib/widgets";
import { secondsLeft } from "../../table/clocks";
import { type Calling, foodPlaces, nextToFlip, pickers, pushButton } from "./basket-controls";
import { latestCall } from "./call";
import { hand, heldCard, passButton } from "./controls";
import { cardOf, chosenPlace, playable } from "./panel-state";
import { placeOf, SPARE, stallShare } from "./places";
import type { OwnView, Play } from "./protocol";
import { neighbour, shopper } from "./shoppers";
import { counter } from "./stall";
import type { Company, Dispatch, State } from "./state";
import { situationOf } from "./state";
import { panelLine } from "./status";
import { lastSeconds, pipsLeft, timer } from "./timer";
import { tripOf } from "./trip";
import { marginOf } from "./words";

/** Clockwise, from the one on this seat's left. */
function rivalsOf(seat: number, { seats }: Company) {
  return seats.slice(1).map((_, step) => (seat + step + 1) % seats.length);
}

/** The others stand on both sides of the basket, as they would round a table. */
export function ownPanel(state: State, { view, own: [own] }: Play, company: Company, dispatch: Dispatch) {
  const { capacity, places } = state.panels[own.seat];
  const mine = controlsOf(state, company, own, dispatch);
  const badge = (seat: number) => shopper(state, view.stall, company, seat, mine.viewer);
  const left = rivalsOf(own.seat, company).map(badge);
  const right = left.splice(Math.ceil(left.length / 2));
  const stall = counter(state, view, company, {
    pickers: mine.pickers,
    push: mine.push,
    inSpot: [
      own.by_hand && part(foodPlaces, view.stall.basket, mine.calling, false, dispatch),
      tripOf(state) && mine.late,
    ],
    beside: [
      mine.timer,
      h("div", { class: "wing left" }, badge(own.seat), left),
      h("div", { class: "wing right" }, right, mine.pass),
    ],
  });
  const style = {
    "--stall": stallShare(capacity || places.length + SPARE.alone.whenLaid, Boolean(own.by_hand)),
  };
  return panel(
    own.seat,
    h("div", { class: `side alone ${mine.doing}`, style }, stall, mine.hand, mine.pushButton),
  );
}

export function sharedTable(state: State, { view, own: owns }: Play, company: Company, dispatch: Dispatch) {
  const controls = owns.map((own) => controlsOf(state, company, own, dispatch));
  const call = latestCall(state, company.seats);
  const places = owns.map(({ seat }, index) => {
    const [{ viewer, ...mine }, { mistake, task }] = [controls[index], state.panels[seat]];
    const neighbours = () =>
      rivalsOf(seat, company).map((rival) => neighbour(company.seats[rival], rival, viewer));
    const prompt = () => h("p", { class: "prompt" }, panelLine(state, company, owns[index]));
    const asked = mistake || (task && task !== "race");
    const strip = h(
      "div",
      { class: "strip" },
      shopper(state, view.stall, company, seat),
      viewer.giving
        ? h("div", { class: "neighbours" }, h("p", { class: "prompt" }, t("market.give_to")), neighbours())
        : mine.late || (!asked && call) || prompt(),
      h("div", { class: "beside" }, mine.pass, mine.timer),
    );
    return h(
      "div",
      {
        class: classes(`place place-${index}`, { "in-front": viewer.giving && tripOf(state)?.seat !== seat }),
        key: seat,
        "data-seat": seat,
        created: measured("place"),
      },
      panel(seat, h("div", { class: `side sharing ${mine.doing}` }, strip, mine.hand, mine.pushButton)),
    );
  });
  const elsewhere = [...company.seats.keys()]
    .filter((seat) => !owns.some((own) => own.seat === seat))
    .map((seat) => shopper(state, view.stall, company, seat));
  const caller = controls.find(({ calling }) => calling.seat === state.chooser)?.calling.seat ?? null;
  const wrong = controls.find(({ calling }) => calling.wrong)?.calling.wrong;
  const middle = counter(state, view, company, {
    pickers: controls.find((each) => each.pickers)?.pickers,
    push: controls.find((each) => each.push)?.push,
    inSpot:
      owns.some((own) => own.by_hand) &&
      part(foodPlaces, view.stall.basket, { seat: caller, wrong }, true, dispatch),
    beside: h("div", { class: "elsewhere" }, elsewhere),
  });
  return [h("div", { class: classes("middle", { away: tripOf(state) }) }, middle), places];
}

function panel(seat: number, side: Child) {
  const props = { key: seat, created: measured("box", 5 / 4), onkeydown: pressShortcut };
  return h("div", { class: `panel panel-${seat}`, ...props }, side);
}

function lateHand(margin: number | null) {
  return h("div", { class: "late", "data-floats": true }, art("glove"), h("b", {}, marginOf("lost", margin)));
}

/** All that one player can touch. */
function controlsOf(state: State, company: Company, own: OwnView, dispatch: Dispatch) {
  const { seat } = own;
  const [mine, situation] = [state.panels[seat], situationOf(state, company, own)];
  const { task, places, made, reaching, mistake, clearance } = mine;
  const waiting = task === "race" && !situation.landed;
  const young = company.seats[seat].young && task === own.task;
  // The hand points only at what can be touched now.
  const pointed = (task && !waiting && (state.pointed ?? (young && own.suggestion))) || null;
  const [chosen, pointedPlace] = [chosenPlace(mine, own), placeOf(places, cardOf(pointed))];
  const pointedFace = pointed?.type === "give" && (young || chosen === pointedPlace) ? pointed.to : null;
  const pointedFood = pointed?.type === "call" && chosen === pointedPlace ? pointed.food : undefined;
  const pointedBasket = pointed?.type === "clear" ? pointed.basket : null;
  const gone = made?.turn === own.turn ? placeOf(places, cardOf(made.move)) : -1;
  const given = state.gift?.to === seat ? placeOf(places, state.gift.card ?? undefined) : -1;
  const slides = task === "give" ? "seat" : task === "race" && own.by_hand ? "food" : null;
  const cards = places.map((card, place) => {
    if (!card || place === gone) return null;
    const [usable, wrong] = [
      playable(mine, situation, card),
      mistake?.place === place ? mistake.reason : null,
    ];
    const marks = {
      playable: usable,
      dimmed: !usable && !wrong && (task === "open" || (task === "race" && situation.locked)),
      given: place === given,
      reaching: reaching?.place === place && reaching.race === situation.race,
      selected: chosen === place,
      pointed: pointedFace === null && !pointedFood && pointedPlace === place,
    };
    return part(heldCard, seat, place, card, marks, wrong, usable ? slides : null, dispatch);
  });
  const calling: Calling = {
    seat: task === "race" && chosen >= 0 ? seat : null,
    pointed: pointedFood,
    ...(mistake?.reason.code === "wrong_call" && {
      wrong: mistake.food,
      right: String(mistake.reason.params.ingredient),
    }),
  };
  const pointedPush = pointed?.type === "push" || (pointedBasket && !nextToFlip(clearance, pointedBasket));
  const [limit, { now }] = [task && task !== "push" ? state.limits[seat] : null, state];
  return {
    doing: `doing-${waiting ? "landing" : task}`,
    viewer: { seat, giving: task === "give", pointed: pointedFace, dispatch },
    calling,
    // It shows at once, and the table then says by how much.
    late:
      (mine.late ||
        (reaching && reaching.place !== null && reaching.race !== situation.race && !situation.supplier)) &&
      lateHand(mine.late?.margin ?? null),
    hand: part(hand, seat, cards, mine.capacity, mine.box, dispatch),
    timer: part(
      timer,
      pipsLeft(limit, now),
      lastSeconds(limit, now),
      secondsLeft(state.unlockedAt[seat], now),
    ),
    pickers: task === "clear" && part(pickers, seat, clearance, pointedBasket, dispatch),
    push: task === "push" ? () => dispatch({ type: "push", seat }) : undefined,
    pass: part(passButton, seat, task === "race" && !waiting, pointed?.type === "pass", dispatch),
    pushButton: part(
      pushButton,
      seat,
      task === "push" || clearance.length > 0,
      Boolean(pointedPush),
      dispatch,
    ),
  };
}
