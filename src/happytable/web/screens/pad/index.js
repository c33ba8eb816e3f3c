// A score pad, for people who play with the box. The game's own code shows it, and its engine does the sums.

import { COVERS, loadGame } from "../../games/index.js";
import { render } from "../../lib/dom.js";
import { loadTexts, t } from "../../lib/i18n.js";
import { loadStyle } from "../../lib/styles.js";
import { notice } from "../notice.js";

/** @param {URLSearchParams} query @returns {Promise<import("../../main.js").Screen>} */
export async function loadPad(query) {
  const game = String(query.get("pad"));
  if (!COVERS[game]?.pad) {
    await loadTexts("screens/pad/");
    return (root) => {
      render(root, notice(t("pad.none")));
      return () => {};
    };
  }
  const folder = `games/${game}/pad/`;
  const [screen] = await Promise.all([
    import(`../../games/${game}/pad/index.js`).then(({ loadScreen }) => loadScreen()),
    loadGame(game),
    loadTexts(folder),
    loadStyle(`${folder}pad.css`),
  ]);
  return screen;
}
