// The list of seats, and the sheet in which one is changed.

/** @import { Identity } from "../lib/remembered.js" */
/** @import { Table } from "./index.js" */
/** @import { LobbyView, SeatView } from "../net/protocol" */
import { h } from "../lib/dom.js";
import { listWithAnd, t } from "../lib/i18n.js";
import { absenceOf, faceOf, LEVELS, nameOf, weakSignal } from "../lib/people.js";
import { setPref } from "../lib/prefs.js";
import { identityOf } from "../lib/remembered.js";
import { confirmThen, sheet } from "../lib/sheets.js";
import { button, choice, iconButton, toggle } from "../lib/widgets.js";
import { pocket } from "../net/edition.js";
import { identityForm, knownPeopleButtons, usualIdentity } from "./identity.js";

const TABLET_PX = 520;

/** For how many people. @param {Table} table */
export function roomOnThisDevice({ game }) {
  return (Math.min(innerWidth, innerHeight) < TABLET_PX && game.mostOnAPhone) || Infinity;
}

/** @param {Table} table */
export function everyone({ lobby }) {
  return [...lobby.seats, ...lobby.waiting];
}

/** @param {Table} table @param {number[]} ids */
export function namesOf(table, ids) {
  return listWithAnd(
    everyone(table)
      .filter(({ id }) => ids.includes(id))
      .map(nameOf),
  );
}

/** @param {Table} table @param {SeatView} seat @param {number} index */
export function tagsOf({ lobby, game }, seat, index) {
  return [
    !pocket && seat.mine && t(seat.shared ? "seat.here" : "seat.you"),
    !pocket && seat.host && t("seat.host"),
    seat.acting_host && t("seat.acting_host"),
    seat.claimed && t("seat.claimed"),
    seat.seen_elsewhere && t("seat.seen_elsewhere"),
    index >= lobby.seats.length && t("seat.waiting"),
    seat.young && t("seat.young"),
    absenceOf(seat) || (seat.bot && botTag(lobby, seat)),
    game.seatTag?.(lobby, index),
  ].filter(Boolean);
}

/** @param {LobbyView} lobby @param {SeatView} seat */
function botTag({ own_bots }, { bot, own_bot }) {
  return t(!own_bot ? `level.${bot}` : own_bots.includes(own_bot) ? "seat.own_bot" : "seat.own_bot.gone");
}

/** @param {Table} table @param {SeatView} seat */
export function mayChange(table, seat) {
  return seatFields(table, seat, () => {}).some(Boolean);
}

/** @param {Table} table */
export function seatList(table) {
  const { lobby, state } = table;
  const rows = everyone(table).map((seat, index) =>
    h(
      "li",
      { key: seat.id },
      faceOf(seat),
      h("span", {}, h("b", {}, nameOf(seat)), h("small", {}, tagsOf(table, seat, index).join(" · "))),
      state.weak[index] && weakSignal(),
      mayChange(table, seat) &&
        iconButton("sliders", t("seat.change", { name: nameOf(seat) }), () => openSeat(table, seat)),
    ),
  );
  return [h("ul", { class: "people" }, rows), actingHostNote(lobby)];
}

/** @param {LobbyView} lobby */
export function actingHostNote(lobby) {
  return lobby.host && !lobby.owner && h("p", { class: "note" }, t("seat.acting_host.note"));
}

/** @param {Table} table */
export function maySit({ lobby }) {
  return !lobby.locked || lobby.host;
}

/** @param {Table} table @param {() => void} [then] */
export function sitForm(table, then) {
  const another = everyone(table).some((seat) => seat.mine);
  const start = { ...usualIdentity(everyone(table)), ...(another && { name: "" }) };
  // Sitting afresh gives up a seat that could be taken back.
  const pointed = !everyone(table).some((seat) => seat.mine_to_take_back);
  /** @param {Identity} chosen */
  const sit = async (chosen) => {
    if (table.state.sitting) return;
    table.change({ sitting: true });
    const seated = await table.ask({ type: "sit", face: chosen.face, name: chosen.name || null });
    table.change({ sitting: false });
    if (seated && !another) {
      setPref("name", chosen.name);
      setPref("face", chosen.face);
    }
    if (seated) then?.();
  };
  return [
    knownPeopleButtons(everyone(table), sit),
    identityForm(start, everyone(table), { label: t("identity.sit"), pointed }, sit),
  ];
}

/** @param {Table} table */
export function openSit(table) {
  sheet(t("identity.title"), (close) => sitForm(table, close)).classList.add("lasting");
}

/** @param {Table} table @param {SeatView} seat */
function mayStandIn({ lobby }, seat) {
  const dealtIn = lobby.stage === "playing" && lobby.seats.includes(seat);
  return dealtIn && (seat.mine || (lobby.may_run && (seat.stand_in || !seat.present)));
}

/** @param {Table} table @param {SeatView} opened */
export function openSeat(table, opened) {
  sheet(nameOf(opened), (close) =>
    seatFields(table, everyone(table).find(({ id }) => id === opened.id) ?? opened, close),
  );
}

/** @param {Table} table @param {SeatView} seat @param {() => void} close */
function seatFields(table, seat, close) {
  if (table.inClass) return [];
  const { host, owner, stage } = table.lobby;
  const isBot = seat.bot !== null && !seat.stand_in;
  /** @param {object} changes */
  const set = (changes) => table.ask({ type: "set_seat", seat: seat.id, ...changes });
  const levels = LEVELS.map((level) => /** @type {[string, string]} */ ([level, t(`level.${level}`)]));
  const makeHost = () =>
    confirmThen(t("seat.make_host.sure", { name: nameOf(seat) }), t("seat.make_host"), () =>
      table.ask({ type: "make_host", seat: seat.id }).then(close),
    );
  return [
    seat.mine_to_take_back &&
      button(t("claim.take_back"), () => table.ask({ type: "take_back", seat: seat.id }).then(close)),
    isBot &&
      !seat.own_bot &&
      host &&
      choice(t("seat.level"), levels, seat.bot ?? "", (level) => set({ level })),
    host && table.game.seatFields?.(table.lobby, seat, set),
    mayStandIn(table, seat) &&
      toggle(t("seat.hand_over"), seat.stand_in, (on) => table.ask({ type: "stand_in", seat: seat.id, on })),
    !isBot &&
      stage === "lobby" &&
      (owner || (seat.mine && !seat.claimed)) &&
      identityForm(
        identityOf(seat),
        everyone(table),
        { label: t("identity.save"), pointed: false },
        (chosen) => set(chosen).then((done) => done && close()),
      ),
    owner && !isBot && seat.present && !seat.host && button(t("seat.make_host"), makeHost),
    (isBot ? host && stage === "lobby" : owner || seat.mine) && removeButton(table, seat, close),
  ];
}

/** @param {Table} table @param {SeatView} seat @param {() => void} close */
function removeButton(table, seat, close) {
  const label = t(seat.mine ? "seat.leave" : "seat.remove", { name: nameOf(seat) });
  const remove = () => table.ask({ type: "remove", seat: seat.id }).then(close);
  const inPlay = table.lobby.stage === "playing" && table.lobby.seats.includes(seat);
  const warning = seat.claimed ? t("seat.remove.claimed") : inPlay && t("seat.remove.sure");
  return button(label, warning ? () => confirmThen(warning, label, remove) : remove);
}
