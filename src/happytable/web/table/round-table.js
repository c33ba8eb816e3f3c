// The lobby's picture: people round a table, with the invitation on it.

/** @import { Child } from "../lib/dom.js" */
/** @import { Icon } from "../lib/widgets.js" */
/** @import { SeatView } from "../net/protocol" */
/** @import { Table } from "./index.js" */
import { speech } from "../chatter/speech.js";
import { saidBy } from "../chatter/state.js";
import { classes, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { chosenLevel, faceOf, nameOf, temperOf, weakSignal } from "../lib/people.js";
import { button, icon } from "../lib/widgets.js";
import { mayChange, maySit, openSeat, openSit, roomOnThisDevice, tagsOf } from "./seats.js";
import { stars } from "./tally.js";

export const MAX_SEATS = 5;

/** @typedef {{ label: string, picture: Icon, act: () => unknown }} Offer */

/** The ways to fill a chair. @param {Table} table @returns {Offer[]} */
function offersAt(table) {
  const { lobby, state } = table;
  const [here, people] = [
    lobby.seats.filter((seat) => seat.mine),
    lobby.seats.filter((seat) => seat.face !== "bot"),
  ];
  /** @type {Offer[]} */
  const offers = [];
  if (!state.screen && here.length < roomOnThisDevice(table) && people.length < MAX_SEATS && maySit(table))
    offers.push({
      label: t(here.length ? "lobby.add_here" : "identity.sit"),
      picture: "plus",
      act: () => openSit(table),
    });
  if (lobby.host && lobby.seats.length < MAX_SEATS)
    offers.push({
      label: t("lobby.add_bot"),
      picture: "bot",
      act: () => table.ask({ type: "add_bot", level: chosenLevel() }),
    });
  return offers;
}

/** An offer keeps its chair as others fill, so that a second tap on it does the same. @param {Table} table @param {Child} onTheTable */
export function roundTable(table, onTheTable) {
  const { seats } = table.lobby;
  const offers = offersAt(table);
  const free = MAX_SEATS - seats.length;
  const seated = free ? offers.splice(-free) : [];
  const chairs = Array.from({ length: free }, (_, index) => seated[index - free + seated.length]);
  return [
    h(
      "section",
      { class: "round-table", "aria-label": t("lobby.players", { count: seats.length, most: MAX_SEATS }) },
      h(
        "div",
        { class: "seats" },
        seats.map((seat, index) => diner(table, seat, index)),
        chairs.map(emptyChair),
      ),
      h("div", { class: "tabletop cloth" }, onTheTable),
    ),
    offers.map(({ label, picture, act }) => button(label, act, { icon: picture })),
    free > 0 && ownBotButtons(table),
  ];
}

/** @param {Table} table */
function ownBotButtons(table) {
  const { host, own_bots } = table.lobby;
  /** @param {string} name */
  const add = (name) => table.ask({ type: "add_bot", own_bot: name });
  const buttons = own_bots.map((name) =>
    button(t("lobby.add_own_bot", { name }), () => add(name), { icon: "bot" }),
  );
  return host && buttons.length > 0 && h("div", { class: "row" }, buttons);
}

/** @param {Table} table @param {SeatView} seat @param {number} index */
function diner(table, seat, index) {
  const { evening, seats } = table.lobby;
  const said = saidBy(table.state.chatter, seats)[index];
  const wins = evening.standings.find((line) => line.seat === seat.id)?.wins ?? 0;
  const about = [temperOf(seat), ...tagsOf(table, seat, index)].filter(Boolean).join(" · ");
  const changeable = mayChange(table, seat);
  const label = `${t("seat.change", { name: nameOf(seat) })} ${about}`;
  return h(
    changeable ? "button" : "div",
    {
      key: seat.id,
      class: classes("diner", { mine: seat.mine }),
      ...(changeable && { "aria-label": label, onclick: () => openSeat(table, seat) }),
    },
    h(
      "span",
      { class: "chair" },
      said ? speech(said) : faceOf(seat),
      table.state.weak[index] && weakSignal(),
    ),
    h("b", { class: "name" }, nameOf(seat)),
    evening.games > 0 && stars(wins, evening.target),
    h("small", {}, about),
  );
}

/** @param {Offer | undefined} offer */
function emptyChair(offer) {
  return offer
    ? h(
        "button",
        { key: offer.picture, class: "vacant", onclick: offer.act },
        h("span", { class: "chair" }, icon(offer.picture)),
        h("small", {}, offer.label),
      )
    : h("div", { class: "vacant" }, h("span", { class: "chair" }));
}
