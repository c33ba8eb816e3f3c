import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES } from "../../page/games/index";
import { t } from "../../page/lib/i18n";
import { childChosen, pref, setPref, setPrefs, upgradePrefs } from "../../page/lib/prefs";
import { queryFor } from "../../page/screens/join";
import { chosenSettings, sharingNote, upgradeChoices } from "../../page/table/choices";
import { screenSize, watchScreenSize } from "../../page/table/screen-size";
import { newRoot } from "./browser.js";

function resize(width, height) {
  globalThis.innerWidth = width;
  globalThis.matchMedia = (query) => {
    const [, side, px] = query.match(/min-(\w+): (\d+)px/) ?? [];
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
    ["D3Y HN", "?t=D3YHN"],
    ["ｄ３\u3000ｙｈｎ", "?t=d3yhn"],
    ["12 34-56", "?t=123456"],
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

test("a small shared screen says what it lacks", () => {
  const game = { name: "market", smallScreen: {} };
  resize(1024, 768);
  assert.equal(sharingNote(game), null);
  resize(360, 560);
  assert.deepEqual([sharingNote({}), sharingNote(game)], [null, t("market.small_screen.phone")]);
});

test("a stored preset or level keeps its meaning in each game", () => {
  const { turkey, market } = GAMES;
  const chosen = (preset, level) => {
    setPrefs({ settings: {}, forChildren: [], preset, level });
    upgradeChoices([turkey, market]);
    return [chosenSettings(turkey), chosenSettings(market)];
  };
  const usual = { pace: null, call_it: false, even_out: false };
  assert.deepEqual(chosen("quick", ""), [{ turn_clock: 15, hints: false }, usual]);
  assert.deepEqual(chosen("box", "")[1], { ...usual, call_it: true });
  assert.deepEqual(chosen("grandparents", ""), [
    { turn_clock: 0, hints: true },
    { ...usual, pace: "relaxed", even_out: true },
  ]);
  assert.deepEqual(chosen("", "random")[0], { level: "random", strength: 1 });
  assert.deepEqual(chosen("child", "expert"), [
    { strength: 7, level: null },
    { level: "expert", strength: 26 },
  ]);
  assert.deepEqual([pref("preset"), pref("level"), chosenSettings(turkey, false)], ["child", "", {}]);
});
