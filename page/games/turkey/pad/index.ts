// Turkey's score pad: it turns the pages, saves what is written, and asks the engine for the outcome.

import { edition } from "../../../editions/index";
import { h } from "../../../lib/dom";
import { t } from "../../../lib/i18n";
import type { Effect, Screen, Tick } from "../../../lib/store";
import { button, homeLink, iconButton } from "../../../lib/widgets";
import { openDisplay } from "../../../table/display";
import { openHouseRules } from "../../../table/house-rules/sheet";
import { houseRules } from "../house-rules/index";
import { countsPage } from "./counts";
import { type Answer, outcomePage, tellWinners } from "./outcome";
import type { Write } from "./parts";
import { playersPage } from "./players";
import { type Pad, question } from "./state";
import { STORAGE_KEY, savedPad, savePad } from "./storage";

/** The options that bear on the end of a game. */
const HOUSE_RULES = ["fines", "set_points", "slaughter_tie", "feed_cards"];

type State = { pad: Pad; answer: Answer | null };

type Action =
  | { type: "write"; change: (pad: Pad) => Pad; tell?: (pad: Pad) => string }
  | { type: "show"; pad: Pad }
  | { type: "answered"; pad: Pad; answer: Answer };

type Command = "save" | "ask";

export function scorePad(): Screen<State, Action> {
  const start: State = { pad: savedPad(), answer: null };
  let lastDrawn = start;
  return {
    start,
    update,
    view,
    open({ dispatch }, signal) {
      // Another tab may write on the same pad.
      addEventListener(
        "storage",
        ({ key }) => key === STORAGE_KEY && dispatch({ type: "show", pad: savedPad() }),
        { signal },
      );
      dispatch({ type: "show", pad: start.pad });
    },
    async send(command: Command, { state: { pad }, dispatch }) {
      if (command === "save") savePad(pad);
      else dispatch({ type: "answered", pad, answer: await ask(pad) });
      return null;
    },
    drawn(state, root) {
      const turned = state.pad.page !== lastDrawn.pad.page || state.pad.seat !== lastDrawn.pad.seat;
      if (turned) scrollTo(0, 0);
      if (turned || (state.answer && state.answer !== lastDrawn.answer))
        root.querySelector<HTMLElement>(".pad-title")?.focus({ preventScroll: true });
      lastDrawn = state;
    },
  };
}

function ask(pad: Pad) {
  return edition
    .request("pad", question(pad, houseRules.changes(pad.options)))
    .catch(({ message }) => ({ type: "failure", message })) as Promise<Answer>;
}

function send(command: Command): Effect {
  return { do: "send", command, reply: { type: "tick" } };
}

function show(pad: Pad): [State, ...Effect[]] {
  return [{ pad, answer: null }, ...(pad.page === "outcome" ? [send("ask")] : [])];
}

function update(state: State, action: Action | Tick): [State, ...Effect[]] {
  switch (action.type) {
    case "write": {
      const pad = action.change(state.pad);
      return [...show(pad), send("save"), { do: "announce", text: action.tell?.(pad) ?? "" }];
    }
    case "show":
      return show(action.pad);
    case "answered": {
      const { pad, answer } = action;
      // An answer that comes after the pad has changed is never shown.
      if (pad !== state.pad) return [state];
      return [
        { pad, answer },
        { do: "announce", text: answer.type === "reckoning" ? tellWinners(pad, answer) : "" },
      ];
    }
    case "tick":
      return [state];
  }
}

function view({ pad, answer }: State, dispatch: (action: Action) => void) {
  const write: Write = (change, tell) => dispatch({ type: "write", change, tell });
  const page =
    pad.page === "counts"
      ? countsPage(pad, write)
      : pad.page === "players"
        ? playersPage(pad, write, houseRulesCard(pad, write))
        : outcomePage(pad, write, houseRulesCard(pad, write), answer, () => dispatch({ type: "show", pad }));
  return h(
    "div",
    { class: "game-turkey pad festive" },
    h(
      "header",
      { class: "top" },
      homeLink(),
      h("h1", {}, t("home.pad")),
      iconButton("sliders", t("display.title"), openDisplay),
    ),
    h("div", { key: pad.page, class: `pad-page pad-on-${pad.page}` }, page),
  );
}

function houseRulesCard(pad: Pad, write: Write) {
  const choose = () =>
    openHouseRules(
      houseRules,
      () => savedPad().options,
      (options) => write((pad) => ({ ...pad, options })),
      HOUSE_RULES,
    );
  const lines = houseRules.differences(pad.options).map((line) => h("li", {}, line));
  return h(
    "div",
    { class: "stack pad-house" },
    lines.length > 0 && h("ul", { class: "card note" }, lines),
    button(t("house.title"), choose, { icon: "book" }),
  );
}
