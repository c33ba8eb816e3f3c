import assert from "node:assert/strict";
import { test } from "node:test";
import "./browser.js";
import { childChosen, pref, setPref, upgradePrefs } from "../../page/lib/prefs";
import { queryFor } from "../../page/screens/join";

test("the code box takes a code, a link, or a message with a link in it", () => {
  for (const [typed, query] of [
    [" hat12 ", "?t=hat12"],
    ["http://192.168.1.20:8088/?t=HAT12", "?t=HAT12"],
    ["來玩！https://example.org/games/?t=HAT12&screen=1。", "?t=HAT12&screen=1"],
    ["https://example.org/?replay=abc123&seat=1", "?replay=abc123"],
    ["https://example.org/#key=0123abcd", "./#key=0123abcd"],
    ["Table code: D3YHN", "?t=D3YHN"],
    ["TABLE DEYHN", "?t=DEYHN"],
    ["ｄ３ｙｈｎ 桌", "?t=d3yhn"],
    ["D3YHN桌", "?t=D3YHN"],
    ["a&screen=1", "?t=a%26screen%3D1"],
    ["  ", "?t=%3F"],
  ])
    assert.equal(queryFor(typed), query);
});

test("the one children's switch of the first release stays on for the game that it was set for", () => {
  setPref("game", "market");
  setPref("kids", true);
  upgradePrefs("turkey");
  setPref("game", "turkey");
  upgradePrefs("turkey");
  assert.deepEqual([pref("forChildren"), childChosen()], [["market"], false]);
  setPref("game", "market");
  assert.equal(childChosen(), true);
});
