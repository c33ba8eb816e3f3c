import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES } from "../../page/games/index";
import { followLanguage } from "../../page/lib/i18n";
import { setPref } from "../../page/lib/prefs";

test("a refused option is explained with its name and range as the sheet has them", () => {
  const why = (name) => GAMES.turkey.houseRules.whyRefused(name);
  assert.deepEqual(["coops", "fines", "set_points", "constructor"].map(why), [
    "“Coops” must be a number from 3 to 5.",
    "“Fat tokens at a weighing” needs 1 to 3 numbers, each from 0 to 5.",
    "“Points for a set” needs 5 numbers, each from 0 to 99.",
    "The link has a rule that this game does not have.",
  ]);
});

test("in Chinese, no explanation has any English", () => {
  setPref("language", "zh-TW");
  followLanguage();
  for (const { houseRules } of Object.values(GAMES))
    for (const name of [...Object.keys(houseRules.wording.options), "other"])
      assert.doesNotMatch(houseRules.whyRefused(name), /[a-z]/i);
});
