// The list of seats, and the sheet in which one is changed.

/** @import { Visit } from "./table.js" */
/** @import { SeatInfo } from "../net/protocol" */
import { h } from "../kit/dom.js";
import { seconds, t } from "../kit/i18n.js";
import { connectionOf, delayOf, faceOf, LEVELS, nameOf } from "../kit/people.js";
import { setPref } from "../kit/prefs.js";
import { button, choice, confirmThen, iconButton, sheet, toggle } from "../kit/widgets.js";
import { identityForm, named, usualIdentity } from "./identity.js";

const DELAYS_MS = [0, 250, 500, 1000, 1500, 2000, 3000, 4000, 5000];

/** @param {Visit} visit */
export function everyone({ room }) {
  return [...room.seats, ...room.waiting];
}

/** @param {Visit} visit */
export function seatList(visit) {
  const { room } = visit;
  const rows = everyone(visit).map((seat, index) => {
    const tags = [
      seat.mine && t(seat.shared ? "seat.here" : "seat.you"),
      seat.host && t("seat.host"),
      index >= room.seats.length && t("seat.waiting"),
      seat.young && t("seat.young"),
      connectionOf(seat, visit.roundTrips[index]),
      delayOf(seat),
    ];
    return h(
      "li",
      { key: seat.id },
      faceOf(seat),
      h("span", {}, h("b", {}, nameOf(seat)), h("small", {}, tags.filter(Boolean).join(" · "))),
      (room.host || seat.mine) &&
        iconButton("sliders", t("seat.change", { name: nameOf(seat) }), () => openSeat(visit, seat)),
      room.host &&
        room.stage === "lobby" &&
        seat.face === "bot" &&
        iconButton("close", t("seat.remove", { name: nameOf(seat) }), () =>
          visit.ask({ type: "remove", seat: seat.id }),
        ),
    );
  });
  return h("ul", { class: "seats" }, rows);
}

/** @param {Visit} visit @param {() => void} [then] */
export function sitForm(visit, then) {
  const another = everyone(visit).some((seat) => seat.mine);
  const start = { ...usualIdentity(everyone(visit)), ...(another && { name: "" }) };
  return identityForm(start, t("identity.sit"), async (chosen) => {
    if (visit.sitting) return;
    visit.sitting = true;
    const seated = await visit.ask({ type: "sit", ...named(chosen) });
    visit.sitting = false;
    if (seated && !another) {
      setPref("name", chosen.name.trim());
      setPref("face", chosen.face);
    }
    if (seated) then?.();
  });
}

/** @param {Visit} visit */
export function openSit(visit) {
  sheet(t("identity.title"), (close) => sitForm(visit, close));
}

/** For someone whose phone died. @param {Visit} visit */
export function claimButtons(visit) {
  if (visit.room.seats.some((seat) => seat.mine)) return [];
  if (visit.room.claims.length && !visit.room.host) return [h("p", {}, t("claim.waiting"))];
  return visit.room.seats
    .filter((seat) => !seat.present)
    .map((seat) =>
      button(t("claim.ask", { name: nameOf(seat) }), () => visit.ask({ type: "claim", seat: seat.id })),
    );
}

/** @param {Visit} visit @param {SeatInfo} opened */
function openSeat(visit, opened) {
  sheet(nameOf(opened), (close) => {
    const seat = everyone(visit).find(({ id }) => id === opened.id) ?? opened;
    const { host, stage } = visit.room;
    const isBot = seat.bot !== null && !seat.stand_in;
    /** @param {object} changes */
    const set = (changes) => visit.ask({ type: "set_seat", seat: seat.id, ...changes });
    const removal = t(seat.mine ? "seat.leave" : "seat.remove", { name: nameOf(seat) });
    const remove = () => visit.ask({ type: "remove", seat: seat.id }).then(close);
    const levels = LEVELS.map((level) => /** @type {[string, string]} */ ([level, t(`level.${level}`)]));
    const delays = DELAYS_MS.map(
      (ms) => /** @type {[number, string]} */ ([ms, ms ? seconds(ms, 2) : t("app.none")]),
    );
    const handicaps = host && visit.kit.raced;
    return [
      isBot && choice(t("seat.level"), levels, seat.bot ?? "", (level) => set({ level })),
      handicaps &&
        !isBot &&
        toggle(t("seat.young"), seat.young, (young) => set({ young }), t("seat.young.note")),
      handicaps &&
        choice(
          t("seat.delay"),
          delays,
          seat.set_delay_ms,
          (delay_ms) => set({ delay_ms }),
          t("seat.delay.note"),
        ),
      !isBot &&
        (seat.stand_in || (stage === "playing" && (seat.mine || !seat.present))) &&
        toggle(t("seat.hand_over"), seat.stand_in, (on) =>
          visit.ask({ type: "stand_in", seat: seat.id, on }),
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
