// Making a pick, with a token or by tapping its coop.

import { classes, h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { onTap, SLIP_PX } from "../../lib/input";
import type { Colour } from "../../lib/people";
import { art } from "../../lib/widgets";
import { coopName, feedName, picksAmong, token } from "./pieces";
import type { Action, Turn } from "./state";

/** A coop is its number, and "?" is null. */
export type Picking = {
  /** Set while it is time to pick. */
  turn: Turn | undefined;
  chosen: number | null | undefined;
  pointed: number | null | undefined;
  /** A puzzle's wrong answers so far. */
  missed?: Array<number | null>;
};

export type Dispatch = (action: Action & { type: "choose" }) => void;

/** Where the finger that is on a token landed. */
let landedY = 0;

function lay(turn: Turn | undefined, coop: number | null, dispatch: Dispatch) {
  if (turn) dispatch({ type: "choose", turn: turn.turn, move: { type: "pick", seat: turn.seat, coop } });
}

export function pickProps(turn: Turn | undefined, coop: number | null, dispatch: Dispatch) {
  return { "aria-disabled": !turn, ...onTap(() => lay(turn, coop, dispatch)) };
}

/** A tap lays a token, and so does a push towards the farm. */
export function tokens(
  colour: Colour,
  coops: string[][],
  diet: string | null,
  { turn, chosen, pointed, missed = [] }: Picking,
  dispatch: Dispatch,
) {
  const buttons = picksAmong(coops.length).map((coop) => {
    const tap = pickProps(turn, coop, dispatch);
    const marks = {
      open: turn,
      chosen: chosen === coop,
      pointed: pointed === coop,
      missed: missed.includes(coop),
    };
    return h(
      "button",
      {
        ...tap,
        class: classes(`pickable pick pick-${coop ?? "diet"}`, marks),
        "aria-keyshortcuts": coop ?? "0",
        "aria-label": coop
          ? coopName(coop, coops[coop - 1])
          : t("turkey.diet_button", { feed: diet ? feedName(diet) : "…" }),
        onpointerdown(event: PointerEvent, element: Element) {
          landedY = event.clientY;
          tap.onpointerdown(event, element);
        },
        onpointerup(event: PointerEvent, element: Element) {
          tap.onpointerup(event, element);
          if (event.pointerType !== "mouse" && event.isPrimary && landedY - event.clientY > SLIP_PX * 2)
            lay(turn, coop, dispatch);
        },
      },
      token(colour, coop),
      chosen === coop && h("span", { class: "leaving" }, token(colour)),
      !coop && diet && art(diet),
    );
  });
  return h("div", { class: "hand" }, buttons);
}
