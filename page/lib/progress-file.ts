// Progress as a file, to keep or to take to another device.

import { saveFile } from "./files";
import { isIdentity, labelOf, type Person, readHistory } from "./history";
import { mergeHistories } from "./history-merge";
import { changeHistory, loadHistory, progressOf } from "./history-storage";
import { list, listWithAnd, t } from "./i18n";
import { today } from "./progress";
import { isRun } from "./runs";

const FORMAT = "happytable-progress/1";
const MAX_FILE_BYTES = 8 * 2 ** 20;
/** In one message. */
const MAX_NAMED = 12;

/** Returns what to tell the player. */
export function saveProgress(person: Person) {
  const whose = labelOf(person)
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-");
  const file = `happytable-progress-${whose ?? person.face}-${today()}.json`;
  saveFile(file, JSON.stringify({ format: FORMAT, people: [progressOf(person)] }));
  return t("progress.saved", { name: labelOf(person), file });
}

/** Adds what is sound in a file, given as `readHistory` takes it. What is here already stays. */
export function restoreHistory(stored: Record<string, any>) {
  const [ours, theirs] = [loadHistory(), readHistory(stored)];
  const { history, idOf } = mergeHistories(ours, theirs);
  const saved = changeHistory(() => history, "restored");
  const ids = new Set(theirs.people.map(({ id }) => idOf(id)));
  const people = history.people
    .filter(({ id }) => ids.has(id))
    .map((person) => {
      const was = ours.people.find(({ id }) => idOf(id) === person.id);
      const had = new Set(was?.runs.map(({ id }) => id));
      return { person, isNew: !was, added: person.runs.filter(({ id }) => !had.has(id)).length };
    });
  return { people, saved, damaged: damagedRuns(stored.progress) };
}

function damagedRuns(progress: unknown) {
  let damaged = 0;
  for (const person of Array.isArray(progress) ? progress : []) {
    const runs: unknown[] | null = Array.isArray(person?.runs) ? person.runs : null;
    damaged += runs && isIdentity(person) ? runs.length - runs.filter(isRun).length : runs?.length || 1;
  }
  return damaged;
}

export function namesOf(people: Array<{ person: Person }>) {
  const names = people.map(({ person }) => labelOf(person));
  return names.length > MAX_NAMED ? `${list(names.slice(0, MAX_NAMED))}…` : listWithAnd(names);
}

/** A name in another encoding is refused, and not garbled. */
async function readJson(file: Blob) {
  return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
}

/** Resolves to what to tell the player. */
export async function openProgress(file: Blob) {
  const fields = file.size > MAX_FILE_BYTES ? null : await readJson(file).catch(() => null);
  if (
    fields?.format !== FORMAT &&
    typeof fields?.format === "string" &&
    fields.format.startsWith(FORMAT.slice(0, -1))
  )
    return t("progress.newer_file");
  if (fields?.format !== FORMAT || !Array.isArray(fields.people)) return t("progress.bad_file");
  const { people, damaged, saved } = restoreHistory({ progress: fields.people });
  const gained = people.filter(({ added }) => added);
  const count = gained.reduce((sum, { added }) => sum + added, 0);
  const news = [
    count > 0 && t("progress.added", { count, names: namesOf(gained) }),
    !count &&
      (people.length ? t("progress.already_here", { names: namesOf(people) }) : t("progress.nothing_new")),
    damaged > 0 && t("progress.damaged", { n: damaged }),
    !saved && t("progress.unsaved"),
  ];
  return news.filter(Boolean).join(" ");
}
