// What Home has in the pocket edition only.

import { PICTURES } from "../../lib/art/pictures";
import { h } from "../../lib/dom";
import { numbered, t } from "../../lib/i18n";
import { toast } from "../../lib/messages";
import { sheet } from "../../lib/sheets";
import { button, icon } from "../../lib/widgets";
import type { HomeParts } from "../edition";
import { installation, takeUpdate } from "./installation";
import { startTableWorker } from "./table-worker";
import { loadTables, recent, type Tables, unfinished } from "./tables";

export const home: HomeParts<Tables> = {
  opened: startTableWorker,
  loadTables,
  recent,
  unfinished,
  otherWays: () =>
    h(
      "button",
      { class: "elsewhere", onclick: () => explain("pocket.together") },
      h("img", { src: PICTURES.phones, alt: "" }),
      h("span", {}, t("pocket.together")),
    ),
  footer: offlineCard,
  credits: () => [" ", h("a", { href: "licences.txt" }, t("pocket.licences"))],
};

function explain(topic: string) {
  sheet(t(topic), () => numbered(topic).map((text) => h("p", {}, text)));
}

function offlineCard() {
  const { state, updateWaiting, install } = installation;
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
