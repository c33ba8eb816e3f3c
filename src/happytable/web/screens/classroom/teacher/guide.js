// The page for teachers: a plan for each game, the school's Wi-Fi, and what is kept.

import { COVERS } from "../../../games/index.js";
import { annotateWith, h, render } from "../../../lib/dom.js";
import { numbered, t } from "../../../lib/i18n.js";
import { linkTo } from "../../../lib/navigation.js";
import { icon } from "../../../lib/widgets.js";
import { languageButton } from "../../display.js";

/** @param {string} title @param {string} prefix */
function section(title, prefix) {
  const lines = numbered(prefix).map((line) => h("li", {}, line));
  return h("section", { class: "card stack" }, h("h2", {}, title), h("ul", {}, lines));
}

/** Each line begins with its minutes and a bar. @param {string} game */
function plan(game) {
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

/** @param {HTMLElement} root */
export function openGuide(root) {
  annotateWith(null);
  render(
    root,
    h(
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
      Object.keys(COVERS).map(plan),
      section(t("guide.wifi.title"), "guide.wifi"),
      section(t("guide.kept.title"), "guide.kept"),
    ),
  );
  return () => {};
}
