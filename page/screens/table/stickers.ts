// Choosing a sticker. During a game the six take the place of the bar, and so cover nothing.

import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { pref } from "../../lib/prefs";
import { STICKERS } from "../../lib/protocol";
import { art, iconButton } from "../../lib/widgets";
import type { Table } from "./controls";

/** Of several seats on one device, the first sends. */
function sender({ lobby }: Table) {
  return pref("chatter") ? lobby.seats.find((seat) => seat.mine) : undefined;
}

export function stickerButton(table: Table) {
  return (
    sender(table) && iconButton("smile", t("stickers.title"), () => table.change({ choosingSticker: true }))
  );
}

/** It lies over the bar that it is put in. */
export function stickerTray(table: Table) {
  const seat = sender(table);
  if (!seat || !table.state.choosingSticker) return null;
  const close = () => table.change({ choosingSticker: false });
  const stickers = STICKERS.map((name) => {
    const onclick = () => {
      close();
      table.ask({ type: "sticker", seat: seat.id, name });
    };
    return h("button", { onclick }, art(`sticker-${name}`, t(`sticker.${name}`)));
  });
  const created = (tray: HTMLElement) =>
    queueMicrotask(() => tray.querySelector("button")?.focus({ preventScroll: true }));
  const onkeydown = (event: KeyboardEvent) => event.key === "Escape" && close();
  return h(
    "div",
    { class: "sticker-tray", role: "group", "aria-label": t("stickers.title"), created, onkeydown },
    stickers,
    iconButton("close", t("app.close"), close),
  );
}
