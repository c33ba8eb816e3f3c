// The classes that this browser teaches, with their keys. The server has only each key's hash.

import { pref, setPref } from "../../lib/prefs";
import { CODE_ALPHABET } from "../../lib/protocol";

const KEY_LENGTH = 12;

export type SavedClass = { code: string; name?: string; key?: string; keySeen?: boolean };

/** The latest first. */
export function savedClasses(): SavedClass[] {
  return pref("classes").filter((each) => typeof each?.code === "string");
}

export function savedClass(code: string) {
  return savedClasses().find((each) => each.code === code);
}

/** @param changes Null to forget it. */
export function rememberClass(code: string, changes: Partial<SavedClass> | null) {
  const others = savedClasses().filter((each) => each.code !== code);
  setPref("classes", changes ? [{ ...savedClass(code), code, ...changes }, ...others] : others);
}

export function newKey() {
  const numbers = crypto.getRandomValues(new Uint32Array(KEY_LENGTH));
  return Array.from(numbers, (n) => CODE_ALPHABET[n % CODE_ALPHABET.length]).join("");
}

/** As the teacher writes it down, with the class's code in front. */
export function writtenKey(code: string, key: string) {
  return [code, ...(key.match(/.{4}/g) ?? [])].join("-");
}

export function readKey(typed: string) {
  const tidy = typed
    .normalize("NFKC")
    .replace(/[^a-z0-9]/gi, "")
    .toUpperCase();
  const [, code, key] = /^(\d{6})?(\w{12})$/.exec(tidy) ?? [];
  return key ? { code, key } : null;
}
