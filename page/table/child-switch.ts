// The one way to say that a child is playing, on Home and in the lobby.

import { PICTURES } from "../lib/art/pictures";
import { h } from "../lib/dom";
import { t } from "../lib/i18n";
import { REPEAT_MS } from "../lib/repeats";

const tappedAt: WeakMap<Element, number> = new WeakMap();

export function childSwitch(on: boolean, change: (on: boolean) => unknown) {
  /** A child's double tap means one. */
  const onclick = ({ timeStamp }: MouseEvent, duck: Element) => {
    if (timeStamp - (tappedAt.get(duck) ?? -Infinity) > REPEAT_MS) change(!on);
    tappedAt.set(duck, timeStamp);
  };
  return h(
    "button",
    { class: "chip child", "aria-pressed": on, onclick },
    h("img", { src: PICTURES.child, alt: "" }),
    t("home.child"),
  );
}
