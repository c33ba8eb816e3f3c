import assert from "node:assert/strict";
import { test } from "node:test";
import { render } from "../../page/lib/dom";
import { t } from "../../page/lib/i18n";
import { childChosen, pref, setPref, upgradePrefs } from "../../page/lib/prefs";
import { queryFor } from "../../page/screens/join";
import { presetChooser, sharingNote, unavailableIfShared } from "../../page/table/presets";
import { screenSize, watchScreenSize } from "../../page/table/screen-size";
import { newRoot } from "./browser.js";

function resize(width, height) {
  globalThis.innerWidth = width;
  globalThis.matchMedia = (query) => {
    const [, side, px] = query.match(/min-(\w+): (\d+)px/);
    return { matches: { width, height }[side] >= px };
  };
  dispatchEvent(new Event("resize"));
}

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

test("a screen's size goes by its two sides, whichever way up it is", () => {
  for (const [one, other, size] of [
    [599, 2000, "phone"],
    [600, 899, "small"],
    [600, 900, "large"],
  ])
    for (const sides of [
      [one, other],
      [other, one],
    ]) {
      resize(...sides);
      assert.equal(screenSize(), size);
    }
});

test("a keyboard does not make a tablet a phone", () => {
  resize(1024, 768);
  const [heard, closed] = [[], new AbortController()];
  watchScreenSize(() => heard.push(screenSize()), closed.signal);
  const name = newRoot().appendChild(document.createElement("input"));
  name.focus();
  resize(1024, 400);
  resize(800, 700);
  name.remove();
  closed.abort();
  resize(360, 560);
  assert.deepEqual(heard, ["small"]);
});

test("a small shared screen offers only the presets that it has room for, and says why", () => {
  const game = { name: "market", smallScreen: { presets: ["child"] } };
  resize(1024, 768);
  assert.deepEqual([sharingNote(game), unavailableIfShared(game)], [null, []]);
  resize(360, 560);
  assert.deepEqual([sharingNote({}), unavailableIfShared({})], [null, []]);
  assert.equal(sharingNote(game), t("market.small_screen.phone"));
  const [root, chosen] = [newRoot(), []];
  render(
    root,
    presetChooser("market", null, unavailableIfShared(game), (name) => chosen.push(name)),
  );
  for (const button of root.querySelectorAll("button")) button.click();
  assert.deepEqual(chosen, ["child"]);
  assert.equal(root.querySelector(".note").textContent, t("market.small_screen.why"));
});
