// The lobby's picture: people round a table, with the invitation on it.

import type { Child } from "../../lib/dom";
import { classes, h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { faceOf, nameOf, nameTag, temperOf, weakSignal } from "../../lib/people";
import type { SeatView } from "../../lib/protocol";
import { BOT_NAMES, MAX_SEATS } from "../../lib/protocol";
import { shuffled } from "../../lib/values";
import type { Icon } from "../../lib/widgets";
import { button, icon } from "../../lib/widgets";
import { speech } from "../../table/chatter/speech";
import { saidBy } from "../../table/chatter/state";
import type { Table } from "./controls";
import { mayChange, maySit, openSeat, openSit, peopleAt, roomOnThisDevice, tagsOf } from "./seats";
import { stars } from "./tally";

export type Offer = { label: string; picture: Icon; act: () => unknown };

/** The ways to fill a chair. */
function offersAt(table: Table): Offer[] {
  const { lobby, state } = table;
  const [here, people] = [lobby.seats.filter((seat) => seat.mine), peopleAt(table)];
  const offers: Offer[] = [];
  if (!state.screen && here.length < roomOnThisDevice(table) && people.length < MAX_SEATS && maySit(table))
    offers.push({
      label: t(here.length ? "lobby.add_here" : "identity.sit"),
      picture: "plus",
      act: () => openSit(table),
    });
  if (lobby.acts_as_host && lobby.seats.length < MAX_SEATS)
    offers.push({
      label: t("lobby.add_bot"),
      picture: "bot",
      act: () => table.ask({ type: "add_bot", name: shuffled(BOT_NAMES)[0] }),
    });
  return offers;
}

/** An offer keeps its chair as others fill, so that a second tap on it does the same. */
export function roundTable(table: Table, onTheTable: Child) {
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

function ownBotButtons(table: Table) {
  const { acts_as_host, own_bots } = table.lobby;
  const add = (name: string) => table.ask({ type: "add_bot", own_bot: name });
  const buttons = own_bots.map((name) =>
    button(t("lobby.add_own_bot", { name }), () => add(name), { icon: "bot" }),
  );
  return acts_as_host && buttons.length > 0 && h("div", { class: "row" }, buttons);
}

function diner(table: Table, seat: SeatView, index: number) {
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
      class: classes(`diner colour-${seat.colour}`, { mine: seat.mine }),
      ...(changeable && { "aria-label": label, onclick: () => openSeat(table, seat) }),
    },
    h(
      "span",
      { class: "chair" },
      said && "sticker" in said ? speech(said) : faceOf(seat),
      table.state.weak[index] && weakSignal(),
    ),
    nameTag(seat),
    evening.games > 0 && stars(wins, evening.target),
    h("small", {}, about),
  );
}

function emptyChair(offer: Offer | undefined) {
  return offer
    ? h(
        "button",
        { key: offer.picture, class: "vacant", onclick: offer.act },
        h("span", { class: "chair" }, icon(offer.picture)),
        h("small", {}, offer.label),
      )
    : h("div", { class: "vacant" }, h("span", { class: "chair" }));
}
