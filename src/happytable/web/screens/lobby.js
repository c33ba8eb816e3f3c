// Before a game: who is here, how to join, and how the table is set.

/** @import { Visit } from "./table.js" */
/** @import { Settings } from "../net/protocol" */
import { classes, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { linkTo } from "../kit/navigation.js";
import { nameOf } from "../kit/people.js";
import { pref } from "../kit/prefs.js";
import { button, choice, icon, iconButton, toggle } from "../kit/widgets.js";
import { languageButton, openDisplay } from "./display.js";
import { openRules } from "./rules.js";
import { claimButtons, openSit, seatList, sitForm } from "./seats.js";

const FEWEST = 3;
const MOST = 5;
const TABLET_PX = 520;

/** @param {Visit} visit */
export function settingsFields(visit) {
  const { room, kit } = visit;
  const change = room.host
    ? (/** @type {Partial<Settings>} */ settings) => void visit.ask({ type: "configure", settings })
    : null;
  /** @type {Array<[number | null, string]>} */
  const starters = [[null, t("option.first.lots")]];
  for (const seat of room.seats) starters.push([seat.id, nameOf(seat)]);
  const first = room.seats.some(({ id }) => id === room.settings.first) ? room.settings.first : null;
  return [
    room.stage === "lobby" &&
      choice(
        t("option.first"),
        starters,
        first,
        change && ((id) => change({ first: id })),
        t(`${room.game}.first`),
      ),
    h("div", {}, kit.settings(room, change)),
    toggle(
      t("option.lock"),
      room.locked,
      change && ((on) => visit.ask({ type: "lock", on })),
      t("option.lock.note"),
    ),
  ];
}

/** @param {Visit} visit */
export function lobby(visit) {
  const { room } = visit;
  const people = room.seats.filter((seat) => seat.face !== "bot");
  const seated = people.some((seat) => seat.mine);
  const asked = !seated && !visit.screen && !visit.watching && people.length < MOST;
  const header = h(
    "header",
    { class: "top" },
    h("a", { class: "round", "aria-label": t("app.home"), ...linkTo("") }, icon("home")),
    h("h1", {}, t(`${room.game}.name`)),
    asked ? languageButton() : iconButton("sliders", t("display.title"), openDisplay),
    iconButton("book", t("rules.title"), () => openRules(room.game, visit.kit)),
  );
  if (asked) {
    const others = [...claimButtons(visit), button(t("lobby.watch"), visit.watch, { icon: "eye" })];
    return h(
      "div",
      { class: "lobby narrow" },
      header,
      h("section", { class: "card" }, sitForm(visit)),
      others,
    );
  }
  const invitation = visit.invitation.card(
    room.host && people.every((seat) => seat.mine) && visit.way !== "shared",
  );
  return h(
    "div",
    { class: classes("lobby", { tv: visit.screen, "seats-first": visit.way === "shared" || !room.host }) },
    header,
    invitation,
    players(visit, people.length, seated),
    h(
      "details",
      { class: "card options", open: room.host && !visit.screen },
      h("summary", {}, t("option.title")),
      settingsFields(visit),
    ),
    startBar(visit, people.length),
  );
}

/** @param {Visit} visit @param {number} people @param {boolean} seated */
function players(visit, people, seated) {
  const { room } = visit;
  const onAPhone = visit.kit.raced && Math.min(innerWidth, innerHeight) < TABLET_PX;
  const crowded = onAPhone && room.seats.filter((seat) => seat.mine).length >= 2;
  return h(
    "section",
    { class: "card stack players" },
    h("h2", {}, t("lobby.players", { count: room.seats.length, most: MOST })),
    seatList(visit),
    room.seats.some((seat) => seat.shared) && h("p", { class: "note" }, t(`lobby.shared.${room.game}`)),
    h(
      "div",
      { class: "row" },
      !visit.screen &&
        !crowded &&
        people < MOST &&
        button(t(seated ? "lobby.add_here" : "identity.sit"), () => openSit(visit), { icon: "plus" }),
      room.host &&
        room.seats.length < MOST &&
        button(t("lobby.add_bot"), () => visit.ask({ type: "add_bot", level: pref("level") }), {
          icon: "bot",
        }),
    ),
  );
}

/** @param {Visit} visit @param {number} people */
function startBar(visit, people) {
  const { room } = visit;
  const bots = Math.max(FEWEST - room.seats.length, 0);
  const start = h(
    "button",
    { class: "button primary big", onclick: () => visit.ask({ type: "start" }) },
    icon("play"),
    bots ? t("lobby.start_with", { count: bots }) : t("lobby.start"),
  );
  const waiting = h("p", { role: "status" }, t(people ? "lobby.waiting" : "lobby.empty"));
  return h("div", { class: "start" }, room.may_start && people > 0 ? start : waiting);
}
