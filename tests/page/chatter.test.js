import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { STICKERS } from "../../page/lib/protocol";
import { FEELINGS, lineOf } from "../../page/table/chatter/lines";
import { faded, SILENCE, saidBy, wakeAt, withReaction, withSticker } from "../../page/table/chatter/state";
import { frozen } from "./browser.js";

const texts = (language) => JSON.parse(readFileSync(`page/lib/text/${language}.json`));
const NAMES = Object.keys(texts("en")).flatMap((key) => key.match(/^bot\.([A-Z]\w+)$/)?.[1] ?? []);
const BOTS = frozen(NAMES.map((name, index) => ({ id: 10 + index, name, face: "bot", stand_in: false })));
const [MOCHI, BOBA] = BOTS;
const ADA = frozen({ id: 3, name: "Ada", face: "cat", stand_in: false });
const COUNTS = [...Array(200).keys()];
frozen(SILENCE);

const lines = (chatter, seats) => saidBy(chatter, seats).map((said) => said?.line ?? null);
const talkative = (bot, feeling) => COUNTS.find((count) => lineOf(bot.name, feeling, count));

test("a sticker shows by its seat, wherever that seat sits, and then fades", () => {
  const chatter = frozen(withSticker(SILENCE, ADA.id, "clap", 1000));
  assert.deepEqual(saidBy(chatter, [MOCHI, ADA]), [null, { key: 1, sticker: "clap" }]);
  assert.deepEqual(saidBy(chatter, [MOCHI]), [null]);
  assert.equal(wakeAt(chatter), 3500);
  assert.equal(faded(chatter, 3499), chatter);
  assert.deepEqual(saidBy(faded(chatter, 3500), [ADA]), [null]);
  assert.equal(wakeAt(faded(chatter, 3500)), Infinity);
  assert.equal(faded(SILENCE, 3500), SILENCE);
});

test("a seat's new sticker replaces its last, and leaves the others' alone", () => {
  const first = frozen(withSticker(withSticker(SILENCE, ADA.id, "wow", 0), 4, "love", 500));
  const second = withSticker(first, ADA.id, "wow", 1000);
  assert.notEqual(saidBy(second, [ADA])[0].key, saidBy(first, [ADA])[0].key);
  assert.equal(wakeAt(second), 3000);
  assert.equal(wakeAt(faded(second, 3000)), 3500);
});

test("a sticker or a bot that this page does not know is ignored", () => {
  assert.equal(withSticker(SILENCE, ADA.id, "shrug", 0), SILENCE);
  assert.equal(withReaction(SILENCE, { ...MOCHI, name: "constructor" }, "won", 0, 0), SILENCE);
});

test("a person never speaks, even with a bot's name, and nor does a stand-in", () => {
  const namesake = { ...ADA, name: "Mochi" };
  const seats = [ADA, namesake, { ...namesake, stand_in: true, bot: "normal" }, { ...MOCHI, stand_in: true }];
  for (const seat of seats)
    for (const feeling of FEELINGS)
      for (const count of COUNTS) assert.equal(withReaction(SILENCE, seat, feeling, count, 0), SILENCE);
});

test("a line depends on nothing but the bot's name, the feeling and the count", () => {
  const earlier = frozen(withSticker(withReaction(SILENCE, BOBA, "won", 7, 0), ADA.id, "oops", 10));
  for (const bot of BOTS)
    for (const feeling of FEELINGS)
      for (const count of COUNTS.slice(0, 20)) {
        const elsewhere = { ...bot, id: 99, bot: "expert", mine: true };
        const expected = [lineOf(bot.name, feeling, count)];
        assert.deepEqual(lines(withReaction(SILENCE, bot, feeling, count, 0), [bot]), expected);
        assert.deepEqual(lines(withReaction(earlier, elsewhere, feeling, count, 1e6), [elsewhere]), expected);
      }
});

test("after a line, every bot is quiet for several seconds", () => {
  const spoken = frozen(withReaction(SILENCE, MOCHI, "glad", talkative(MOCHI, "glad"), 0));
  const over = frozen(faded(spoken, wakeAt(spoken)));
  const count = talkative(BOBA, "sad");
  assert.equal(withReaction(spoken, BOBA, "sad", count, 100), spoken);
  assert.equal(withReaction(over, BOBA, "sad", count, 8000), over);
  assert.match(lines(withReaction(over, BOBA, "sad", count, 9000), [BOBA])[0], /^bot\.Boba\.sad\./);
});

test("a winner always speaks, in place of another's line but not of a sticker", () => {
  const spoken = withReaction(SILENCE, MOCHI, "lost", talkative(MOCHI, "lost"), 0);
  const busy = frozen(withSticker(spoken, ADA.id, "clap", 0));
  for (const count of COUNTS) {
    const [mochi, boba, ada] = saidBy(withReaction(busy, BOBA, "won", count, 1), [MOCHI, BOBA, ADA]);
    assert.deepEqual([mochi, ada.sticker], [null, "clap"]);
    assert.match(boba.line, /^bot\.Boba\.won\./);
  }
});

test("how often a bot speaks follows its temperament, and in play it is mostly quiet", () => {
  const rate = (name, ...feelings) =>
    feelings.flatMap((feeling) => COUNTS.filter((count) => lineOf(name, feeling, count))).length /
    (feelings.length * COUNTS.length);
  assert.ok(rate("Boba", "glad") > 2 * rate("Mochi", "glad"));
  assert.ok(rate("Pudding", "worried") > 2 * rate("Taro", "worried"));
  for (const name of NAMES) assert.ok(rate(name, "glad", "sad", "worried", "envious") < 0.5, name);
});

for (const [language, longest] of [
  ["en", 22],
  ["zh-TW", 10],
])
  test(`${language} has every line that a bot can say, none unused, none repeated and none too long`, () => {
    const catalogue = Object.fromEntries(
      Object.entries(texts(language)).filter(([key]) => /^(sticker|bot\.[A-Z]\w+)\./.test(key)),
    );
    const said = NAMES.flatMap((name) =>
      FEELINGS.flatMap((feeling) => COUNTS.flatMap((count) => lineOf(name, feeling, count) ?? [])),
    );
    const labels = [
      ...NAMES.map((name) => `bot.${name}.temper`),
      ...STICKERS.map((name) => `sticker.${name}`),
    ];
    assert.equal(NAMES.length, 5);
    assert.deepEqual(new Set(Object.keys(catalogue)), new Set([...said, ...labels]));
    for (const name of NAMES)
      for (const feeling of FEELINGS) assert.ok(catalogue[`bot.${name}.${feeling}.1`], `${name} ${feeling}`);
    const all = Object.values(catalogue);
    assert.equal(new Set(all).size, all.length);
    for (const text of all) assert.ok(text.length <= longest, text);
  });
