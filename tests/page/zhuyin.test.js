import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { HAN, read } from "../../page/lib/zhuyin/read";
import { USUAL } from "../../page/lib/zhuyin/usual";
import { IN_WORDS } from "../../page/lib/zhuyin/words";

const SYLLABLE = /^(?=.*[ㄅ-ㄩ])(˙[ㄅ-ㄙ]?[ㄧㄨㄩ]?[ㄚ-ㄦ]?|[ㄅ-ㄙ]?[ㄧㄨㄩ]?[ㄚ-ㄦ]?[ˊˇˋ]?)$/;
/** Only the teacher reads these, on pages that have no zhuyin. */
const FOR_THE_TEACHER = /^(teacher|report|guide|\w+\.class)\./;

/** The keys and texts of every Chinese catalogue under a folder. */
function textsUnder(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith("zh-TW.json"))
    .flatMap((path) => Object.entries(JSON.parse(readFileSync(`${folder}/${path}`))))
    .filter(([key]) => !FOR_THE_TEACHER.test(key));
}

function unread(texts) {
  return texts.flatMap(([key, text]) =>
    read(text).flatMap(([character, reading], at) => {
      const round = text.slice(Math.max(at - 4, 0), at + 5);
      const file = character in IN_WORDS ? "words.ts" : "usual.ts";
      return HAN.test(character) && !reading ? `${character} in ${key} (${round}): add it to ${file}` : [];
    }),
  );
}

/** Each phrase has readings in brackets after the characters that matter. */
function assertReadings(phrases) {
  for (const phrase of phrases.trim().split(/\s*\n\s*|\s*\|\s*/)) {
    const found = read(phrase.replace(/\(.*?\)/g, ""));
    const shown = [...phrase.matchAll(/(.)(\(.*?\))?/gu)].map(([, character, pinned], at) =>
      pinned ? `${character}(${found[at][1] ?? ""})` : character,
    );
    assert.equal(shown.join(""), phrase);
  }
}

test("every character in every Chinese catalogue has a reading", () => {
  const texts = textsUnder("page");
  assert.ok(texts.length > 700);
  const missing = unread(texts);
  assert.ok(!missing.length, `page/lib/zhuyin/ has no reading for\n${missing.join("\n")}`);
});

test("so has every character of a date and time", () => {
  const style = { dateStyle: "medium", timeStyle: "short" };
  const hours = Array.from({ length: 24 }, (_, hour) => new Date(2026, 0, 1, hour));
  assert.deepEqual(unread(hours.map((time) => ["a date", time.toLocaleString("zh-TW", style)])), []);
});

test("an unknown character is reported, and so is a new use of one with two readings", () => {
  assert.deepEqual(unread([["a.key", "鼴鼠"]])[0], "鼴 in a.key (鼴鼠): add it to usual.ts");
  assert.deepEqual(unread([["a.key", "你重我"]]), ["重 in a.key (你重我): add it to words.ts"]);
  for (const character of "重種間得還長行數為著當量空教調樂") assertReadings(`${character}()`);
});

test("two words that disagree give no reading, until a longer one decides", () => {
  assertReadings("最重()新 | 看得(˙ㄉㄜ)到 | 得(ㄉㄜˊ)到");
});

test("each entry is one character and one well-formed syllable, and is there once", () => {
  const usual = USUAL.trim().split(/\s+/);
  for (const entry of usual) assert.ok(HAN.test(entry[0]) && SYLLABLE.test(entry.slice(1)), entry);
  const characters = usual.map((entry) => entry[0]);
  assert.deepEqual(
    characters.filter((character, at) => characters.indexOf(character) !== at),
    [],
  );
  for (const [character, readings] of Object.entries(IN_WORDS))
    for (const [reading, words] of Object.entries(readings)) {
      assert.match(reading, SYLLABLE);
      for (const word of words.split(" ")) {
        const parts = word.split(word.includes("[") ? `[${character}]` : character);
        assert.equal(parts.length, 2, `${word} must have one ${character}, or one in brackets`);
      }
    }
});

test("a character is read by its context", () => {
  assertReadings(`
    最重(ㄓㄨㄥˋ)的火雞 | 第二重(ㄓㄨㄥˋ)的拿 | 請重(ㄔㄨㄥˊ)新整理 | 量(ㄌㄧㄤˊ)體重(ㄓㄨㄥˋ) | 音量(ㄌㄧㄤˋ)
    都幾(ㄐㄧ)乎贏不了 | 幾(ㄐㄧˇ)張牌
    三種(ㄓㄨㄥˇ)食物 | 每間(ㄐㄧㄢ)雞舍(ㄕㄜˋ) | 時間(ㄐㄧㄢ)到 | 間(ㄐㄧㄢˋ)隔
    就能得(ㄉㄜˊ)分 | 得(ㄉㄜˊ)到 3 分 | 大家都看得(˙ㄉㄜ)到 | 玩得(˙ㄉㄜ)好開心
    還(ㄏㄞˊ)有 3 張牌 | 會還(ㄏㄨㄢˊ)給原本的裝置
    先數(ㄕㄨˇ)到的 | 分(ㄈㄣ)數(ㄕㄨˋ) | 一部分(ㄈㄣˋ) | 睡著(ㄓㄠˊ)了(˙ㄌㄜ) | 跟著(˙ㄓㄜ)小手 | 存不了(ㄌㄧㄠˇ)檔
    教(ㄐㄧㄠ)我玩 | 教(ㄐㄧㄠˋ)練 | 隨便(ㄅㄧㄢˋ) | 便(ㄆㄧㄢˊ)宜 | 更(ㄍㄥ)新 | 更(ㄍㄥˋ)多 | 謝(ㄒㄧㄝˋ)謝(˙ㄒㄧㄝ)
  `);
});

test("the readings are Taiwan's", () => {
  assertReadings(`
    胡(ㄏㄨˊ)蘿(ㄌㄨㄛˊ)蔔(˙ㄅㄛ) | 你和(ㄏㄢˋ)我 | 誰(ㄕㄟˊ) | 休息(ㄒㄧˊ) | 暫(ㄓㄢˋ)停 | 檔(ㄉㄤˇ)案 | 儲(ㄔㄨˊ)存
    只差(ㄔㄚ)一樣 | 麻糬(ㄕㄨˇ) | 芋頭(˙ㄊㄡ) | 頭(ㄊㄡˊ)像
  `);
});

test("一 and 不 change tone with what follows", () => {
  assertReadings(`
    一(ㄧˋ)張 | 一(ㄧˋ)局 | 一(ㄧˋ)起 | 一(ㄧˊ)樣 | 一(ㄧˊ)個(˙ㄍㄜ) | 一(ㄧˋ)模一(ㄧˊ)樣 | 一(ㄧˋ)種
    第一(ㄧ)個 | 第一(ㄧ)張 | 並列第一(ㄧ)！ | 說法不(ㄅㄨˋ)一(ㄧ)的地方 | 一(ㄧ)、二
    我不(ㄅㄨˋ)出 | 不(ㄅㄨˋ)能 | 不(ㄅㄨˋ)好 | 不(ㄅㄨˊ)要 | 是不(ㄅㄨˊ)是 | 不(ㄅㄨˋ)一(ㄧˊ)樣 | 不(ㄅㄨˋ)
  `);
});

test("what stands between isolates is bare, and lends no context", () => {
  assertReadings("\u2068小()明()\u2069贏(ㄧㄥˊ)了 | \u2068第()\u2069一(ㄧˋ)起 | 😀𠮷()我(ㄨㄛˇ)");
});
