// The link, the QR code and the table's code, with help for when nobody gets in.

import { h } from "../kit/dom.js";
import { numbered, t } from "../kit/i18n.js";
import { toast } from "../kit/messages.js";
import { button, choice } from "../kit/widgets.js";
import { api } from "../net/api.js";

/** @typedef {{ page: string, url: string, reach: string, qr: string[] }} Address */
const HELP_AFTER_MS = 40_000;

export class Invitation {
  /** @type {Address[]} */
  #addresses = [];
  #chosen = 0;
  #waitedLong = false;

  /** @param {string} code @param {() => void} redraw */
  constructor(code, redraw) {
    this.code = code;
    this.redraw = redraw;
    this.timer = setTimeout(() => {
      this.#waitedLong = true;
      redraw();
    }, HELP_AFTER_MS);
    api("invitations", { code, page: location.origin + location.pathname }).then(
      (addresses) => {
        this.#addresses = addresses;
        redraw();
      },
      (error) => toast(error.message),
    );
  }

  /** @param {boolean} nobodyCame */
  card(nobodyCame = false) {
    const address = this.#addresses[this.#chosen];
    return h(
      "section",
      { class: "card invitation" },
      address ? qrCode(address.qr) : h("div", { class: "qr" }),
      h(
        "div",
        { class: "stack" },
        h("h2", {}, t("invite.title")),
        h("p", { class: "code" }, h("span", { class: "unseen" }, t("home.code")), this.code),
        address &&
          h("a", { class: "address", href: address.url }, address.page.replace(/^http:\/\/|\/$/g, "")),
        address && address.reach !== "anywhere" && h("p", { class: "tag" }, t(`invite.${address.reach}`)),
        address && button(t("invite.copy"), () => share(address.url)),
      ),
      address && address.reach !== "anywhere" && this.#help(nobodyCame && this.#waitedLong),
    );
  }

  /** Small enough for a big screen's corner during play. */
  corner() {
    const address = this.#addresses[this.#chosen];
    return h("div", { class: "corner" }, h("b", {}, this.code), address && qrCode(address.qr));
  }

  /** @param {boolean} open */
  #help(open) {
    const others = this.#addresses.map(
      ({ page }, index) => /** @type {[number, string]} */ ([index, new URL(page).host]),
    );
    /** @param {number} index */
    const use = (index) => {
      this.#chosen = index;
      this.redraw();
    };
    return h(
      "details",
      { open },
      h("summary", {}, t("invite.help")),
      h(
        "ul",
        {},
        numbered("invite.help").map((text) => h("li", {}, text)),
      ),
      others.length > 1 && choice(t("invite.other"), others, this.#chosen, use),
    );
  }
}

/** @param {string[]} rows */
function qrCode(rows) {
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

/** Plain http has no clipboard API, but still has the old way of copying. @param {string} url */
export async function share(url) {
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    const field = Object.assign(document.createElement("input"), {
      value: url,
      readOnly: true,
      className: "unseen",
    });
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    (document.querySelector("dialog[open]") ?? document.body).append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    focused?.focus();
    if (!copied) return void prompt(t("invite.copy"), url);
  }
  toast(t("invite.copied"));
}
