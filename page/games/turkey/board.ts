// Happy Turkey Day's board: the farm, and under it whatever is private to the player.

import { classes, h, part } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { pressShortcut } from "../../lib/input";
import { nameOf } from "../../lib/people";
import { iconButton } from "../../lib/widgets";
import { secondsLeft } from "../../table/clocks";
import { deck, farmView } from "./farm";
import { layoutOf, pixels, placed } from "./layout";
import { measuring, UNMEASURED } from "./measuring";
import { perches } from "./perches";
import type { OwnView, View } from "./protocol";
import type { Scene } from "./scene";
import { isShared } from "./scene";
import type { Company, Dispatch, State } from "./state";
import { busy, gathering, helping, sameTurn, whoPlays } from "./state";
import { choices, curtain, everyoneLook, pile } from "./tray";
import { advise } from "./words";

export function view(state: State, company: Company, dispatch: Dispatch) {
  if (!state.playback.shown) return null;
  const { play, scene } = state.playback.shown;
  const [{ farm }, { seats }] = [play.view, company];
  const { decider, owner, curtained } = whoPlays(state, company);
  const turn = decider && { seat: decider.seat, turn: decider.turn };
  const [shared, picking] = [isShared(play, seats), farm.phase === "pick"];
  const hint = owner && sameTurn(state.hint, turn) ? state.hint?.hint : null;
  const pointed =
    hint?.move ?? state.pointed ?? (helping(state) && !curtained ? (decider?.suggestion ?? null) : null);
  const buttons = {
    turn: picking && owner ? turn : undefined,
    chosen: shared || !owner || scene.picks ? undefined : ownPick(state, owner, farm, scene),
    pointed: pointed?.type === "pick" ? pointed.coop : undefined,
  };
  const { finale } = scene;
  const [hasTray, openPiles] = [play.own.length > 0 && !finale, Boolean(farm.options.open_piles) && !finale];
  const layout = layoutOf(state.size ?? UNMEASURED, seats.length, {
    tray: hasTray,
    openPiles,
    finale,
    coops: scene.coops.length,
  });
  const extras = {
    openPiles,
    secondsLeft: state.limits.map((limit) =>
      limit && !busy(state) ? secondsLeft(limit.ends, state.now) : null,
    ),
  };
  const signs = {
    deck: part(deck, layout, scene.cardsLeft, scene.round),
    names: perches(layout, scene, company, extras),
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
    { class: "tray" },
    owner
      ? part(pile, scene.piles[owner.seat] ?? [], scene.sets[owner.seat] ?? [])
      : h("p", { class: "note" }, t("turkey.piles_hidden")),
    peek,
    askHint,
  );
  const asking = decider && !picking;
  return h(
    "div",
    {
      class: classes("board", {
        moving: !state.playback.jumped,
        acting: busy(state),
        unmeasured: !state.size,
      }),
      created: measuring(dispatch),
      onkeydown: pressShortcut,
    },
    h(
      "div",
      {
        class: classes(`farm-scene shape-${layout.shape}`, { "yard-taken": hint || (asking && !farm.meal) }),
        style: pixels({ "--text": layout.text, "--unit": layout.unit, "--tray": layout.trayDepth }),
        inert: curtained || gathering(state),
      },
      farmView(layout, scene, company, buttons, signs, dispatch),
      (asking || hint) &&
        h(
          "div",
          {
            class: classes("question", { "of-portions": farm.meal }),
            style: placed(layout.question),
            "data-floats": true,
          },
          hint && h("p", { class: "advice", role: "status" }, advise(hint, seats)),
          asking && part(choices, layout, decider.turn, decider.choices ?? [], pointed, dispatch),
        ),
      hasTray && tray,
    ),
    curtained && turn && part(curtain, seats[turn.seat], turn, helping(state), dispatch),
    gathering(state) && part(everyoneLook, helping(state), dispatch),
  );
}

/** Undefined until there is one. */
function ownPick({ sent }: State, { seat, turn, pick }: OwnView, farm: View, scene: Scene) {
  const move = sent[seat]?.turn === turn ? sent[seat].move : null;
  if (scene.round !== farm.round) return undefined;
  if (move) return move.type === "pick" ? move.coop : undefined;
  return farm.picked[seat] ? pick : undefined;
}
