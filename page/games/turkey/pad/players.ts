// The first page: who played, who holds the farmer, and by which rules.

import type { Child } from "../../../lib/dom";
import { h } from "../../../lib/dom";
import { t } from "../../../lib/i18n";
import { toast } from "../../../lib/messages";
import { MAX_NAME_LENGTH } from "../../../lib/protocol";
import { sheet } from "../../../lib/sheets";
import { art, button } from "../../../lib/widgets";
import { colourButtons } from "../../../table/identity";
import type { Write } from "./parts";
import { colourName, figure, nameAt, pageTitle } from "./parts";
import type { Pad } from "./state";
import { counting, hasFarmer, PLAYERS, playing, withColour, withTurkey } from "./state";

function howMany(pad: Pad, write: Write) {
  const chips = PLAYERS.map((players) =>
    h(
      "button",
      {
        class: "chip",
        "aria-pressed": players === pad.players,
        onclick: () => write((pad) => ({ ...pad, players })),
      },
      t("turkey.pad.players", { count: players }),
    ),
  );
  return h("div", { class: "chips pad-how-many" }, chips);
}

function openColours(pad: Pad, seat: number, write: Write) {
  sheet(t("identity.colour"), (close) =>
    colourButtons(pad.turkeys[seat].colour, (colour) => {
      write((pad) => withColour(pad, seat, colour));
      close();
    }),
  );
}

function player(pad: Pad, seat: number, write: Write) {
  const holds = pad.farmer === seat;
  const name = h("input", {
    value: pad.turkeys[seat].name,
    placeholder: colourName(pad.turkeys[seat]),
    maxlength: MAX_NAME_LENGTH,
    autocomplete: "off",
    "aria-label": t("turkey.pad.name", { n: seat + 1 }),
    oninput: (_: Event, input: HTMLInputElement) =>
      write((pad) => withTurkey(pad, seat, { name: input.value })),
  });
  const farmer = h(
    "button",
    {
      class: "chip pad-farmer",
      "aria-pressed": holds,
      "aria-label": t("turkey.pad.holds", { name: nameAt(pad, seat) }),
      onclick: () => write((pad) => ({ ...pad, farmer: seat })),
    },
    art("farmer"),
  );
  const colour = h(
    "button",
    {
      class: `chip pad-colour colour-${pad.turkeys[seat].colour}`,
      "aria-label": t("turkey.pad.recolour", {
        n: seat + 1,
        colour: t(`colour.${pad.turkeys[seat].colour}`),
      }),
      onclick: () => openColours(pad, seat, write),
    },
    figure(pad, seat, holds ? "smug" : "calm"),
  );
  return h("li", {}, colour, name, farmer);
}

export function playersPage(pad: Pad, write: Write, houseRules: Child) {
  const begin = () => {
    if (hasFarmer(pad)) return write((pad) => counting(pad, 0));
    toast(t("turkey.pad.needs_farmer"));
    document.querySelector<HTMLElement>(".pad-farmer")?.focus();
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
