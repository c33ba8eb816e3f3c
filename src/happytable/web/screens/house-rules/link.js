// Where a shared link to house rules leads: what they change, and the ways to play or keep them.

/** @import { HouseRules } from "./index.js" */
/** @import { Kept } from "./kept.js" */
import { COVERS } from "../../games/index.js";
import { h, render } from "../../lib/dom.js";
import { loadTexts, t } from "../../lib/i18n.js";
import { equal } from "../../lib/values.js";
import { button, homeLink } from "../../lib/widgets.js";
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
  await loadTexts("screens/house-rules/");
  const house = Object.hasOwn(COVERS, game) ? await loadHouseRules(game) : null;
  return (root) => {
    let open = true;
    /** @param {string} why */
    const refuse = (why) => open && render(root, notice(t("house.link.bad"), h("p", {}, why)));
    if (house) {
      render(root, notice(t("app.connecting")));
      checked(house, readRulesQuery(query, house.wording.options)).then(
        (set) => open && draw(root, house, set),
        (error) => refuse(error.message),
      );
    } else refuse(t("house.link.no_game"));
    return () => {
      open = false;
    };
  };
}

/** By the engine. A failure's message is ready to show. @param {HouseRules} house @param {Kept} set @returns {Promise<Kept>} */
async function checked(house, set) {
  const options = await api("options", { game: set.game, options: set.options });
  const name = Object.keys(options).find((each) => !house.wording.options[each].house);
  if (name) throw new Error(t("house.link.of_a_preset", { name }));
  return { ...set, options };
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
    h("header", { class: "top" }, homeLink(), h("h1", {}, t(`${game}.name`)), languageButton()),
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
