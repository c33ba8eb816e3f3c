// Opening one of our own files, whichever button it was chosen with.

import { go } from "./navigation";
import { openProgress } from "./progress-file";

type Kind = "record" | "backup" | "progress";

const HEAD_BYTES = 4096;

/** By its beginning, so that a file which is cut short still gets the error for its kind. */
export async function kindOf(file: Blob): Promise<Kind | null> {
  const head = await file
    .slice(0, HEAD_BYTES)
    .text()
    .catch(() => "");
  // Without its zero bytes, ASCII in UTF-16 reads as it does in UTF-8.
  const found = /"format"\s*:\s*"happytable(?:-(backup|progress))?\//.exec(head.replaceAll("\0", ""));
  return found && ((found[1] ?? "record") as Kind);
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
