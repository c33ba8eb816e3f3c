// Saving a file that no server has.

/** Safari reads the file only once the player has agreed to the download. */
const KEPT_MS = 10 * 60_000;

export function saveFile(name: string, text: string, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
