// Choosing a sticker. During a game the six take the place of the bar, and so cover nothing.

/** @import { Sticker } from "../net/protocol" */
/** @import { Table } from "./index.js" */
import { STICKERS } from "../chatter/state.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { pref } from "../lib/prefs.js";
import { art, iconButton } from "../lib/widgets.js";

/** Of several seats on one device, the first sends. @param {Table} table */
function sender({ lobby }) {
  return pref("chatter") ? lobby.seats.find((seat) => seat.mine) : undefined;
}

/** @param {Table} table */
export function stickerButton(table) {
  return (
    sender(table) && iconButton("smile", t("stickers.title"), () => table.change({ choosingSticker: true }))
  );
}

/** It lies over the bar that it is put in. @param {Table} table */
export function stickerTray(table) {
  const seat = sender(table);
  if (!seat || !table.state.choosingSticker) return null;
  const close = () => table.change({ choosingSticker: false });
  const stickers = /** @type {Array<Sticker["name"]>} */ (STICKERS).map((name) => {
    const onclick = () => {
      close();
      table.ask({ type: "sticker", seat: seat.id, name });
    };
    return h("button", { onclick }, art(`sticker-${name}`, t(`sticker.${name}`)));
  });
  /** @param {HTMLElement} tray */
  const created = (tray) =>
    queueMicrotask(() => tray.querySelector("button")?.focus({ preventScroll: true }));
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => event.key === "Escape" && close();
  return h(
    "div",
    { class: "sticker-tray", role: "group", "aria-label": t("stickers.title"), created, onkeydown },
    stickers,
    iconButton("close", t("app.close"), close),
  );
}
