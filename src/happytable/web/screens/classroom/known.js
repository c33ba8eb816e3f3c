// The classes that this browser teaches, with their keys. The server has only each key's hash.

import { pref, setPref } from "../../lib/prefs.js";

/** A table code's letters, no two of which look alike. */
const ALPHABET = "ACDEFHJKMNPRTWXY3479";
const KEY_LENGTH = 12;

/** @typedef {{ code: string, name?: string, key?: string, keySeen?: boolean }} Known */

/** The latest first. @returns {Known[]} */
export function knownClasses() {
  return pref("classes").filter((each) => typeof each?.code === "string");
}

/** @param {string} code */
export function knownClass(code) {
  return knownClasses().find((each) => each.code === code);
}

/** @param {string} code @param {Partial<Known> | null} changes Null to forget it. */
export function rememberClass(code, changes) {
  const others = knownClasses().filter((each) => each.code !== code);
  setPref("classes", changes ? [{ ...knownClass(code), code, ...changes }, ...others] : others);
}

export function newKey() {
  const numbers = crypto.getRandomValues(new Uint32Array(KEY_LENGTH));
  return Array.from(numbers, (n) => ALPHABET[n % ALPHABET.length]).join("");
}

/** As the teacher writes it down, with the class's code in front. @param {string} code @param {string} key */
export function writtenKey(code, key) {
  return [code, ...(key.match(/.{4}/g) ?? [])].join("-");
}

/** @param {string} typed */
export function readKey(typed) {
  const tidy = typed
    .normalize("NFKC")
    .replace(/[^a-z0-9]/gi, "")
    .toUpperCase();
  const [, code, key] = /^(\d{6})?(\w{12})$/.exec(tidy) ?? [];
  return key ? { code, key } : null;
}
