// The market's house rules, in words.

import { t } from "../../../lib/i18n.js";
import { OPTIONS } from "./options.js";

/** @type {import("../../../screens/house-rules/index.js").Wording} */
export const wording = {
  options: OPTIONS,
  difference: (name, all) => t(`market.house.${name}.told`, { count: all.going_out_bonus }),
  reworded: (all, changed) => ({
    "rule.7": changed("going_out_bonus") && t("market.house.rule.7", { count: all.going_out_bonus }),
    "ruling.2": changed("singles") && t("market.house.ruling.2"),
    "ruling.5": changed("wild_clearance") && t("market.house.wild_clearance.told"),
    "ruling.8": changed("singles") && t("market.house.ruling.8"),
  }),
};
