// Progress as a file, to keep or to take to another device.

/** @import { Learner, Run } from "./progress.js" */
import { saveFile } from "./files.js";
import { t } from "./i18n.js";
import { isRun, mergeProgress, today } from "./progress.js";
import { isIdentity } from "./remembered.js";

const FORMAT = "happytable-progress/1";
const LARGEST_FILE = 8 * 2 ** 20;
const LONGEST_NAME = 24;

/** @param {Learner[]} people */
export function saveProgress(people) {
  saveFile(`happytable-progress-${today()}.json`, JSON.stringify({ format: FORMAT, people }));
}

/** Without whatever else a file may hold. @param {Run} run @returns {Run} */
function tidied({ id, at, day, game, kind, number, seed, form, daily, score, items }) {
  const plain = /** @type {Run["items"]} */ (
    items.map(([kind, ms, wrong, helped]) => [kind, ms, wrong, helped ? 1 : 0])
  );
  return { id, at, day, game, kind, number, seed, form, daily, score, items: plain };
}

/** Adds what is sound in a file's list of people, and counts what is not. @param {unknown} people */
export function addPeople(people) {
  /** @type {Learner[]} */
  const sound = [];
  let damaged = 0;
  for (const person of Array.isArray(people) ? people : []) {
    const whole = isIdentity(person) && [...person.name].length <= LONGEST_NAME && Array.isArray(person.runs);
    const runs = whole ? person.runs.filter(isRun).map(tidied) : [];
    damaged += whole ? person.runs.length - runs.length : person?.runs?.length || 1;
    if (whole) sound.push({ name: person.name, face: person.face, runs });
  }
  return { ...mergeProgress(sound), damaged };
}

/** Notepad may have saved it as UTF-16. @param {Blob} file */
export async function readJson(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
}

/** Resolves to what to tell the player. What is here already stays. @param {Blob} file */
export async function openProgress(file) {
  const fields = file.size > LARGEST_FILE ? null : await readJson(file).catch(() => null);
  if (fields?.format !== FORMAT || !Array.isArray(fields.people)) {
    const newer =
      fields?.format !== FORMAT && `${fields?.format?.slice?.(0, FORMAT.length - 1)}` === FORMAT.slice(0, -1);
    return t(newer ? "progress.newer_file" : "progress.bad_file");
  }
  const { added, damaged, saved } = addPeople(fields.people);
  const news = [
    t(added ? "progress.added" : "progress.nothing_new", { count: added }),
    damaged > 0 && t("progress.damaged", { n: damaged }),
    !saved && t("progress.unsaved"),
  ];
  return news.filter(Boolean).join(" ");
}
