// What Home has in the pocket edition only.

import { h } from "../lib/dom.js";
import { numbered, t } from "../lib/i18n.js";
import { toast } from "../lib/messages.js";
import { sheet } from "../lib/sheets.js";
import { button, icon } from "../lib/widgets.js";
import { startHost } from "./host.js";
import { offline, takeUpdate } from "./offline.js";
import { tableLists } from "./tables.js";

/** Returns their views. @param {() => void} redraw */
export function homeParts(redraw) {
  offline.changed = redraw;
  startHost();
  return {
    ...tableLists(redraw),
    otherWays: () =>
      h(
        "button",
        { class: "elsewhere", onclick: () => explain("pocket.together") },
        h("img", { src: "art/home/phones.svg", alt: "" }),
        h("span", {}, t("pocket.together")),
      ),
    offline: offlineCard,
    licences: () => [" ", h("a", { href: "licences.txt" }, t("pocket.licences"))],
  };
}

/** @param {string} topic */
function explain(topic) {
  sheet(t(topic), () => numbered(topic).map((text) => h("p", {}, text)));
}

function offlineCard() {
  const { state, updateWaiting, install } = offline;
  const installed = matchMedia("(display-mode: standalone)").matches;
  const update = () => takeUpdate().then((others) => others && toast(t("pocket.update.other_tabs")));
  const explainInstalling = () => explain("pocket.install");
  return h(
    "section",
    { key: "offline", class: "card stack offline" },
    h("p", { role: "status" }, state === "ready" && icon("check"), t(`pocket.offline.${state}`)),
    updateWaiting && button(t("pocket.update"), update, { icon: "again", primary: true }),
    !installed &&
      state !== "unavailable" &&
      button(t("pocket.install"), install ?? explainInstalling, { icon: "plus" }),
  );
}
