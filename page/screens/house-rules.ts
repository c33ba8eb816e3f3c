// Where a shared link to house rules leads: what they change, and the ways to play or keep them.

import { edition } from "../editions/index";
import { gameNamed } from "../games/index";
import { PICTURES } from "../lib/art/pictures";
import { h } from "../lib/dom";
import { t } from "../lib/i18n";
import { loading, notice } from "../lib/notice";
import { still } from "../lib/store";
import { equal } from "../lib/values";
import { button, homeLink } from "../lib/widgets";
import { languageButton } from "../table/display";
import type { Game } from "../table/game";
import { readRulesQuery } from "../table/house-rules/address";
import type { HouseRules } from "../table/house-rules/index";
import { type SavedSet, savedSets } from "../table/house-rules/saved-sets";
import { saveOrAsk } from "../table/house-rules/sheet";
import { newTable, WAYS } from "./new-table";

export function houseRulesScreen(query: URLSearchParams) {
  /** The engine checks them. */
  async function load() {
    const game = gameNamed(query.get("rules"));
    const house = game?.houseRules;
    if (!house) throw new Error(t("house.link.no_game"));
    const set = readRulesQuery(query, house.wording.options);
    const { options, refused } = await edition.request("options", { game: game.name, options: set.options });
    if (refused.length) throw new Error(house.whyRefused(refused[0]));
    if (Object.keys(options).some((name) => !house.wording.options[name].house))
      throw new Error(t("house.link.of_a_preset"));
    return still(() => view(game, house, { ...set, options, name: set.name || t("house.unnamed") }));
  }
  return loading(load, (why) => notice(t("house.link.bad"), h("p", {}, why)));
}

function view({ cover }: Game, house: HouseRules, set: SavedSet) {
  const { game, name, options } = set;
  const differs = house.differences(options).length > 0;
  const saving = savedSets(game).some((each) => each.name === name && equal(each.options, options))
    ? h("p", { class: "card" }, t("house.kept", { name }))
    : button(t("house.keep"), () => saveOrAsk(set), { icon: "save" });
  const ways = WAYS.map((way) =>
    h(
      "button",
      { onclick: () => newTable({ game }, { way, houseRules: options }) },
      h("img", { src: PICTURES[way], alt: "" }),
      h("span", {}, t(`way.${way}`)),
    ),
  );
  return h(
    "div",
    { class: "shared-rules festive" },
    h("header", { class: "top" }, homeLink(), h("h1", {}, t(`${game}.name`)), languageButton()),
    h("img", { class: "picture", src: cover, alt: "" }),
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
    differs && saving,
  );
}
