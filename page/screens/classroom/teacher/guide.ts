// The page for teachers: a plan for each game, the school's Wi-Fi, and what is kept.

import { GAMES } from "../../../games/index";
import { annotateWith, h } from "../../../lib/dom";
import { numbered, t } from "../../../lib/i18n";
import { linkTo } from "../../../lib/navigation";
import { type Screen, still } from "../../../lib/store";
import { icon } from "../../../lib/widgets";
import { languageButton } from "../../../table/display";

function section(title: string, prefix: string) {
  const lines = numbered(prefix).map((line) => h("li", {}, line));
  return h("section", { class: "card stack" }, h("h2", {}, title), h("ul", {}, lines));
}

/** Each line begins with its minutes and a bar. */
function plan(game: string) {
  const rows = numbered(`${game}.class.plan`).map((line) => {
    const [minutes, text] = line.split(" | ");
    return h("tr", {}, h("th", { scope: "row" }, minutes), h("td", {}, text));
  });
  const headings = ["guide.minutes", "guide.what"].map((key) => h("th", { scope: "col" }, t(key)));
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("guide.plan", { game: t(`${game}.name`) })),
    h("p", {}, t(`${game}.class.aim`)),
    h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)),
  );
}

export function guideScreen(): Screen {
  return { ...still(guide), open: () => annotateWith(null) };
}

function guide() {
  return h(
    "div",
    { class: "class-page guide festive" },
    h(
      "header",
      { class: "top" },
      h("a", { class: "round", "aria-label": t("teacher.classes"), ...linkTo("?class") }, icon("back")),
      h("h1", {}, t("guide.title")),
      languageButton(),
    ),
    section(t("guide.start.title"), "guide.start"),
    Object.keys(GAMES).map(plan),
    section(t("guide.wifi.title"), "guide.wifi"),
    section(t("guide.kept.title"), "guide.kept"),
  );
}
