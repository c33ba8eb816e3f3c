// The class's winners on the projector, which must not name one before that pupil's own screen has.

import { h } from "../../../lib/dom";
import { t } from "../../../lib/i18n";
import { equal } from "../../../lib/values";
import { art } from "../../../lib/widgets";
import { badge } from "../pupils";
import type { Teacher } from "../session";

const MAX_RANKED = 12;
/** Longer than a table takes to act out an ending and count the scores, at a young child's pace. */
const ENDING_MS = 50_000;

/** Keeps the state's rankings that far behind the class's. */
export function delayRankings({ view, watch, change }: Teacher, closed: AbortSignal) {
  let [latest, timers]: [typeof view.rankings, number[]] = [view.rankings, []];
  watch(({ rankings, activity }) => {
    if (latest && rankings && activity.doing === "round") {
      if (!equal(rankings, latest)) timers.push(setTimeout(() => change({ rankings }), ENDING_MS));
    } else {
      timers.splice(0).forEach(clearTimeout);
      change({ rankings });
    }
    latest = rankings;
  }, closed);
}

/** Only winners, so that nobody is shown last. Those who tie with the last one shown are shown too. */
export function rankingsStrip({ state: { rankings }, view: { pupils } }: Teacher) {
  if (!rankings) return null;
  const least = rankings[MAX_RANKED - 1]?.wins ?? 1;
  const counts = [...new Set(rankings.map(({ wins }) => wins))].filter((wins) => wins >= least);
  const places = counts.map((count) => {
    const winners = pupils.filter(({ id }) =>
      rankings.some((each) => each.pupil === id && each.wins === count),
    );
    return h("p", {}, t("evening.wins", { count }), winners.map(badge));
  });
  return h(
    "section",
    { class: "class-strip rankings", "aria-label": t("classroom.rankings") },
    art("trophy"),
    places.length ? places : h("p", {}, t("classroom.rankings.none")),
  );
}
