// Opening one of our own files, whichever button it was chosen with.

import { go } from "./navigation";
import { openProgress } from "./progress-file";

type Kind = "record" | "backup" | "progress";

/** A backup is the largest, with room for several thousand games. */
export const MAX_BACKUP_BYTES = 64 * 2 ** 20;

/** It is not parsed, so that a file which is cut short still gets the error for its kind. */
export async function kindOf(file: Blob): Promise<Kind | null> {
  const read = file.slice(0, MAX_BACKUP_BYTES).text();
  // Without its zero bytes, ASCII in UTF-16 reads as it does in UTF-8.
  const text = (await read.catch(() => "")).replace(/\0+/g, "");
  // A backup has records inside it.
  const named = /"format"\s*:\s*"happytable-(backup|progress)\//.exec(text)?.[1] as Kind | undefined;
  return named ?? (/"format"\s*:\s*"happytable\//.test(text) ? "record" : null);
}

/**
 * Resolves to what to tell the player, if anything.
 * @param expected What to take it for if it does not say.
 */
export async function openFile(
  file: File,
  expected: Kind,
  openBackup: (file: File) => string | Promise<string>,
): Promise<string> {
  const kind = (await kindOf(file)) ?? expected;
  if (kind === "backup") return openBackup(file);
  if (kind === "progress") return openProgress(file);
  go("?replay=file", { record: file });
  return "";
}
