// Happy Turkey Day's board: the farm, and under it whatever is private to the player.

/** @import { Scene } from "./scene.js" */
/** @import { Company, Dispatch, State } from "./state.js" */
/** @import { OwnView, View } from "./types" */
import { secondsLeft } from "../../lib/clocks.js";
import { classes, h, part } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { pressShortcut } from "../../lib/input.js";
import { nameOf } from "../../lib/people.js";
import { loadStyle } from "../../lib/styles.js";
import { iconButton } from "../../lib/widgets.js";
import { deck, farmView } from "./farm.js";
import { layoutOf, pixels, placed } from "./layout.js";
import { measuring, UNMEASURED } from "./measuring.js";
import { perches } from "./perches.js";
import { isShared } from "./scene.js";
import { busy, gathering, helping, sameTurn, whoPlays } from "./state.js";
import { choices, curtain, everyoneLook, pile } from "./tray.js";
import { advise } from "./words.js";

/** The slaughter card is among the last nine, so this leaves two rounds in which to fetch the ending. */
const FINALE_IS_NEAR = 19;

/** @param {State} state @param {Company} company @param {Dispatch} dispatch */
export function view(state, company, dispatch) {
  if (!state.stage.shown) return null;
  const { play, scene } = state.stage.shown;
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
  const finale = scene.finale ? state.finale : null;
  const [hasTray, openPiles] = [play.own.length > 0 && !finale, Boolean(farm.options.open_piles) && !finale];
  const layout = layoutOf(state.size ?? UNMEASURED, seats.length, {
    tray: hasTray,
    openPiles,
    finale: Boolean(finale),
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
      class: classes("board", { moving: !state.stage.jumped, acting: busy(state), unmeasured: !state.size }),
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
      farmView(layout, scene, company, buttons, signs, finale, dispatch),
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
    scene.cardsLeft <= FINALE_IS_NEAR &&
      h("i", {
        class: "finale-pictures",
        key: state.finale ? 0 : scene.round,
        created: () => fetchFinale(dispatch),
      }),
  );
}

/** If it fails, it is tried again in the next round. @param {Dispatch} dispatch */
function fetchFinale(dispatch) {
  Promise.all([import("./finale/index.js"), loadStyle("games/turkey/finale/finale.css")]).then(
    ([{ finale }]) => dispatch({ type: "fetched", finale }),
    () => {},
  );
}

/** Undefined until there is one. @param {State} state @param {OwnView} own @param {View} farm @param {Scene} scene */
function ownPick({ sent }, { seat, turn, pick }, farm, scene) {
  const move = sent[seat]?.turn === turn ? sent[seat].move : null;
  if (scene.round !== farm.round) return undefined;
  if (move) return move.type === "pick" ? move.coop : undefined;
  return farm.picked[seat] ? pick : undefined;
}
