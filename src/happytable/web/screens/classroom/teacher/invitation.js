// The class's QR code and its code, with help for when nobody gets in.

/** @import { Address } from "../../../net/addresses.js" */
/** @import { Teacher } from "./index.js" */
import { h, part } from "../../../lib/dom.js";
import { numbered, t } from "../../../lib/i18n.js";
import { toast } from "../../../lib/messages.js";
import { share } from "../../../lib/share.js";
import { sheet } from "../../../lib/sheets.js";
import { button, choice } from "../../../lib/widgets.js";
import { invitationsTo } from "../../../net/addresses.js";
import { qrCode } from "../../../table/invitation.js";

/** @typedef {{ addresses: Address[], chosen: number }} Invitation */

/** @param {string} code @param {() => void} arrived @returns {Invitation} */
export function fetchInvitation(code, arrived) {
  /** @type {Invitation} */
  const invitation = { addresses: [], chosen: 0 };
  invitationsTo(code).then(
    (addresses) => {
      invitation.addresses = addresses;
      arrived();
    },
    (error) => toast(error.message),
  );
  return invitation;
}

/** @param {import("../types").Overview} view */
export function shutText({ kept_out }) {
  return kept_out ? t("classroom.shut.waiting", { n: kept_out }) : t("classroom.shut");
}

/** @param {Teacher} teacher */
export function doorButton({ visit }) {
  return button(t("teacher.open"), () => visit.ask({ type: "class.configure", closed: false }), {
    icon: "key",
  });
}

/** @param {Teacher} teacher */
export function doorCard(teacher) {
  const { visit, invitation } = teacher;
  const address = invitation.addresses[invitation.chosen];
  if (visit.view.closed)
    return h(
      "section",
      { class: "class-door shut" },
      h("h2", {}, shutText(visit.view)),
      !visit.screen && doorButton(teacher),
    );
  return h(
    "section",
    { class: "class-door" },
    address ? part(qrCode, address.qr) : h("div", { class: "qr" }),
    h(
      "div",
      {},
      h("h2", {}, t("invite.title")),
      address && h("p", { class: "where" }, address.page.replace(/^http:\/\/|\/$/g, "")),
      h("p", { class: "code" }, visit.code.slice(0, 3), " ", visit.code.slice(3)),
      address && address.reach !== "anywhere" && h("p", { class: "tag" }, t(`invite.${address.reach}`)),
      !visit.screen &&
        h("button", { class: "button plain", onclick: () => openHelp(teacher) }, t("invite.help")),
    ),
  );
}

/** @param {Teacher} teacher */
function openHelp({ invitation, redraw }) {
  /** @param {number} index */
  const choose = (index) => {
    invitation.chosen = index;
    redraw();
  };
  sheet(t("invite.help"), () => {
    const { addresses, chosen } = invitation;
    const hosts = addresses.map(
      ({ page }, index) => /** @type {[number, string]} */ ([index, new URL(page).host]),
    );
    return [
      h(
        "ul",
        {},
        numbered("guide.wifi").map((text) => h("li", {}, text)),
      ),
      hosts.length > 1 && choice(t("invite.other"), hosts, chosen, choose),
      addresses[chosen] && button(t("invite.copy"), () => share(addresses[chosen].url)),
    ];
  });
}
