// The market's house rules, in words.

import { t } from "../../../lib/i18n";
import { HouseRules } from "../../../table/house-rules/index";
import { OPTIONS } from "../protocol";

export const houseRules = new HouseRules("market", {
  options: OPTIONS,
  difference: (name, all) => t(`market.house.${name}.told`, { count: all.going_out_bonus }),
  reworded: (all, changed) => ({
    "rule.7": changed("going_out_bonus") && t("market.house.rule.7", { count: all.going_out_bonus }),
    "ruling.2": changed("singles") && t("market.house.ruling.2"),
    "ruling.5": changed("wild_clearance") && t("market.house.wild_clearance.told"),
    "ruling.8": changed("singles") && t("market.house.ruling.8"),
  }),
});
