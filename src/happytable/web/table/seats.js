// The list of seats, and the sheet in which one is changed.

/** @import { Table } from "./index.js" */
/** @import { SeatView } from "../net/protocol" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { connectionOf, faceOf, LEVELS, nameOf } from "../lib/people.js";
import { setPref } from "../lib/prefs.js";
import { confirmThen, sheet } from "../lib/sheets.js";
import { button, choice, iconButton, toggle } from "../lib/widgets.js";
import { identityForm, named, usualIdentity } from "./identity.js";

/** @param {Table} table */
export function everyone({ lobby }) {
  return [...lobby.seats, ...lobby.waiting];
}

/** @param {Table} table */
export function seatList(table) {
  const { lobby } = table;
  const rows = everyone(table).map((seat, index) => {
    const tags = [
      seat.mine && t(seat.shared ? "seat.here" : "seat.you"),
      seat.host && t("seat.host"),
      index >= lobby.seats.length && t("seat.waiting"),
      seat.young && t("seat.young"),
      connectionOf(seat, table.state.roundTrips[index]),
      table.game.seatTag?.(lobby, index),
    ];
    return h(
      "li",
      { key: seat.id },
      faceOf(seat),
      h("span", {}, h("b", {}, nameOf(seat)), h("small", {}, tags.filter(Boolean).join(" · "))),
      (lobby.host || seat.mine) &&
        iconButton("sliders", t("seat.change", { name: nameOf(seat) }), () => openSeat(table, seat)),
      lobby.host &&
        lobby.stage === "lobby" &&
        seat.face === "bot" &&
        iconButton("close", t("seat.remove", { name: nameOf(seat) }), () =>
          table.ask({ type: "remove", seat: seat.id }),
        ),
    );
  });
  return h("ul", { class: "seats" }, rows);
}

/** @param {Table} table @param {() => void} [then] */
export function sitForm(table, then) {
  const another = everyone(table).some((seat) => seat.mine);
  const start = { ...usualIdentity(everyone(table)), ...(another && { name: "" }) };
  return identityForm(start, t("identity.sit"), async (chosen) => {
    if (table.state.sitting) return;
    table.change({ sitting: true });
    const seated = await table.ask({ type: "sit", ...named(chosen) });
    table.change({ sitting: false });
    if (seated && !another) {
      setPref("name", chosen.name.trim());
      setPref("face", chosen.face);
    }
    if (seated) then?.();
  });
}

/** @param {Table} table */
export function openSit(table) {
  sheet(t("identity.title"), (close) => sitForm(table, close));
}

/** For someone whose phone died. @param {Table} table */
export function claimButtons(table) {
  if (table.lobby.seats.some((seat) => seat.mine)) return [];
  if (table.lobby.claims.length && !table.lobby.host) return [h("p", {}, t("claim.waiting"))];
  return table.lobby.seats
    .filter((seat) => !seat.present)
    .map((seat) =>
      button(t("claim.ask", { name: nameOf(seat) }), () => table.ask({ type: "claim", seat: seat.id })),
    );
}

/** @param {Table} table @param {SeatView} opened */
function openSeat(table, opened) {
  sheet(nameOf(opened), (close) => {
    const seat = everyone(table).find(({ id }) => id === opened.id) ?? opened;
    const { host, stage } = table.lobby;
    const isBot = seat.bot !== null && !seat.stand_in;
    /** @param {object} changes */
    const set = (changes) => table.ask({ type: "set_seat", seat: seat.id, ...changes });
    const removal = t(seat.mine ? "seat.leave" : "seat.remove", { name: nameOf(seat) });
    const remove = () => table.ask({ type: "remove", seat: seat.id }).then(close);
    const levels = LEVELS.map((level) => /** @type {[string, string]} */ ([level, t(`level.${level}`)]));
    return [
      isBot && choice(t("seat.level"), levels, seat.bot ?? "", (level) => set({ level })),
      host && table.game.seatFields?.(table.lobby, seat, set),
      !isBot &&
        (seat.stand_in || (stage === "playing" && (seat.mine || !seat.present))) &&
        toggle(t("seat.hand_over"), seat.stand_in, (on) =>
          table.ask({ type: "stand_in", seat: seat.id, on }),
        ),
      !isBot &&
        stage === "lobby" &&
        identityForm(seat, t("identity.save"), (chosen) => set(named(chosen)).then(close)),
      (!isBot || stage === "lobby") &&
        button(
          removal,
          stage === "playing" ? () => confirmThen(t("seat.remove.sure"), removal, remove) : remove,
        ),
    ];
  });
}
