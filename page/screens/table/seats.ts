// The list of seats, and the sheet in which one is changed.

import { edition } from "../../editions/index";
import { h } from "../../lib/dom";
import { identityOf, lookAlike, type Someone } from "../../lib/history";
import { listWithAnd, t } from "../../lib/i18n";
import { absenceOf, type Colour, faceOf, nameOf, nameTag, weakSignal } from "../../lib/people";
import type { LobbyView, SeatView } from "../../lib/protocol";
import { personAt } from "../../lib/recent-tables";
import { chooseColour, chooseUsual, knownPeople } from "../../lib/remembered";
import { confirmThen, sheet } from "../../lib/sheets";
import { button, iconButton, toggle } from "../../lib/widgets";
import { sharingNote } from "../../table/choices";
import {
  type Chosen,
  colourButtons,
  identityForm,
  knownPeopleButtons,
  offeredIdentity,
} from "../../table/identity";
import { screenSize } from "../../table/screen-size";
import type { Table } from "./controls";

/** For how many people. */
export function roomOnThisDevice({ game }: Table) {
  return (screenSize() === "phone" && game.smallScreen?.maxOnAPhone) || Infinity;
}

export function everyone({ lobby }: Table) {
  return [...lobby.seats, ...lobby.waiting];
}

/** Those who are seated, without the bots. */
export function peopleAt({ lobby }: Table) {
  return lobby.seats.filter((seat) => seat.face !== "bot");
}

export function namesOf(table: Table, ids: number[]) {
  return listWithAnd(
    everyone(table)
      .filter(({ id }) => ids.includes(id))
      .map(nameOf),
  );
}

/** Whether a child on this device has only bots for company. */
export function loneChild(table: Table) {
  const [child, ...others] = peopleAt(table);
  return !others.length && Boolean(child?.young && child.mine);
}

export function tagsOf(table: Table, seat: SeatView, index: number) {
  const { lobby, game } = table;
  // A device is the host, and the first of its people stands for it.
  const isFirst = (role: "host" | "acting_host") => everyone(table).find((each) => each[role]) === seat;
  return [
    edition.can.invite && seat.mine && t(seat.shared ? "seat.here" : "seat.you"),
    edition.can.invite && isFirst("host") && t("seat.host"),
    isFirst("acting_host") && t("seat.acting_host"),
    seat.claimed && t("seat.claimed"),
    seat.seen_elsewhere && t("seat.seen_elsewhere"),
    index >= lobby.seats.length && t("seat.waiting"),
    seat.young && t("home.child"),
    absenceOf(seat) || (seat.bot && botTag(lobby, seat)),
    game.seatTag?.(lobby, index),
  ].filter(Boolean);
}

function botTag({ own_bots }: LobbyView, { bot, own_bot }: SeatView) {
  return t(!own_bot ? `level.${bot}` : own_bots.includes(own_bot) ? "seat.own_bot" : "seat.own_bot.gone");
}

export function mayChange(table: Table, seat: SeatView) {
  return seatFields(table, seat, () => {}).some(Boolean);
}

export function seatList(table: Table) {
  const { lobby, state } = table;
  const rows = everyone(table).map((seat, index) =>
    h(
      "li",
      { key: seat.id },
      faceOf(seat),
      h("span", {}, nameTag(seat), h("small", {}, tagsOf(table, seat, index).join(" · "))),
      state.weak[index] && weakSignal(),
      mayChange(table, seat) &&
        iconButton("sliders", t("seat.change", { name: nameOf(seat) }), () => openSeat(table, seat)),
    ),
  );
  return [h("ul", { class: "people" }, rows), actingHostNote(lobby)];
}

export function actingHostNote(lobby: LobbyView) {
  return lobby.acts_as_host && !lobby.host && h("p", { class: "note" }, t("seat.acting_host.note"));
}

export function maySit({ lobby }: Table) {
  return !lobby.locked || lobby.acts_as_host;
}

export function sitForm(table: Table, then?: () => void) {
  const another = everyone(table).some((seat) => seat.mine);
  const note = (another || table.state.way === "shared") && sharingNote(table.game);
  const warning = note && h("p", { class: "sharing-note" }, note);
  // Only the host can change the settings by sitting down.
  if (another && note && !table.lobby.acts_as_host && !table.game.smallScreen?.fits(table.lobby))
    return [warning, h("p", {}, t(`${table.game.name}.small_screen.ask_host`))];
  const start = offeredIdentity(everyone(table));
  // Sitting afresh gives up a seat that could be taken back.
  const pointed = !everyone(table).some((seat) => seat.mine_to_take_back);
  const sit = async (chosen: Someone, picked?: Colour) => {
    if (table.state.sitting) return;
    table.change({ sitting: true });
    const seated = await table.sit(chosen);
    table.change({ sitting: false });
    if (seated && picked) chooseColour(chosen, picked);
    if (seated && !another) chooseUsual(chosen);
    if (seated) then?.();
  };
  return [
    warning,
    knownPeopleButtons(table.lobby.code, everyone(table), sit),
    identityForm(start, everyone(table), { label: t("identity.sit"), pointed }, (chosen) =>
      sit(
        lookAlike(chosen, start) ? { ...start, ...chosen } : chosen,
        // Making do with what was offered does not change anyone's usual colour.
        chosen.colour === start.colour ? undefined : chosen.colour,
      ),
    ),
  ];
}

export function openSit(table: Table) {
  sheet(t("identity.title"), (close) => sitForm(table, close)).classList.add("lasting");
}

function mayStandIn({ lobby }: Table, seat: SeatView) {
  const dealtIn = lobby.stage === "playing" && lobby.seats.includes(seat);
  return dealtIn && (seat.mine || (lobby.may_run && (seat.stand_in || !seat.present)));
}

export function openSeat(table: Table, opened: SeatView) {
  sheet(nameOf(opened), (close) =>
    seatFields(table, everyone(table).find(({ id }) => id === opened.id) ?? opened, close),
  );
}

function seatFields(table: Table, seat: SeatView, close: () => void) {
  if (table.inClass) return [];
  const { acts_as_host, host, stage } = table.lobby;
  const isBot = seat.bot !== null && !seat.stand_in;
  const set = (changes: object) => table.ask({ type: "set_seat", seat: seat.id, ...changes });
  const save = async (chosen: Chosen) => {
    if (!(await set(chosen))) return;
    if (seat.mine && !seat.claimed) rememberChange(table, seat, chosen);
    close();
  };
  const makeHost = () =>
    confirmThen(t("seat.make_host.sure", { name: nameOf(seat) }), t("seat.make_host"), () =>
      table.ask({ type: "make_host", seat: seat.id }).then(close),
    );
  return [
    seat.mine_to_take_back &&
      button(t("claim.take_back"), () => table.ask({ type: "take_back", seat: seat.id }).then(close)),
    acts_as_host && !isBot && table.game.seatFields?.(table.lobby, seat, set),
    mayStandIn(table, seat) &&
      toggle(t("seat.hand_over"), seat.stand_in, (on) => table.ask({ type: "stand_in", seat: seat.id, on })),
    !isBot &&
      stage === "lobby" &&
      (host || (seat.mine && !seat.claimed)) &&
      identityForm(
        { ...identityOf(seat), colour: seat.colour },
        everyone(table),
        { label: t("identity.save"), pointed: false },
        save,
      ),
    host && !isBot && seat.present && !seat.host && button(t("seat.make_host"), makeHost),
    (isBot ? acts_as_host && stage === "lobby" : host || seat.mine) && removeButton(table, seat, close),
  ];
}

/** Someone who plays alone goes straight from Home to a game, so they choose in its menu. */
export function ownColourButtons(table: Table) {
  const [seat, ...others] = everyone(table).filter(({ face }) => face !== "bot");
  if (table.inClass || others.length || !seat?.mine || seat.claimed) return null;
  return colourButtons(seat.colour, async (colour) => {
    if (await table.ask({ type: "set_seat", seat: seat.id, colour }))
      rememberChange(table, seat, { ...identityOf(seat), colour });
  });
}

/** Someone who plays alone never sees the form for sitting down, which would have remembered this. */
function rememberChange(table: Table, old: SeatView, chosen: Chosen) {
  const someone = (lookAlike(chosen, old) && personAt(table.lobby.code, old, knownPeople())) || chosen;
  if (chosen.colour !== old.colour) chooseColour(someone, chosen.colour);
  if (everyone(table).filter(({ mine }) => mine).length === 1) chooseUsual(someone);
}

function removeButton(table: Table, seat: SeatView, close: () => void) {
  const label = t(seat.mine ? "seat.leave" : "seat.remove", { name: nameOf(seat) });
  const remove = () => table.ask({ type: "remove", seat: seat.id }).then(close);
  const inPlay = table.lobby.stage === "playing" && table.lobby.seats.includes(seat);
  const warning = seat.claimed ? t("seat.remove.claimed") : inPlay && t("seat.remove.sure");
  return button(label, warning ? () => confirmThen(warning, label, remove) : remove);
}
