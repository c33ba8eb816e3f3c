// Happy Turkey Day's board: the farm, and under it whatever is private to the player.

import { classes, h, part } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { pressShortcut } from "../../lib/input";
import { nameOf } from "../../lib/people";
import { replaced } from "../../lib/values";
import { iconButton } from "../../lib/widgets";
import { secondsLeft } from "../../table/clocks";
import { controller, controllerButton, isAController, mayBeAController } from "./controller";
import { deck, farmView } from "./farm";
import { layoutOf, pixels, placed, sceneProps } from "./layout";
import { measuring, UNMEASURED } from "./measuring";
import { perches } from "./perches";
import { type Picking, tokens } from "./picking";
import type { Move, OwnView, View } from "./protocol";
import type { Scene } from "./scene";
import { isShared } from "./scene";
import type { Company, Dispatch, State } from "./state";
import { awaitsATap, busy, gathering, helping, sameTurn, whoPlays } from "./state";
import { curtain, diets, everyoneLook, pile, portions } from "./tray";
import { advise } from "./words";

export function view(state: State, company: Company, dispatch: Dispatch) {
  if (!state.playback.shown) return null;
  const { play, scene: played } = state.playback.shown;
  const [{ farm }, { seats }, size] = [play.view, company, state.size ?? UNMEASURED];
  const { decider, owner, curtained } = whoPlays(state, company);
  const turn = decider && { seat: decider.seat, turn: decider.turn };
  const shared = isShared(play, seats);
  const hint = owner && sameTurn(state.hint, turn) ? state.hint?.hint : null;
  const pointed =
    hint?.move ?? state.pointed ?? (helping(state) && !curtained ? (decider?.suggestion ?? null) : null);
  const picking: Picking = {
    turn: farm.phase === "pick" && owner ? turn : undefined,
    chosen: shared || !owner ? undefined : ownPick(state, owner, farm, played),
    pointed: pointed?.type === "pick" ? pointed.coop : undefined,
  };
  // The token is on the table before the table has heard of it.
  const scene =
    owner && picking.chosen !== undefined
      ? { ...played, picked: replaced(played.picked, owner.seat, true) }
      : played;
  const { finale } = scene;
  const controlling = isAController(state, company);
  const tray = !play.own.length || finale ? "none" : controlling ? "controller" : "usual";
  const openPiles = Boolean(farm.options.open_piles) && !finale;
  const layout = layoutOf(size, seats.length, {
    tray,
    openPiles,
    finale,
    hint: Boolean(hint),
    coops: scene.coops.length,
  });
  const clocks = state.limits.map((limit) =>
    limit && !busy(state) ? secondsLeft(limit.ends, state.now) : null,
  );
  const seat = (owner ?? decider)?.seat;
  const main = controlling
    ? controller(layout, scene, seats, seat, seat === undefined ? null : (clocks[seat] ?? null))
    : farmView(
        layout,
        scene,
        farm.options,
        company,
        { ...picking, chosen: scene.picks ? undefined : picking.chosen },
        {
          deck: part(deck, layout, scene.cardsLeft, scene.round),
          names: perches(layout, scene, company, { openPiles, secondsLeft: clocks }),
        },
        dispatch,
      );
  const tools = [
    shared &&
      turn &&
      farm.phase !== "pick" &&
      iconButton("eye", t("turkey.peek", { name: nameOf(seats[turn.seat]) }), () =>
        dispatch({ type: "look", ...turn, on: !owner }),
      ),
    turn &&
      owner &&
      company.settings.hints &&
      iconButton("bulb", t("turkey.ask_hint"), () => dispatch({ type: "ask_hint", seat: turn.seat })),
    mayBeAController(state, company) && !controlling && controllerButton(),
  ];
  const hand =
    decider && farm.phase !== "pick"
      ? choices(decider, farm, pointed, dispatch)
      : owner
        ? part(tokens, seats[owner.seat].colour, scene.coops, scene.diet, picking, dispatch)
        : h("div", { class: "hand" });
  const own = owner
    ? part(pile, scene.piles[owner.seat] ?? [], scene.sets[owner.seat] ?? [])
    : h("p", { class: "note" }, t("turkey.piles_hidden"));
  return h(
    "div",
    {
      class: classes("board", {
        moving: !state.playback.jumped,
        acting: busy(state),
        unmeasured: !state.size,
      }),
      style: pixels({ "--clear": layout.shape === "sideways" ? 0 : layout.tray.depth }),
      created: measuring(dispatch),
      onkeydown: pressShortcut,
    },
    h(
      "div",
      { ...sceneProps(layout), inert: curtained || gathering(state) },
      main,
      hint && h("p", { class: "advice", style: placed(layout.hint), role: "status" }, advise(hint, seats)),
      tray !== "none" &&
        h("div", { class: `tray tray-${tray}` }, hand, h("div", { class: "own" }, own, tools)),
    ),
    curtained && turn && part(curtain, seats[turn.seat], turn, helping(state), dispatch),
    gathering(state) && part(everyoneLook, awaitsATap(state), helping(state), dispatch),
  );
}

function choices({ turn, choices = [] }: OwnView, { phase }: View, pointed: Move | null, dispatch: Dispatch) {
  return part(phase === "diet" ? diets : portions, turn, choices, pointed, dispatch);
}

/** Undefined until there is one. */
function ownPick({ sent }: State, { seat, turn, pick }: OwnView, farm: View, scene: Scene) {
  const move = sent[seat]?.turn === turn ? sent[seat].move : null;
  if (scene.picks) return scene.picks[seat];
  if (scene.round !== farm.round) return undefined;
  if (move) return move.type === "pick" ? move.coop : undefined;
  return farm.picked[seat] ? pick : undefined;
}
