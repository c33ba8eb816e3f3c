// The first page: who played, who holds the farmer, and by which rules.

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Write } from "./parts.js" */
/** @import { Pad } from "./state.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { toast } from "../../../lib/messages.js";
import { art, button } from "../../../lib/widgets.js";
import { colourName, figure, nameAt, pageTitle } from "./parts.js";
import { counting, hasFarmer, PLAYERS, playing, withTurkey } from "./state.js";

const MAX_NAME_LENGTH = 24;

/** @param {Pad} pad @param {Write} write */
function howMany(pad, write) {
  const chips = PLAYERS.map((players) =>
    h(
      "button",
      { class: "chip", "aria-pressed": players === pad.players, onclick: () => write({ ...pad, players }) },
      t("turkey.pad.players", { count: players }),
    ),
  );
  return h("div", { class: "chips pad-how-many" }, chips);
}

/** @param {Pad} pad @param {number} seat @param {Write} write */
function player(pad, seat, write) {
  const holds = pad.farmer === seat;
  const name = h("input", {
    value: pad.turkeys[seat].name,
    placeholder: colourName(seat),
    maxlength: MAX_NAME_LENGTH,
    autocomplete: "off",
    "aria-label": t("turkey.pad.name", { n: seat + 1 }),
    /** @param {Event} _ @param {HTMLInputElement} input */
    oninput: (_, input) => write(withTurkey(pad, seat, { name: input.value })),
  });
  const farmer = h(
    "button",
    {
      class: "chip pad-farmer",
      "aria-pressed": holds,
      "aria-label": t("turkey.pad.holds", { name: nameAt(pad, seat) }),
      onclick: () => write({ ...pad, farmer: seat }),
    },
    art("farmer"),
  );
  return h("li", {}, figure(pad, seat, holds ? "smug" : "calm"), name, farmer);
}

/** @param {Pad} pad @param {Write} write @param {Child} houseRules */
export function playersPage(pad, write, houseRules) {
  const begin = () => {
    if (hasFarmer(pad)) return write(counting(pad, 0));
    toast(t("turkey.pad.needs_farmer"));
    /** @type {HTMLElement | null} */ (document.querySelector(".pad-farmer"))?.focus();
  };
  const rows = playing(pad).map((_, seat) => player(pad, seat, write));
  return [
    h(
      "section",
      { class: "card stack pad-players" },
      pageTitle(t("turkey.pad.who")),
      howMany(pad, write),
      h("p", { class: "note" }, t("turkey.pad.clockwise")),
      h("ol", {}, rows),
    ),
    h("div", { class: "pad-ways" }, button(t("turkey.pad.begin"), begin, { icon: "forward", primary: true })),
    houseRules,
  ];
}
