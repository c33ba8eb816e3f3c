// The link, the QR code and the table's code, with help for when nobody gets in.

/** @import { Address } from "../net/addresses.js" */
/** @import { Table } from "./index.js" */
import { h, part } from "../lib/dom.js";
import { numbered, t } from "../lib/i18n.js";
import { toast } from "../lib/messages.js";
import { share } from "../lib/share.js";
import { button, choice } from "../lib/widgets.js";
import { invitationsTo } from "../net/addresses.js";

/** @typedef {{ addresses: Address[], chosen: number, waitedLong: boolean }} Invitation */
const HELP_AFTER_MS = 40_000;

/** @param {Table} table @param {Partial<Invitation>} changes */
function change(table, changes) {
  table.change({ invitation: { ...table.state.invitation, ...changes } });
}

/** @param {Table} table @param {AbortSignal} left */
export function fetchInvitation(table, left) {
  const timer = setTimeout(() => change(table, { waitedLong: true }), HELP_AFTER_MS);
  left.addEventListener("abort", () => clearTimeout(timer));
  invitationsTo(table.lobby.code).then(
    (addresses) => change(table, { addresses }),
    (error) => toast(error.message),
  );
}

/** @param {Table} table */
export function invitationCard(table) {
  const { addresses, chosen } = table.state.invitation;
  const address = addresses[chosen];
  return h(
    "section",
    { class: "invitation" },
    address ? part(qrCode, address.qr) : h("div", { class: "qr" }),
    h(
      "div",
      {},
      h("h2", {}, t("invite.title")),
      h("p", { class: "code" }, h("span", { class: "unseen" }, t("home.code")), table.lobby.code),
      address && h("a", { class: "address", href: address.url }, address.page.replace(/^http:\/\/|\/$/g, "")),
      address && address.reach !== "anywhere" && h("p", { class: "tag" }, t(`invite.${address.reach}`)),
      address && button(t("invite.copy"), () => share(address.url)),
    ),
  );
}

/** Small enough for a big screen's corner during play. @param {string} code @param {Invitation} invitation */
export function invitationCorner(code, { addresses, chosen }) {
  return h("div", { class: "corner" }, h("b", {}, code), addresses[chosen] && qrCode(addresses[chosen].qr));
}

/** @param {Table} table */
export function invitationHelp(table, nobodyCame = false) {
  const { addresses, chosen, waitedLong } = table.state.invitation;
  if (!addresses[chosen] || addresses[chosen].reach === "anywhere") return null;
  const others = addresses.map(
    ({ page }, index) => /** @type {[number, string]} */ ([index, new URL(page).host]),
  );
  return h(
    "details",
    { class: "card", open: nobodyCame && waitedLong },
    h("summary", {}, t("invite.help")),
    h(
      "ul",
      {},
      numbered("invite.help").map((text) => h("li", {}, text)),
    ),
    others.length > 1 &&
      choice(t("invite.other"), others, chosen, (index) => change(table, { chosen: index })),
  );
}

/** @param {string[]} rows */
export function qrCode(rows) {
  const d = rows
    .flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  const props = {
    class: "qr",
    role: "img",
    "aria-label": t("invite.qr"),
    viewBox: `-3 -3 ${rows.length + 6} ${rows.length + 6}`,
  };
  return h("svg", props, h("path", { d }));
}
