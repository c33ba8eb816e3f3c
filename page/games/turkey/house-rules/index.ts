// Turkey's house rules, in words.

import { list, t } from "../../../lib/i18n";
import { HouseRules } from "../../../table/house-rules/index";
import type { Options } from "../protocol";
import { OPTIONS } from "../protocol";

const { feed_cards, refill_inspected, slaughter_tie, ...others } = OPTIONS;

/** Who gets what. */
function weighing(fines: number[]) {
  const given = fines.flatMap((count, index) =>
    count ? t(`turkey.house.fine.${index + 1}`, { count }) : [],
  );
  return given.length ? t("turkey.house.fines.told", { fines: list(given) }) : t("turkey.house.fines.none");
}

function wordsOf(all: Required<Options>) {
  const set_points = list(all.set_points.map(String));
  return { ...all, set_points, weighing: weighing(all.fines), count: all.rebound };
}

function difference(name: string, all: Required<Options>) {
  if (name === "fines") return weighing(all.fines);
  if (name === "rebound" && !all.rebound) return t("turkey.house.rebound.none");
  return t(`turkey.house.${name}.told`, wordsOf(all));
}

export const houseRules = new HouseRules("turkey", {
  // The length of the game comes first, and the fine points last.
  options: { feed_cards, ...others, refill_inspected, slaughter_tie },
  shorter: { feed_cards: 8 },
  difference,
  reworded(all, changed) {
    const words = wordsOf(all);
    return {
      "rule.2": changed("inspection_at", "fines") && t("turkey.house.rule.2", words),
      "rule.4": changed("rebound") && t(`turkey.house.rule.4${all.rebound ? "" : ".none"}`, words),
      "rule.6": changed("fines") && t("turkey.house.rule.6", words),
      "rule.7": changed("set_points") && t("turkey.house.rule.7", words),
      "ruling.2":
        changed("slaughter_tie") && t("turkey.house.ruling.2", { tie: difference("slaughter_tie", all) }),
      "ruling.3": changed("refill_inspected") && t("turkey.house.ruling.3"),
      "ruling.5": changed("set_points") && t("turkey.house.ruling.5"),
    };
  },
});
