// Happy Turkey Day's board: the farm, and under it whatever is private to the player.

/** @import { Scene } from "./scene.js" */
/** @import { Company, Dispatch, State } from "./state.js" */
/** @import { OwnView, View } from "./types" */
import { secondsLeft } from "../../lib/clocks.js";
import { classes, h, part } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { pressShortcut } from "../../lib/input.js";
import { measured } from "../../lib/measure.js";
import { nameOf } from "../../lib/people.js";
import { iconButton } from "../../lib/widgets.js";
import { farmView } from "./farm.js";
import { isShared } from "./scene.js";
import { busy, gathering, sameTurn, whoPlays } from "./state.js";
import { choices, curtain, everyoneLook, pile } from "./tray.js";
import { advise } from "./words.js";

/** @param {State} state @param {Company} company @param {Dispatch} dispatch */
export function view(state, company, dispatch) {
  if (!state.stage.shown) return null;
  const { play, scene } = state.stage.shown;
  const [{ farm }, { seats }] = [play.view, company];
  const { decider, owner, curtained } = whoPlays(state, company);
  const turn = decider && { seat: decider.seat, turn: decider.turn };
  const [shared, picking] = [isShared(play, seats), farm.phase === "pick"];
  const hint = owner && sameTurn(state.hint, turn) ? state.hint?.hint : null;
  const pointed = hint?.move ?? state.pointed;
  const buttons = {
    turn: picking && owner ? turn : undefined,
    chosen: shared || !owner || scene.picks ? undefined : ownPick(state, owner, farm, scene),
    pointed: pointed?.type === "pick" ? pointed.coop : undefined,
  };
  const extras = {
    openPiles: Boolean(farm.options.open_piles),
    secondsLeft: state.limits.map((limit) =>
      limit && !busy(state) ? secondsLeft(limit.ends, state.now) : null,
    ),
  };
  const peek =
    shared &&
    turn &&
    !picking &&
    iconButton("eye", t("turkey.peek", { name: nameOf(seats[turn.seat]) }), () =>
      dispatch({ type: "look", ...turn, on: !owner }),
    );
  const askHint =
    turn &&
    owner &&
    company.settings.hints &&
    iconButton("bulb", t("turkey.ask_hint"), () => dispatch({ type: "ask_hint", seat: turn.seat }));
  const tray = h(
    "div",
    { class: classes("tray", { crowded: peek || askHint }) },
    owner
      ? part(pile, scene.piles[owner.seat] ?? [], scene.sets[owner.seat] ?? [])
      : h("p", { class: "note" }, t("turkey.piles_hidden")),
    peek,
    askHint,
  );
  const marks = { watched: !play.own.length, "open-piles": extras.openPiles, asking: decider && !picking };
  return h(
    "div",
    {
      class: classes("board", { moving: !state.stage.jumped }),
      created: measured("box", 5 / 4),
      onkeydown: pressShortcut,
    },
    h(
      "div",
      { class: classes("scene", marks), inert: curtained || gathering(state) },
      farmView(scene, seats, buttons, extras, dispatch),
      decider && !picking && part(choices, decider.turn, decider.choices ?? [], pointed, dispatch),
      hint && h("p", { class: "advice", role: "status" }, advise(hint, seats)),
      play.own.length > 0 && tray,
    ),
    curtained && turn && part(curtain, seats[turn.seat], turn, dispatch),
    gathering(state) && part(everyoneLook, dispatch),
  );
}

/** Undefined until there is one. @param {State} state @param {OwnView} own @param {View} farm @param {Scene} scene */
function ownPick({ sent }, { seat, turn, pick }, farm, scene) {
  const move = sent[seat]?.turn === turn ? sent[seat].move : null;
  if (scene.round !== farm.round) return undefined;
  if (move) return move.type === "pick" ? move.coop : undefined;
  return farm.picked[seat] ? pick : undefined;
}
