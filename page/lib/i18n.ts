// All text comes from catalogues: the shared one in text/, and those that games, screens and editions add.

import { forAChild, pref } from "./prefs";
import en from "./text/en.json";
import zhTW from "./text/zh-TW.json";

export const LANGUAGES = { "zh-TW": "繁體中文", en: "English" };

export type Language = keyof typeof LANGUAGES;
export type Catalogues = Record<Language, Record<string, string>>;

const catalogues: Catalogues = { en, "zh-TW": zhTW };

/** It changes only between screens. */
let current: Language = "en";

export function language() {
  return current;
}

/** Call it before a screen is shown. */
export function followLanguage() {
  const chosen = pref("language");
  const chinese = navigator.languages.find((tag) => /^(zh|en)\b/i.test(tag))?.startsWith("zh");
  current = Object.hasOwn(LANGUAGES, chosen) ? (chosen as Language) : chinese ? "zh-TW" : "en";
}

/** A key that is already there is reworded. */
export function addTexts(added: Catalogues) {
  for (const name of Object.keys(LANGUAGES) as Language[]) Object.assign(catalogues[name], added[name]);
}

/**
 * With a `count` of 1, a key ending in `.one` is preferred. `KEY.gentle` is the wording for a child.
 */
export function t(key: string, params: Record<string, any> = {}) {
  const catalogue = catalogues[current];
  const gentle = `${key}.gentle` in catalogue && forAChild();
  const text =
    (gentle && catalogue[`${key}.gentle`]) ||
    (params.count === 1 && catalogue[`${key}.one`]) ||
    catalogue[key];
  if (text === undefined) console.error(`the catalogue has no ${key}`);
  return (text ?? key).replace(/\{(\w+)\}/g, (_, name) => String(params[name]));
}

/** The texts whose keys are `prefix.1`, `prefix.2` and so on. */
export function numbered(prefix: string) {
  const texts = [];
  while (`${prefix}.${texts.length + 1}` in catalogues[current])
    texts.push(t(`${prefix}.${texts.length + 1}`));
  return texts;
}

export function list(items: string[]) {
  return items.join(t("app.comma"));
}

/** With "and" before the last. */
export function listWithAnd(items: string[]) {
  // British English has no comma before the "and".
  return new Intl.ListFormat(current === "en" ? "en-GB" : current).format(items);
}

/** @param time In seconds since 1970. */
export function dateAndTime(time: number) {
  return new Date(time * 1000).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
}

export function seconds(ms: number, digits: number = 1) {
  return t("app.seconds", { n: (ms / 1000).toFixed(digits) });
}
