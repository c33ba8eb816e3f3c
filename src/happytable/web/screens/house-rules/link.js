// Where a shared link to house rules leads: what they change, and the ways to play or keep them.

/** @import { HouseRules } from "./index.js" */
/** @import { Kept } from "./kept.js" */
import { COVERS } from "../../games/index.js";
import { h, render } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { linkTo } from "../../lib/navigation.js";
import { equal } from "../../lib/values.js";
import { button, icon } from "../../lib/widgets.js";
import { api } from "../../net/api.js";
import { languageButton } from "../display.js";
import { newTable, WAYS } from "../errands.js";
import { notice } from "../notice.js";
import { readRulesQuery } from "./address.js";
import { loadHouseRules } from "./index.js";
import { keptFor } from "./kept.js";
import { keepCarefully } from "./sheet.js";

/** @param {URLSearchParams} query @returns {Promise<(root: HTMLElement) => () => void>} */
export async function loadLink(query) {
  const game = query.get("rules") ?? "";
  const house = Object.hasOwn(COVERS, game) ? await loadHouseRules(game) : null;
  return (root) => {
    let open = true;
    render(root, notice(t(house ? "app.connecting" : "refused.no_such_game")));
    if (house) {
      const set = readRulesQuery(query, house.wording.options);
      api("options", { game, options: set.options }).then(
        (options) => open && draw(root, house, { ...set, options }),
        (error) => open && render(root, notice(error.message)),
      );
    }
    return () => {
      open = false;
    };
  };
}

/** @param {HTMLElement} root @param {HouseRules} house @param {Kept} set */
function draw(root, house, set) {
  const { game, options } = set;
  const name = set.name || t("house.unnamed");
  const differs = house.differences(options).length > 0;
  const kept = keptFor(game).some((each) => each.name === name && equal(each.options, options));
  const keepIt = () => keepCarefully({ ...set, name }, () => draw(root, house, set));
  const keeping = kept
    ? h("p", { class: "card" }, t("house.kept", { name }))
    : button(t("house.keep"), keepIt, { icon: "save" });
  const ways = WAYS.map((way) =>
    h(
      "button",
      { onclick: () => newTable(game, way, null, options) },
      h("img", { src: `art/home/${way}.svg`, alt: "" }),
      h("span", {}, t(`way.${way}`)),
    ),
  );
  const page = h(
    "div",
    { class: "shared-rules festive" },
    h(
      "header",
      { class: "top" },
      h("a", { class: "round", "aria-label": t("app.home"), ...linkTo("") }, icon("home")),
      h("h1", {}, t(`${game}.name`)),
      languageButton(),
    ),
    h("img", { class: "picture", src: COVERS[game].picture, alt: "" }),
    h(
      "section",
      { class: "card stack" },
      h("h2", {}, name),
      differs ? house.card(options) : h("p", {}, t("house.same")),
    ),
    h(
      "section",
      { class: "card stack" },
      h("h2", { id: "ways" }, t("house.play")),
      h("div", { class: "picture-buttons", role: "group", "aria-labelledby": "ways" }, ways),
    ),
    differs && keeping,
  );
  render(root, page);
}
