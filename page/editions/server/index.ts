// The page as a server gives it out.

import { onHistoryChange } from "../../lib/history-storage";
import { t } from "../../lib/i18n";
import { BUILD, reloadOnce, screenNamed } from "../../lib/navigation";
import type { Edition } from "../edition";
import { keepComputerKey } from "./handover";
import { home } from "./home";
import { watchForNewGames } from "./new-game-alert";
import { openPrivateLink } from "./private-link";
import { openRecovery } from "./recovery";
import { bestAddress, request } from "./requests";
import { socketTo } from "./socket";
import { historyChanged, sync } from "./sync";
import { recoverToken } from "./token";

let tokenRecovered: Promise<void> | undefined;

onHistoryChange(historyChanged);
addEventListener("online", sync);

export const edition: Edition = {
  can: { invite: true, shareGames: true, teach: true },
  request,
  transportTo: socketTo,
  address: bestAddress,
  recordLink: (id) => ({ href: `api/games/${id}`, download: true }),
  openMyThings: openPrivateLink,
  openBackup: () => t("home.backup_elsewhere"),
  openRecovery,
  home,

  prepare(query) {
    keepComputerKey();
    // A table says which build it has as it welcomes the page.
    if (tokenRecovered && screenNamed(query) !== "t") reloadIfOutdated();
    tokenRecovered ??= recoverToken().catch((error) => {
      tokenRecovered = undefined;
      throw error;
    });
    return tokenRecovered.then(() => watchForNewGames(!query.get("t")));
  },
};

/** A page can stay open while the server is upgraded. */
async function reloadIfOutdated() {
  const page = await fetch("./")
    .then((response) => response.text())
    .catch(() => "");
  const build = /data-build="(\w+)"/.exec(page)?.[1];
  if (build && build !== BUILD) reloadOnce(build);
}
