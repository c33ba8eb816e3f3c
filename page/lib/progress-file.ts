// Progress as a file, to keep or to take to another device.

import { saveFile } from "./files";
import { t } from "./i18n";
import type { Learner, Run } from "./progress";
import { isRun, mergeProgress, today } from "./progress";
import { MAX_NAME_LENGTH } from "./protocol";
import { isIdentity } from "./remembered";

const FORMAT = "happytable-progress/1";
const MAX_FILE_BYTES = 8 * 2 ** 20;

export function saveProgress(people: Learner[]) {
  saveFile(`happytable-progress-${today()}.json`, JSON.stringify({ format: FORMAT, people }));
}

/** Without whatever else a file may hold. */
function tidied({ id, at, day, game, kind, number, seed, form, daily, score, items }: Run): Run {
  const plain = items.map(([kind, ms, wrong, helped]) => [kind, ms, wrong, helped ? 1 : 0]) as Run["items"];
  return { id, at, day, game, kind, number, seed, form, daily, score, items: plain };
}

/** Adds what is sound in a file's list of people, and counts what is not. */
export function addPeople(people: unknown) {
  const sound: Learner[] = [];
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

/** A name in another encoding is refused, and not garbled. */
async function readJson(file: Blob) {
  return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
}

/** Resolves to what to tell the player. What is here already stays. */
export async function openProgress(file: Blob) {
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
