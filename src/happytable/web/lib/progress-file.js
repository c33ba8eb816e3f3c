// Progress as a file, to keep or to take to another device.

/** @import { Learner, Run } from "./progress.js" */
import { saveFile } from "./files.js";
import { t } from "./i18n.js";
import { isRun, mergeProgress, today } from "./progress.js";
import { isIdentity } from "./remembered.js";

const FORMAT = "happytable-progress/1";
const MAX_FILE_BYTES = 8 * 2 ** 20;
const MAX_NAME_LENGTH = 24;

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
    const whole =
      isIdentity(person) && [...person.name].length <= MAX_NAME_LENGTH && Array.isArray(person.runs);
    const runs = whole ? person.runs.filter(isRun).map(tidied) : [];
    damaged += whole
      ? person.runs.length - runs.length
      : (Array.isArray(person?.runs) && person.runs.length) || 1;
    if (whole) sound.push({ name: person.name, face: person.face, runs });
  }
  return { ...mergeProgress(sound), damaged };
}

/** A name in another encoding is refused, and not garbled. @param {Blob} file */
async function readJson(file) {
  return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
}

/** Resolves to what to tell the player. What is here already stays. @param {Blob} file */
export async function openProgress(file) {
  const fields = file.size > MAX_FILE_BYTES ? null : await readJson(file).catch(() => null);
  if (
    fields?.format !== FORMAT &&
    typeof fields?.format === "string" &&
    fields.format.startsWith(FORMAT.slice(0, -1))
  )
    return t("progress.newer_file");
  if (fields?.format !== FORMAT || !Array.isArray(fields.people)) return t("progress.bad_file");
  const { added, damaged, saved } = addPeople(fields.people);
  const news = [
    t(added ? "progress.added" : "progress.nothing_new", { count: added }),
    damaged > 0 && t("progress.damaged", { n: damaged }),
    !saved && t("progress.unsaved"),
  ];
  return news.filter(Boolean).join(" ");
}
