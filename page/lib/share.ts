// Copying a link.

import { t } from "./i18n";
import { toast } from "./messages";

/** Plain http has no clipboard API, but still has the old way of copying. */
export async function share(url: string) {
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    const field = Object.assign(document.createElement("input"), {
      value: url,
      readOnly: true,
      className: "unseen",
    });
    const focused = document.activeElement as HTMLElement | null;
    (document.querySelector("dialog[open]") ?? document.body).append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    focused?.focus();
    if (!copied) return void prompt(t("invite.copy"), url);
  }
  toast(t("invite.copied"));
}
