// Finds each character's reading from the characters round it.

import { USUAL } from "./usual";
import { IN_WORDS } from "./words";

export const HAN = /\p{Script=Han}/u;
/** A name that someone typed stands between Unicode's isolates. Nobody but them knows how it is read. */
const TYPED = /\u2068[^\u2069]*\u2069/g;
/** A light tone is the fifth. */
const TONE_MARKS = { ˊ: 2, ˇ: 3, ˋ: 4, "˙": 5 } as Record<string, number>;
/** Of the characters that are printed with another. */
const OWN_TONES = { 一: 1, 不: 4, 個: 4 } as Record<string, number>;

const entries = (list: string) => list.trim().split(/\s+/);

const usual = new Map(entries(USUAL).map((entry) => [entry[0], entry.slice(1)]));

function context(character: string, word: string, reading: string) {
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

/** From 1 to 5. */
export function toneOf(reading: string) {
  return TONE_MARKS[reading[0]] ?? TONE_MARKS[reading.slice(-1)] ?? 1;
}

/** Null if it has no reading here, or if two words of one length disagree. */
function lookUp(text: string, at: number): string | null {
  const fitting = (contexts.get(text[at]) ?? []).filter(
    ({ before, after }) => text.endsWith(before, at) && text.startsWith(after, at + 1),
  );
  if (!fitting.length) return usual.get(text[at]) ?? withSandhi(text, at);
  const [{ length, reading }] = fitting;
  return fitting.some((other) => other.length === length && other.reading !== reading) ? null : reading;
}

/** 一 and 不 rise before a fourth tone. */
function withSandhi(text: string, at: number) {
  if (text[at] === "不") return isFourthTone(text, at + 1) ? "ㄅㄨˊ" : "ㄅㄨˋ";
  if (text[at] !== "一") return null;
  if (!HAN.test(text[at + 1] ?? "")) return "ㄧ";
  return isFourthTone(text, at + 1) ? "ㄧˊ" : "ㄧˋ";
}

/** By the character's own tone, before any change. */
function isFourthTone(text: string, at: number) {
  return OWN_TONES[text[at]] ? OWN_TONES[text[at]] === 4 : toneOf(lookUp(text, at) ?? "") === 4;
}

/** Each character of the words, with its reading or null. */
export function read(words: string): Array<[string, string | null]> {
  const ours = words.replace(TYPED, (name) => " ".repeat(name.length));
  return [...words.matchAll(/./gsu)].map(({ 0: character, index }) => [character, lookUp(ours, index)]);
}
