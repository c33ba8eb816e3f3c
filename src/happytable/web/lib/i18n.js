// All text comes from catalogues: the shared ones in ../text, and each game's in its own folder.

import { pocket } from "../net/edition.js";
import { forAChild, pref } from "./prefs.js";

export const LANGUAGES = { "zh-TW": "繁體中文", en: "English" };

/** @type {Record<string, string>} */
const catalogue = {};
/** @type {Map<string, Record<string, string>>} */
const fetched = new Map();

export function language() {
  if (Object.hasOwn(LANGUAGES, pref("language"))) return pref("language");
  return navigator.languages.find((tag) => /^(zh|en)\b/i.test(tag))?.startsWith("zh") ? "zh-TW" : "en";
}

/** @param {Record<string, string>} texts */
export function addTexts(texts) {
  Object.assign(catalogue, texts);
}

/** In the player's language. @param {string} folder One that has `text/` in it, ending in a slash; "" for the shared. */
export async function loadTexts(folder) {
  const wanted = language();
  const path = `${folder}text/${wanted}.json`;
  const texts = fetched.get(path) ?? (await (await fetch(path)).json());
  fetched.set(path, texts);
  if (wanted === language()) addTexts(texts);
}

/**
 * With a `count` of 1, a key ending in `.one` is preferred. The pocket edition rewords a key as `pocket.KEY`,
 * and `KEY.gentle` is the wording for a child.
 * @param {string} key @param {Record<string, any>} params
 */
export function t(key, params = {}) {
  const gentle = `${key}.gentle` in catalogue && forAChild();
  const text =
    (gentle && catalogue[`${key}.gentle`]) ||
    (params.count === 1 && catalogue[`${key}.one`]) ||
    (pocket && catalogue[`pocket.${key}`]) ||
    catalogue[key];
  if (text === undefined) console.error(`the catalogue has no ${key}`);
  return (text ?? key).replace(/\{(\w+)\}/g, (_, name) => String(params[name]));
}

/** The texts whose keys are `prefix.1`, `prefix.2` and so on. @param {string} prefix */
export function numbered(prefix) {
  const texts = [];
  while (`${prefix}.${texts.length + 1}` in catalogue) texts.push(t(`${prefix}.${texts.length + 1}`));
  return texts;
}

/** @param {string[]} items */
export function list(items) {
  return items.join(t("app.comma"));
}

/** With "and" before the last. @param {string[]} items */
export function listWithAnd(items) {
  return items.length < 2
    ? list(items)
    : t("app.and", { some: list(items.slice(0, -1)), last: items.at(-1) });
}

/** @param {number} time In seconds since 1970. */
export function dateAndTime(time) {
  return new Date(time * 1000).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
}

/** @param {number} ms @param {number} digits */
export function seconds(ms, digits = 1) {
  return t("app.seconds", { n: (ms / 1000).toFixed(digits) });
}
