// Home's reminder that the browser may clear the games.

import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { icon, iconButton, titled } from "../../lib/widgets";
import { openBackups } from "./backups";
import { persistence, putOffReminder } from "./persistence";

export function reminder() {
  return (
    persistence.reminding &&
    h(
      "div",
      { key: "reminder", class: "reminder" },
      h(
        "button",
        { class: "way", onclick: () => openBackups() },
        icon("save"),
        titled(t("pocket.reminder"), t("pocket.reminder.why")),
      ),
      iconButton("close", t("pocket.reminder.later"), () => putOffReminder().catch(() => {})),
    )
  );
}
