// Saving a file that no server has.

/** Safari reads the file only once the player has agreed to the download. */
const KEPT_MS = 10 * 60_000;

/** @param {string} name @param {string} json */
export function saveFile(name, json) {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
