// One file with everything that this browser has stored. pocket/backups.py reads it.

import { restorePreferences, savePreferences } from "../../lib/backup-preferences";
import { h } from "../../lib/dom";
import { saveFile } from "../../lib/files";
import { numbered, t } from "../../lib/i18n";
import { toast } from "../../lib/messages";
import { showAgain } from "../../lib/navigation";
import { MAX_BACKUP_BYTES, openFile } from "../../lib/opening-files";
import { namesOf } from "../../lib/progress-file";
import { BACKUP_FORMAT } from "../../lib/protocol";
import { openSheet } from "../../lib/sheets";
import { simple } from "../../lib/store";
import { button, jsonPicker } from "../../lib/widgets";
import { installButton } from "./installation";
import { putOffReminder } from "./persistence";
import { askPython } from "./requests";
import { coverDuring } from "./starting";
import { everything, merge } from "./storage";

type State = { reading: boolean; outcome: string };

/** @param chosen A backup that was chosen with another button. */
export function openBackups(chosen?: File) {
  async function read(file: File) {
    const news = await coverDuring(t("pocket.backup.reading"), restore(file));
    // Home has more to list now, and perhaps another language to list it in.
    if (dialog.open) dialog.addEventListener("close", showHomeAgain, { once: true });
    else showHomeAgain();
    return news;
  }

  async function open(file: File, dispatch: (changes: Partial<State>) => void) {
    dispatch({ reading: true });
    const outcome = await openFile(file, "backup", read).catch((error) => error.message);
    if (outcome && !dialog.open) toast(outcome);
    dispatch({ reading: false, outcome });
  }
  const dialog = openSheet(t("key.title"), () =>
    simple<State>({
      start: { reading: false, outcome: "" },
      open: ({ dispatch }) => chosen && open(chosen, dispatch),
      view: ({ reading, outcome }, dispatch) => [
        numbered("pocket.backup.about").map((text) => h("p", {}, text)),
        button(t("pocket.backup.save"), () => save().catch((error) => toast(error.message)), {
          icon: "save",
          primary: true,
        }),
        !reading && jsonPicker("plus", t("pocket.backup.open"), (file) => open(file, dispatch)),
        installButton(),
        h(
          "p",
          { key: "outcome", role: "status" },
          h("b", {}, reading ? t("pocket.backup.reading") : outcome),
        ),
      ],
    }),
  );
}

function showHomeAgain() {
  if (document.querySelector(".home")) showAgain();
}

/** It needs no Python, so that games can be rescued from a browser in which that does not start. */
async function save() {
  const { tables, games } = await everything();
  const backup = {
    format: BACKUP_FORMAT,
    preferences: savePreferences(),
    tables: tables.map(({ code, played, rows }) => ({ code, played, rows })),
    games: games.map(({ id, ended, seat, record }) => ({ id, ended, seat, record: JSON.parse(record) })),
  };
  const today = new Date().toLocaleDateString("sv");
  saveFile(`happytable-backup-${today}.json`, JSON.stringify(backup));
  await putOffReminder();
}

/** Resolves to what to tell the player. */
async function restore(file: File) {
  if (file.size > MAX_BACKUP_BYTES) throw new Error(t("refused.bad_backup"));
  const backup = await askPython("backup", file);
  const added = await merge(backup);
  const { people, others, damaged: damagedRuns, saved } = restorePreferences(backup.preferences);
  const games = added.finished + added.unfinished > 0 && t("pocket.backup.added", added);
  const damaged = backup.damaged + damagedRuns;
  return [
    games,
    people.length > 0 && t(saved ? "pocket.backup.progress" : "progress.unsaved", { names: namesOf(people) }),
    ...others,
    !games && !people.length && !others.length && t("pocket.backup.nothing_new"),
    damaged > 0 && t("pocket.backup.damaged", { n: damaged }),
  ]
    .filter(Boolean)
    .join(" ");
}
