// One player's side of the market. A phone has one panel; a shared tablet has one facing each player.

/** @import { Company, Dispatch, State } from "./state.js" */
/** @import { OwnView, Play } from "./types" */
import { secondsLeft } from "../../lib/clocks.js";
import { classes, h, part } from "../../lib/dom.js";
import { pressShortcut } from "../../lib/input.js";
import { measured } from "../../lib/measure.js";
import { calls, clearance, hand, heldCard, passButton, timer } from "./controls.js";
import { cardOf, chosenPlace, playable } from "./panel-state.js";
import { placeOf } from "./places.js";
import { counter, lastSeconds, shoppers } from "./stall.js";
import { situationOf } from "./state.js";
import { panelLine } from "./status.js";

/** @param {State} state @param {Play} play @param {Company} company @param {OwnView} own @param {Dispatch} dispatch */
export function panel(state, play, company, own, dispatch) {
  const { seat } = own;
  const [mine, situation] = [state.panels[seat], situationOf(state, company, own)];
  const { task, places, made, reaching, mistake } = mine;
  const young = company.seats[seat].young && task === own.task;
  const pointed = state.pointed ?? (young ? own.suggestion : null) ?? null;
  const [chosen, pointedPlace] = [chosenPlace(mine, own), placeOf(places, cardOf(pointed))];
  const pointedFace = pointed?.type === "give" && (young || chosen === pointedPlace) ? pointed.to : null;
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
  const limit = task && state.limits[seat];
  const beside = [
    part(passButton, seat, task === "race", pointed?.type === "pass", dispatch),
    part(timer, limit, lastSeconds(limit, state.now), secondsLeft(state.unlockedAt[seat], state.now)),
  ];
  const shared = play.own.length > 1;
  const side = h(
    "div",
    { class: classes(`side doing-${task}`, { "own-status": shared }) },
    shared && h("p", { class: "status" }, panelLine(state, company, own)),
    shoppers(
      state,
      play.view.stall,
      company,
      { seat, giving: task === "give", pointed: pointedFace },
      dispatch,
    ),
    counter(state, play.view, company, beside),
    task === "race" && mine.selected !== null && part(calls, seat, dispatch),
    task === "clear" &&
      part(clearance, seat, mine.clearance, pointed?.type === "clear" ? pointed.basket : null, dispatch),
    part(hand, seat, cards, mine.capacity, mine.box, dispatch),
  );
  return h(
    "div",
    { class: `panel panel-${seat}`, created: measured("box", 9 / 5), onkeydown: pressShortcut },
    side,
  );
}
