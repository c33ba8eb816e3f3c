// A sheet with a topic's numbered paragraphs.

import { h } from "../../lib/dom";
import { numbered, t } from "../../lib/i18n";
import { sheet } from "../../lib/sheets";

export function explain(topic: string) {
  sheet(t(topic), () => numbered(topic).map((text) => h("p", {}, text)));
}
