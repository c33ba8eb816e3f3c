// One file with everything that this browser has stored. pocket/backups.py reads it.

import { h } from "../lib/dom.js";
import { saveFile } from "../lib/files.js";
import { numbered, t } from "../lib/i18n.js";
import { toast } from "../lib/messages.js";
import { showAgain } from "../lib/navigation.js";
import { exportPrefs, importPrefs } from "../lib/prefs.js";
import { learners } from "../lib/progress.js";
import { addPeople } from "../lib/progress-file.js";
import { redrawSheets, sheet } from "../lib/sheets.js";
import { button, jsonPicker } from "../lib/widgets.js";
import { coverDuring } from "./progress.js";
import { askPython } from "./requests.js";
import { everything, merge } from "./storage.js";

const FORMAT = "happytable-backup/1";
/** Room for several thousand games. */
const MAX_FILE_BYTES = 64 * 2 ** 20;

export function openBackups() {
  let [reading, outcome] = [false, ""];
  /** @param {File} file */
  const chosen = async (file) => {
    reading = true;
    redrawSheets();
    outcome = await coverDuring(t("pocket.backup.reading"), restore(file)).then(
      (news) => {
        // Home has more to list now, and perhaps another language to list it in.
        if (dialog.open) dialog.addEventListener("close", showHomeAgain, { once: true });
        else showHomeAgain();
        return news;
      },
      (error) => error.message,
    );
    reading = false;
    if (!dialog.open) toast(outcome);
    redrawSheets();
  };
  const dialog = sheet(t("key.title"), () => [
    numbered("pocket.backup.about").map((text) => h("p", {}, text)),
    button(t("pocket.backup.save"), () => save().catch((error) => toast(error.message)), {
      icon: "save",
      primary: true,
    }),
    !reading && jsonPicker("plus", t("pocket.backup.open"), chosen),
    h("p", { key: "outcome", role: "status" }, h("b", {}, reading ? t("pocket.backup.reading") : outcome)),
  ]);
}

function showHomeAgain() {
  if (document.querySelector(".home")) showAgain();
}

/** It needs no Python, so that games can be rescued from a browser in which that does not start. */
async function save() {
  const { tables, games } = await everything();
  const backup = {
    format: FORMAT,
    preferences: { ...exportPrefs(), progress: learners() },
    tables: tables.map(({ code, played, rows }) => ({ code, played, rows })),
    games: games.map(({ id, ended, seat, record }) => ({ id, ended, seat, record: JSON.parse(record) })),
  };
  const today = new Date().toLocaleDateString("sv");
  saveFile(`happytable-backup-${today}.json`, JSON.stringify(backup));
}

/** Resolves to what to tell the player. @param {File} file */
async function restore(file) {
  if (file.size > MAX_FILE_BYTES) throw new Error(t("refused.bad_backup"));
  const backup = await askPython("backup", new Uint8Array(await file.arrayBuffer()));
  const added = await merge(backup);
  importPrefs(backup.preferences);
  const { added: runs, damaged: damagedRuns, saved } = addPeople(backup.preferences.progress);
  const games = added.finished + added.unfinished > 0 && t("pocket.backup.added", added);
  const damaged = backup.damaged + damagedRuns;
  return [
    games,
    runs > 0 && t(saved ? "pocket.backup.progress" : "progress.unsaved"),
    !games && !runs && t("pocket.backup.nothing_new"),
    damaged > 0 && t("pocket.backup.damaged", { n: damaged }),
  ]
    .filter(Boolean)
    .join(" ");
}
