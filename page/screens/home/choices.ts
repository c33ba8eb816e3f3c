// What has been chosen on Home, and the sheet for how to play.

import { GAMES, gameNamed } from "../../games/index";
import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { childChosen, pref, setPref } from "../../lib/prefs";
import { skillOf } from "../../lib/progress";
import { knownPerson } from "../../lib/remembered";
import { sheet } from "../../lib/sheets";
import { button, chipChoice, icon } from "../../lib/widgets";
import {
  chooseSettings,
  chosenHouseRules,
  chosenRivalCount,
  chosenSettings,
  RIVAL_COUNTS,
} from "../../table/choices";
import { zhuyinSwitch } from "../../table/display";
import type { Rivals, Settings } from "../../table/game";
import type { Options } from "../../table/house-rules/index";
import { houseRulesButton } from "../../table/house-rules/sheet";
import { shorterChip } from "../../table/house-rules/shorter";
import { lonePlayer, playsAsAChild } from "../../table/identity";
import { levelLabel, rivalsFields } from "../../table/rivals";
import { WAYS } from "../new-table";

export const game = () => gameNamed(pref("game")) ?? Object.values(GAMES)[0];
export const way = () => WAYS.find((each) => each === pref("way")) ?? "solo";
export const child = () => childChosen(game().name);
export const houseRules = () => chosenHouseRules(game().name);
const settings = (): Settings => ({ ...(child() && game().presets?.child), ...chosenSettings(game()) });
const change = (changes: Settings) => chooseSettings(game(), changes);

/** For someone who plays alone. It repeats the table's rule, so that Home need not wait for Python. */
function nextRivals({ ladder, speed }: Rivals) {
  const person = lonePlayer(child());
  const known = knownPerson(person);
  const young = playsAsAChild(person, game().name);
  const needsTime = Object.entries(known?.settings[game().name] ?? {}).some(
    ([name, on]) => on && game().moreTime?.[name],
  );
  const gentle = young || needsTime || Boolean(speed?.isRelaxed(settings()));
  const { games, strength } = skillOf(person, game().name, young);
  const rung = games ? Math.min(Math.max(Math.ceil(strength - 0.5), 1), ladder.top) : 0;
  return { strength: rung || (gentle ? ladder.gentle_start : ladder.start), gentle, alone: true };
}

function chooseHouseRules(options: Options) {
  setPref("houseRules", { ...pref("houseRules"), [game().name]: options });
}

function rivalsSection() {
  const { rivals } = game();
  const counts = RIVAL_COUNTS.map((count) => [count, `${count}`] as [number, string]);
  return (
    way() === "solo" && [
      chipChoice(t("rivals.count"), counts, chosenRivalCount(), (count) => setPref("rivals", count)),
      rivals && rivalsFields(rivals, settings(), nextRivals(rivals), change),
    ]
  );
}

function openHow() {
  sheet(t("preset.title"), (close) => [
    child() && [h("p", { class: "note" }, t(`${game().name}.preset.child`)), zhuyinSwitch()],
    rivalsSection(),
    game().settings(settings(), change, false),
    h(
      "div",
      { class: "chips" },
      shorterChip(game().houseRules, houseRules(), chooseHouseRules),
      houseRulesButton(game().houseRules, houseRules, chooseHouseRules),
    ),
    Object.keys(houseRules()).length > 0 && h("p", { class: "note" }, t("house.uncounted")),
    button(t("app.done"), close, { icon: "check", primary: true }),
  ]);
}

/** It says what differs from the usual. */
export function howButton() {
  const { rivals, summary } = game();
  const level =
    rivals && way() === "solo" && levelLabel("rivals.level", rivals, settings(), nextRivals(rivals).strength);
  const words = [
    ...(level ? [level] : []),
    ...(Object.keys(houseRules()).length ? [t("house.title")] : []),
    ...(summary?.(chosenSettings(game())) ?? []),
  ];
  return h(
    "button",
    { class: "how", onclick: openHow },
    icon("sliders"),
    h(
      "span",
      {},
      h("span", { class: words.length ? "unseen" : null }, t("preset.title"), " "),
      words.join(" · "),
    ),
  );
}
