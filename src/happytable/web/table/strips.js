// What goes round a board: the bar under it, and the cover over it while the game is stopped.

/** @import { Table } from "./index.js" */
import { classes, h } from "../lib/dom.js";
import { listWithAnd, t } from "../lib/i18n.js";
import { nameOf } from "../lib/people.js";
import { inAChildsHands } from "../lib/prefs.js";
import { button, icon } from "../lib/widgets.js";
import { claimButtons, takeBackButtons } from "./claims.js";
import { maySit, openSit } from "./seats.js";
import { whyStopped } from "./store.js";

/** The ways for this device to get a seat, or to get one back. @param {Table} table */
export function seatBar(table) {
  if (table.state.screen || table.inClass) return null;
  const own = takeBackButtons(table);
  const offers = own.length
    ? own
    : [...takeOverButtons(table), ...joinButtons(table), ...claimButtons(table)];
  return offers.length > 0 && h("div", { class: "seat-bar row" }, offers);
}

/** @param {Table} table */
function takeOverButtons(table) {
  const stoodIn = table.lobby.seats.find((seat) => seat.mine && seat.stand_in);
  if (!stoodIn || table.lobby.stage === "over") return [];
  const takeOver = () => table.ask({ type: "stand_in", seat: stoodIn.id, on: false });
  return [
    h("p", { role: "alert" }, t("seat.lent", { name: nameOf(stoodIn) })),
    button(t("seat.take_over"), takeOver, { primary: true }),
  ];
}

/** @param {Table} table */
function joinButtons(table) {
  if (table.lobby.seats.some((seat) => seat.mine)) return [];
  if (table.lobby.waiting.some((seat) => seat.mine)) return [h("p", {}, t("watch.next"))];
  return !maySit(table) ? [] : [button(t("watch.join"), () => openSit(table), { icon: "plus" })];
}

/** @param {Table} table */
export function stoppedCover(table) {
  const { lobby } = table;
  const why = whyStopped(lobby);
  if (!why) return null;
  const resume = () => table.ask({ type: "pause", on: false });
  const names = listWithAnd(lobby.seats.filter((seat) => seat.lingering).map(nameOf));
  return h(
    "div",
    { class: "cover" },
    icon("pause"),
    h("h2", {}, t("menu.paused")),
    why === "paused" && lobby.may_run
      ? h(
          "button",
          { class: classes("button primary", { pointed: inAChildsHands() }), onclick: resume },
          icon("play"),
          t("menu.resume"),
        )
      : h("p", {}, t(`stopped.${why}`, { names })),
  );
}
