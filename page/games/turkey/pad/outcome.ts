// The last page: the engine's answer, in the order that it happens at the table.

import type { Child } from "../../../lib/dom";
import { classes, h } from "../../../lib/dom";
import { listWithAnd, t } from "../../../lib/i18n";
import { forAChild } from "../../../lib/prefs";
import { confirmThen } from "../../../lib/sheets";
import { art, button } from "../../../lib/widgets";
import { fatTokens, feedName, laidOut } from "../pieces";
import type { Miscount, Reckoning, Result } from "../protocol";
import type { Write } from "./parts";
import { figure, nameAt, pageTitle } from "./parts";
import type { Pad } from "./state";
import { counting, countOf, newGame, playing } from "./state";

export type Answer = Reckoning | Miscount | { type: "failure"; message: string };

function resultOf({ farm }: Reckoning) {
  return farm.result as Result;
}

function namesAt(pad: Pad, seats: number[]) {
  return listWithAnd(seats.map((seat) => nameAt(pad, seat)));
}

export function tellWinners(pad: Pad, reckoning: Reckoning) {
  const { winners } = resultOf(reckoning);
  return t("results.won", { names: namesAt(pad, winners), count: winners.length });
}

function lastFines(pad: Pad, { weighing }: Reckoning) {
  const rows = weighing.map(({ seat, weight, fine, nearer_than }) =>
    h(
      "li",
      {},
      figure(pad, seat, fine ? "dismayed" : "calm"),
      h("b", { class: "name" }, nameAt(pad, seat)),
      h("span", {}, t("turkey.weight", { n: weight })),
      h("span", { class: "pad-fine" }, fine > 0 && ["+", fatTokens(fine)]),
      nearer_than.length > 0 &&
        h(
          "p",
          { class: "note" },
          t("turkey.pad.nearer", { name: nameAt(pad, seat), others: namesAt(pad, nearer_than) }),
        ),
    ),
  );
  return h("section", { class: "card pad-fines" }, pageTitle(t("turkey.pad.fines")), h("ol", {}, rows));
}

function slaughter(pad: Pad, reckoning: Reckoning) {
  const { slaughtered, fat } = resultOf(reckoning);
  const { why, tied } = reckoning;
  const facts = { name: nameAt(pad, slaughtered), names: namesAt(pad, tied), count: fat[slaughtered] };
  const flock = fat.map((count, seat) =>
    h(
      "li",
      { "aria-current": seat === slaughtered },
      figure(pad, seat, seat !== slaughtered ? "calm" : forAChild() ? "running" : "served", count),
      h("b", { class: "name" }, nameAt(pad, seat)),
      fatTokens(count),
    ),
  );
  return h(
    "section",
    { class: "card pad-slaughter" },
    h("h2", {}, t("turkey.say.who")),
    h("ul", { class: "pad-flock" }, flock),
    h(
      "p",
      { class: "pad-fate" },
      art("slaughter"),
      h("b", {}, t(forAChild() ? "turkey.say.farewell" : "turkey.say.dinner", facts)),
    ),
    tied.length > 1 && h("p", {}, t("turkey.pad.tied", facts)),
    h("p", {}, t(`turkey.pad.why.${why}`, facts)),
  );
}

function sets(pad: Pad, reckoning: Reckoning) {
  const { scores, winners, slaughtered, fat } = resultOf(reckoning);
  const rows = scores.map((count, seat) =>
    h(
      "li",
      {},
      figure(
        pad,
        seat,
        winners.includes(seat) ? "glad" : seat === slaughtered ? "turned" : "calm",
        fat[seat],
      ),
      h("b", { class: "name" }, nameAt(pad, seat)),
      seat === slaughtered && art("slaughter", t("turkey.slaughtered")),
      winners.includes(seat) && art("crown"),
      h("b", { class: "pad-score" }, t("results.points", { count })),
      h(
        "span",
        { class: classes("sets", { forfeit: seat === slaughtered }) },
        laidOut(reckoning.farm.sets[seat] ?? []),
      ),
    ),
  );
  return h("section", { class: "card pad-sets" }, h("h2", {}, t("turkey.pad.sets")), h("ul", {}, rows));
}

function winners(pad: Pad, reckoning: Reckoning) {
  const { winners, fat, scores } = resultOf(reckoning);
  return h(
    "section",
    { class: "card pad-winners" },
    h(
      "div",
      {},
      art("trophy"),
      winners.map((seat) => figure(pad, seat, "glad", fat[seat])),
    ),
    h("h2", {}, tellWinners(pad, reckoning)),
    h("b", {}, t("results.points", { count: scores[winners[0]] })),
  );
}

function recount(pad: Pad, { totals, most }: Miscount, write: Write) {
  const feeds = Object.entries(totals).map(([feed, count]) => [
    h("p", {}, t("turkey.pad.too_many", { feed: feedName(feed), count, most })),
    h(
      "div",
      { class: "chips" },
      playing(pad).map((turkey, seat) =>
        h(
          "button",
          { class: "chip", onclick: () => write((pad) => counting(pad, seat)) },
          art(feed, feedName(feed)),
          h("span", { class: "name" }, nameAt(pad, seat)),
          h("span", { class: "pad-score" }, ` ×${countOf(turkey, feed)}`),
        ),
      ),
    ),
  ]);
  return h("section", { class: "card stack pad-trouble" }, pageTitle(t("turkey.pad.recount")), feeds);
}

function told(pad: Pad, answer: Answer | null, write: Write, retry: () => void) {
  if (answer?.type === "miscount") return recount(pad, answer, write);
  if (answer?.type === "reckoning") {
    const steps = [lastFines, slaughter, sets, winners].map((step) => step(pad, answer));
    return h("div", { class: "pad-reckoning" }, steps);
  }
  return h(
    "section",
    { class: "card stack pad-trouble" },
    pageTitle(t(answer ? "turkey.pad.failed" : "results.counting")),
    answer && [
      h("p", { role: "alert" }, answer.message),
      button(t("app.try_again"), retry, { icon: "again", primary: true }),
    ],
  );
}

/** @param answer Null until it has come. */
export function outcomePage(
  pad: Pad,
  write: Write,
  houseRules: Child,
  answer: Answer | null,
  retry: () => void,
) {
  const again = () =>
    confirmThen(t("turkey.pad.new_game.sure"), t("turkey.pad.new_game"), () => write(newGame));
  return [
    told(pad, answer, write, retry),
    h(
      "div",
      { class: "pad-ways" },
      button(t("turkey.pad.correct"), () => write((pad) => counting(pad, 0)), { icon: "back" }),
      button(t("turkey.pad.new_game"), again, { icon: "again", primary: answer?.type === "reckoning" }),
    ),
    houseRules,
  ];
}
