// The last picture of the game: every pile turned up into its sets. The totals are left to the results.

import { classes, h, part } from "../../../lib/dom";
import { nameOf } from "../../../lib/people";
import { forAChild } from "../../../lib/prefs";
import { art } from "../../../lib/widgets";
import { speech } from "../../../table/chatter/speech";
import { bird } from "../bird";
import type { Layout } from "../layout";
import { pixels } from "../layout";
import { laidOut } from "../pieces";
import type { FeedSet } from "../protocol";
import type { Scene } from "../scene";
import type { Company } from "../state";

const MIN_PICTURE_PX = 10;

/** The largest pictures with which a pile's sets fit, wrapped into lines. */
function pictureSize(sets: FeedSet[], w: number, height: number, text: number) {
  for (let size = Math.floor((w - text * 2.4) / 5.4); size > MIN_PICTURE_PX; size--) {
    let [lines, used] = [1, 0];
    for (const { feed } of sets) {
      const width = (feed.length + 0.16) * size + text * 1.7 + 5;
      if (used + width > w) [lines, used] = [lines + 1, 0];
      used += width;
    }
    if (lines * (Math.max(size, text) * 1.25 + 3) <= height) return size;
  }
  return MIN_PICTURE_PX;
}

/** Each turkey has a row on an upright screen, and on a wide one its sets stand above it as towers. */
export function spread(
  { shape, w, h: height, text }: Layout,
  { sets, fat, slaughtered, turnedUp }: Scene,
  { seats, said }: Company,
) {
  const rows = shape === "upright";
  const [across, down] = rows ? [w, height / seats.length] : [w / seats.length, height];
  const figure = rows ? Math.min(down - text * 2.2, w * 0.22) : Math.min(across * 0.8, height * 0.26);
  const towers = Math.max(...sets.map((each) => each?.length ?? 0), 1);
  const picture = rows
    ? Math.min(...sets.map((each) => pictureSize(each ?? [], w * 0.73 - 16, down - 16, text)))
    : Math.min(((across * 0.94 - 12 - text) / towers - 5) / 1.16, (down - figure - text * 4.4 - 12) / 5.3);
  const fate = forAChild() ? "running" : "served";
  const places = seats.map((info, seat) => {
    const [lost, up, words] = [seat === slaughtered, seat < (turnedUp ?? 0), said[seat]];
    return h(
      "li",
      { class: classes(`colour-${info.colour}`, { forfeit: lost }) },
      h(
        "span",
        { class: "figure" },
        part(bird, info.colour, { fat: fat[seat], mood: lost ? fate : up ? "glad" : "calm" }),
        lost && fate === "served" && h("i", { class: "dish" }),
      ),
      h("b", { class: "name" }, nameOf(info)),
      h("span", { class: "sets" }, up ? laidOut(sets[seat] ?? []) : art("back")),
      words && h("div", { class: "aside", "data-floats": true }, speech(words)),
    );
  });
  return h(
    "ul",
    { class: classes("spread", { rows }), style: pixels({ "--figure": figure, "--picture": picture }) },
    places,
  );
}
