// Finds each character's reading from the characters round it.

import { USUAL } from "./usual.js";
import { IN_WORDS } from "./words.js";

export const HAN = /\p{Script=Han}/u;
/** A name that someone typed stands between Unicode's isolates. Nobody but them knows how it is read. */
const TYPED = /\u2068[^\u2069]*\u2069/g;
/** A light tone is the fifth. */
const TONE_MARKS = /** @type {Record<string, number>} */ ({ ˊ: 2, ˇ: 3, ˋ: 4, "˙": 5 });
/** Of the characters that are printed with another. */
const OWN_TONES = /** @type {Record<string, number>} */ ({ 一: 1, 不: 4, 個: 4 });

/** @param {string} list */
const entries = (list) => list.trim().split(/\s+/);

const usual = new Map(entries(USUAL).map((entry) => [entry[0], entry.slice(1)]));

/** @param {string} character @param {string} word @param {string} reading */
function context(character, word, reading) {
  const [before, after] = word.split(word.includes("[") ? `[${character}]` : character);
  return { before, after, reading, length: before.length + after.length };
}

/** Each character's words, the longest first. */
const contexts = new Map(
  Object.entries(IN_WORDS).map(([character, readings]) => [
    character,
    Object.entries(readings)
      .flatMap(([reading, words]) => entries(words).map((word) => context(character, word, reading)))
      .sort((a, b) => b.length - a.length),
  ]),
);

/** From 1 to 5. @param {string} reading */
export function toneOf(reading) {
  return TONE_MARKS[reading[0]] ?? TONE_MARKS[reading.slice(-1)] ?? 1;
}

/** Null if it has no reading here, or if two words of one length disagree. @param {string} text @param {number} at @returns {string | null} */
function lookUp(text, at) {
  const fitting = (contexts.get(text[at]) ?? []).filter(
    ({ before, after }) => text.endsWith(before, at) && text.startsWith(after, at + 1),
  );
  if (!fitting.length) return usual.get(text[at]) ?? withSandhi(text, at);
  const [{ length, reading }] = fitting;
  return fitting.some((other) => other.length === length && other.reading !== reading) ? null : reading;
}

/** 一 and 不 rise before a fourth tone. @param {string} text @param {number} at */
function withSandhi(text, at) {
  if (text[at] === "不") return isFourthTone(text, at + 1) ? "ㄅㄨˊ" : "ㄅㄨˋ";
  if (text[at] !== "一") return null;
  if (!HAN.test(text[at + 1] ?? "")) return "ㄧ";
  return isFourthTone(text, at + 1) ? "ㄧˊ" : "ㄧˋ";
}

/** By the character's own tone, before any change. @param {string} text @param {number} at */
function isFourthTone(text, at) {
  return OWN_TONES[text[at]] ? OWN_TONES[text[at]] === 4 : toneOf(lookUp(text, at) ?? "") === 4;
}

/** Each character of the words, with its reading or null. @param {string} words @returns {Array<[string, string | null]>} */
export function read(words) {
  const ours = words.replace(TYPED, (name) => " ".repeat(name.length));
  return [...words.matchAll(/./gsu)].map(({ 0: character, index }) => [character, lookUp(ours, index)]);
}
