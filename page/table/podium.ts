// A podium, and under it a card for each player. A game's results and the evening's both have one.

import type { Child } from "../lib/dom";
import { classes, h } from "../lib/dom";
import { t } from "../lib/i18n";
import type { Colour, Named } from "../lib/people";
import { nameOf, portraitOf } from "../lib/people";
import type { Award } from "../lib/protocol";
import { art } from "../lib/widgets";
import type { Said } from "./chatter/speech";
import { speech } from "./chatter/speech";
import type { Count } from "./count";
import { isCounting, risen } from "./count";

export type Entry = {
  who: Named & { colour: Colour };
  place: number;
  score: number;
  mine: boolean;
  award?: Award | null;
  said?: Said | null;
  working?: Child;
  note?: Child;
};

const MAX_STEPS = 5;
const CONFETTI = 14;

/**
 * With no `count`, all is shown at once. The `unit` is the key of a score's words, and the `prize` a picture.
 * With `winnersOnly` nobody else has a step, and players see only their own cards, so no place can be told.
 */
export function podium(
  entries: Entry[],
  count: Count | null,
  { unit, prize, winnersOnly }: { unit: string; prize: string; winnersOnly?: boolean },
) {
  const done = !isCounting(count);
  const ranked = entries
    .map((entry, index) => ({ ...entry, risen: risen(count, index) }))
    .sort((a, b) => a.place - b.place);
  const stepped = ranked.filter(({ place }) => !winnersOnly || place === 1).slice(0, MAX_STEPS);
  const carded = winnersOnly
    ? entries.filter(({ mine }) => mine).map((each) => ({ ...each, risen: Number(done) }))
    : ranked;
  const columns = (items: unknown[]) => ({ "--columns": Math.min(items.length, MAX_STEPS) });
  /** The winner is in the middle, and the rest go left and right by turns. */
  const style = (rank: number) => ({ "--order": rank >= MAX_STEPS ? rank : rank % 2 ? -rank : rank });
  const steps = stepped.map(({ who, place, score, said, risen }, rank) => {
    // The first two scores are counted before anyone sees whose they are.
    const shown = place > 2 ? risen !== null : done;
    // Until then a step is as high as it would be with no tie.
    const height = Math.min(shown ? place : rank + 1, MAX_STEPS);
    const crowned = done && place === 1;
    return h(
      "li",
      {
        class: classes(`place-${height}`, { shown, crowned, [`colour-${who.colour}`]: shown }),
        style: style(rank),
      },
      h(
        "span",
        { class: "standing" },
        crowned && [art(prize), confetti()],
        shown ? portraitOf(who) : h("span", { class: "unknown", "aria-hidden": true }, "?"),
        shown && said && h("span", { class: "says", "data-floats": true }, speech(said)),
      ),
      h(
        "span",
        { class: "step" },
        h("span", { class: "rank" }, shown ? place : ""),
        h("b", { class: "name" }, shown ? nameOf(who) : ""),
        h("span", { class: "total" }, risen === null ? "" : t(unit, { count: Math.round(score * risen) })),
      ),
    );
  });
  const cards = carded.map(({ who, score, mine, award, note, working, risen }, rank) =>
    h(
      "li",
      {
        class: classes(`card colour-${who.colour}`, {
          shown: risen === 1,
          mine,
          awarded: award,
          stepless: winnersOnly || rank >= MAX_STEPS,
        }),
        style: style(rank),
      },
      h(
        "p",
        { class: "whose" },
        portraitOf(who),
        h("b", {}, nameOf(who)),
        h("span", {}, t(unit, { count: score })),
      ),
      note && h("div", { class: "standing-note" }, note),
      award && awardView(award),
      working,
    ),
  );
  return [
    h("ol", { class: classes("podium", { narrow: winnersOnly }), style: columns(steps) }, steps),
    h("ol", { class: "honours", style: columns(cards) }, cards),
  ];
}

function awardView({ game, kind, value }: Award) {
  const key = `${game}.award.${kind}`;
  return h(
    "div",
    { class: `award game-${game}` },
    h("span", { class: "art rosette" }, art(`award-${kind}`)),
    h("p", {}, h("b", {}, t(key)), h("small", {}, t(`${key}.why`, { count: value }))),
  );
}

/** It bursts from a winner, and from nobody else. */
function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, n) => h("i", { style: { "--n": n } }));
  return h("span", { class: "confetti" }, pieces);
}
