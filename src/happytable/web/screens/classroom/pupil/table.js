// A pupil's table. It is an ordinary one, reached through the class's connection.

/** @import { Scene } from "../stage.js" */
/** @import { Pupil } from "./index.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { toast } from "../../../lib/messages.js";
import { Table } from "../../../table/index.js";
import { loadAllFor } from "../../../table/visit.js";
import { tableText } from "../people.js";
import { whenLoaded } from "../stage.js";
import { handButton } from "../widgets.js";

/** @param {HTMLElement} root @param {Pupil} visit @param {string} name The game's. @returns {Scene} */
export function openSeat(root, visit, name) {
  const { game_id, table: number } = visit.view;
  const inClass = {
    tool: () => handButton(visit),
    afterGame: () => [h("p", {}, t("classroom.round.over")), handButton(visit, true)],
  };
  toast(tableText(number ?? 0));
  return whenLoaded(root, loadAllFor(name), (game) => {
    /** @type {Table | null} */
    let table = null;
    let hand = visit.view.hand;
    return {
      hear(notice) {
        // The last table's notices can come in the same message as the news of this one.
        if ((notice.game_id ?? game_id) !== game_id) return;
        if (notice.type === "lobby")
          table ??= new Table(root, visit.connection, { [name]: game }, notice, false, inClass);
        table?.hear(notice);
      },
      update() {
        if (hand !== visit.view.hand) table?.change({});
        hand = visit.view.hand;
      },
      close: () => table?.close(),
    };
  });
}
