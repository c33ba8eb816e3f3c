// The menu during a game, and the strips and covers that go round the board.

/** @import { Table } from "./index.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go, linkTo } from "../lib/navigation.js";
import { nameOf } from "../lib/people.js";
import { confirmThen, sheet } from "../lib/sheets.js";
import { button, icon } from "../lib/widgets.js";
import { displayFields } from "../screens/display.js";
import { invitationCard } from "./invitation.js";
import { settingsFields } from "./lobby.js";
import { claimButtons, everyone, openSit, seatList } from "./seats.js";

/** @param {Table} table */
export function openMenu(table) {
  return sheet(t("menu.title"), (close) => {
    const { lobby } = table;
    const pause = () => table.ask({ type: "pause", on: true }).then(close);
    const abandon = () =>
      confirmThen(t("menu.abandon.sure"), t("menu.abandon"), () =>
        table.ask({ type: "back_to_lobby" }).then(close),
      );
    return [
      h(
        "div",
        { class: "row" },
        lobby.may_start &&
          lobby.stage === "playing" &&
          !lobby.paused &&
          button(t("menu.pause"), pause, { icon: "pause", primary: true }),
        button(t("app.home"), () => go(""), { icon: "home" }),
      ),
      seatList(table),
      h("div", {}, displayFields()),
      h("details", {}, h("summary", {}, t("option.title")), settingsFields(table)),
      h("details", {}, h("summary", {}, t("invite.title")), invitationCard(table)),
      lobby.host && lobby.stage === "playing" && button(t("menu.abandon"), abandon),
    ];
  });
}

/** Things that someone must decide, which float over the top bar so that no card moves. @param {Table} table */
export function requests(table) {
  const { lobby } = table;
  const claim = lobby.host && lobby.claims[0];
  const claimed = claim && everyone(table).find(({ id }) => id === claim.seat);
  if (claim && claimed) {
    /** @param {boolean} allow */
    const grant = (allow) => () => table.ask({ type: "grant", claim: claim.id, allow });
    const answers = [
      button(t("claim.allow"), grant(true), { primary: true }),
      button(t("claim.deny"), grant(false)),
    ];
    return strip(t("claim.request", { name: nameOf(claimed) }), answers);
  }
  const lent = lobby.stage !== "over" && lobby.seats.find((seat) => seat.mine && seat.stand_in);
  if (!lent) return null;
  const takeBack = () => table.ask({ type: "stand_in", seat: lent.id, on: false });
  return strip(t("seat.lent", { name: nameOf(lent) }), [
    button(t("seat.take_back"), takeBack, { primary: true }),
  ]);
}

/** @param {string} text @param {import("../lib/dom.js").Tree[]} buttons */
function strip(text, buttons) {
  return h("div", { class: "request", role: "alert" }, h("span", {}, text), buttons);
}

/** For someone who has no seat. @param {Table} table */
export function watcherBar(table) {
  if (table.state.screen || table.lobby.seats.some((seat) => seat.mine)) return null;
  const next = table.lobby.waiting.some((seat) => seat.mine)
    ? h("p", {}, t("watch.next"))
    : button(t("watch.join"), () => openSit(table), { icon: "plus" });
  return h("div", { class: "watcher row" }, next, claimButtons(table));
}

/** @param {Table} table */
export function pausedCover(table) {
  const { lobby } = table;
  const empty = !lobby.seats.some((seat) => seat.present && (!seat.bot || seat.stand_in));
  if (lobby.stage !== "playing" || !(lobby.paused || empty)) return null;
  const resume = button(t("menu.resume"), () => table.ask({ type: "pause", on: false }), {
    icon: "play",
    primary: true,
  });
  const below =
    lobby.paused && lobby.may_start
      ? resume
      : h("p", {}, t(lobby.paused ? "menu.paused.note" : "menu.empty"));
  return h("div", { class: "cover" }, icon("pause"), h("h2", {}, t("menu.paused")), below);
}

/** @param {Table} table */
export function afterGame(table) {
  const { lobby } = table;
  const rematch = h(
    "button",
    { class: "button primary big", onclick: () => table.ask({ type: "start" }) },
    icon("again"),
    t("results.rematch"),
  );
  return [
    lobby.may_start ? rematch : h("p", {}, t("results.waiting")),
    watcherBar(table),
    h(
      "div",
      { class: "row" },
      h(
        "a",
        {
          class: "button",
          ...linkTo(
            `?replay=${lobby.game_id}&from=${lobby.code}${table.state.screen ? "&screen=1" : `&seat=${lobby.seats.findIndex((seat) => seat.mine)}`}`,
          ),
        },
        icon("chart"),
        t("results.review"),
      ),
      h(
        "a",
        { class: "button", href: `api/games/${lobby.game_id}`, download: true },
        icon("save"),
        t("results.download"),
      ),
      lobby.host &&
        button(t("results.lobby"), () => table.ask({ type: "back_to_lobby" }), { icon: "sliders" }),
      h("a", { class: "button", ...linkTo("") }, icon("home"), t("app.home")),
    ),
  ];
}
