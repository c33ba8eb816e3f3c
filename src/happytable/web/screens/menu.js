// The menu during a game, and the strips and covers that go round the board.

/** @import { Visit } from "./table.js" */
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { go, linkTo } from "../kit/navigation.js";
import { nameOf } from "../kit/people.js";
import { button, confirmThen, icon, sheet } from "../kit/widgets.js";
import { displayFields } from "./display.js";
import { settingsFields } from "./lobby.js";
import { claimButtons, everyone, openSit, seatList } from "./seats.js";

/** @param {Visit} visit */
export function openMenu(visit) {
  return sheet(t("menu.title"), (close) => {
    const { room } = visit;
    const pause = () => visit.ask({ type: "pause", on: true }).then(close);
    const abandon = () =>
      confirmThen(t("menu.abandon.sure"), t("menu.abandon"), () => visit.ask({ type: "lobby" }).then(close));
    return [
      h(
        "div",
        { class: "row" },
        room.may_start &&
          room.stage === "playing" &&
          !room.paused &&
          button(t("menu.pause"), pause, { icon: "pause", primary: true }),
        button(t("app.home"), () => go(""), { icon: "home" }),
      ),
      seatList(visit),
      h("div", {}, displayFields()),
      h("details", {}, h("summary", {}, t("option.title")), settingsFields(visit)),
      h("details", {}, h("summary", {}, t("invite.title")), visit.invitation.card()),
      room.host && room.stage === "playing" && button(t("menu.abandon"), abandon),
    ];
  });
}

/** Things that someone must decide, which float over the top bar so that no card moves. @param {Visit} visit */
export function requests(visit) {
  const { room } = visit;
  const claim = room.host && room.claims[0];
  const claimed = claim && everyone(visit).find(({ id }) => id === claim.seat);
  if (claim && claimed) {
    /** @param {boolean} allow */
    const grant = (allow) => () => visit.ask({ type: "grant", claim: claim.id, allow });
    const answers = [
      button(t("claim.allow"), grant(true), { primary: true }),
      button(t("claim.deny"), grant(false)),
    ];
    return strip(t("claim.request", { name: nameOf(claimed) }), answers);
  }
  const lent = room.stage !== "over" && room.seats.find((seat) => seat.mine && seat.stand_in);
  if (!lent) return null;
  const takeBack = () => visit.ask({ type: "stand_in", seat: lent.id, on: false });
  return strip(t("seat.lent", { name: nameOf(lent) }), [
    button(t("seat.take_back"), takeBack, { primary: true }),
  ]);
}

/** @param {string} text @param {import("../kit/dom.js").Tree[]} buttons */
function strip(text, buttons) {
  return h("div", { class: "request", role: "alert" }, h("span", {}, text), buttons);
}

/** For someone who has no seat. @param {Visit} visit */
export function watcherBar(visit) {
  if (visit.screen || visit.room.seats.some((seat) => seat.mine)) return null;
  const next = visit.room.waiting.some((seat) => seat.mine)
    ? h("p", {}, t("watch.next"))
    : button(t("watch.join"), () => openSit(visit), { icon: "plus" });
  return h("div", { class: "watcher row" }, next, claimButtons(visit));
}

/** @param {Visit} visit */
export function pausedCover(visit) {
  const { room } = visit;
  const empty = !room.seats.some((seat) => seat.present && (!seat.bot || seat.stand_in));
  if (room.stage !== "playing" || !(room.paused || empty)) return null;
  const resume = button(t("menu.resume"), () => visit.ask({ type: "pause", on: false }), {
    icon: "play",
    primary: true,
  });
  const below =
    room.paused && room.may_start ? resume : h("p", {}, t(room.paused ? "menu.paused.note" : "menu.empty"));
  return h("div", { class: "cover" }, icon("pause"), h("h2", {}, t("menu.paused")), below);
}

/** @param {Visit} visit */
export function afterGame(visit) {
  const { room } = visit;
  const rematch = h(
    "button",
    { class: "button primary big", onclick: () => visit.ask({ type: "start" }) },
    icon("again"),
    t("results.rematch"),
  );
  return [
    room.may_start ? rematch : h("p", {}, t("results.waiting")),
    watcherBar(visit),
    h(
      "div",
      { class: "row" },
      h(
        "a",
        {
          class: "button",
          ...linkTo(
            `?replay=${room.game_id}&from=${room.code}${visit.screen ? "&screen=1" : `&seat=${room.seats.findIndex((seat) => seat.mine)}`}`,
          ),
        },
        icon("chart"),
        t("results.review"),
      ),
      h(
        "a",
        { class: "button", href: `api/games/${room.game_id}`, download: true },
        icon("save"),
        t("results.download"),
      ),
      room.host && button(t("results.lobby"), () => visit.ask({ type: "lobby" }), { icon: "sliders" }),
      h("a", { class: "button", ...linkTo("") }, icon("home"), t("app.home")),
    ),
  ];
}
