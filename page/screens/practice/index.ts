// Practice: a game's menu of exercises, or one of them. The engine sets each, and the game's own code shows it.

import { edition } from "../../editions/index";
import { GAMES, gameNamed } from "../../games/index";
import { h } from "../../lib/dom";
import { labelOf } from "../../lib/history";
import { t } from "../../lib/i18n";
import { toast } from "../../lib/messages";
import { type Exercise, linkTo, practiceQuery } from "../../lib/navigation";
import { loading, notice, tryAgainButton } from "../../lib/notice";
import { portraitOf } from "../../lib/people";
import { gamesOf, keepRun, practiceOf, rankOf } from "../../lib/progress";
import { redraw, type Screen, still } from "../../lib/store";
import { art, homeLink, icon, iconButton } from "../../lib/widgets";
import { openDisplay } from "../../table/display";
import type { Practice, Visit } from "../../table/game";
import { playsAsAChild, whoPractises } from "../../table/identity";
import { rosette } from "../../table/ranks";
import { openProgressSheet } from "./progress";
import { openWho } from "./who";

export function practiceScreen(query: URLSearchParams): Screen {
  const [game, kind, number] = [String(query.get("practice")), query.get("do"), Number(query.get("n"))];
  const practice = gameNamed(game)?.practice;
  if (!practice || !/^\d{1,6}$/.test(`${number}`)) return still(() => notice(t("refused.no_such_exercise")));
  if (kind) return practice.exercise(visitTo(game, { kind, number, daily: query.has("daily") }));
  return loading(
    async () => menuScreen(game, practice, await edition.request("practice", { game, kind: "menu" })),
    (message) => notice(message, tryAgainButton()),
  );
}

function visitTo(game: string, exercise: Exercise): Visit {
  const person = whoPractises();
  return {
    exercise,
    person,
    fetch: (kind, number, seed) => edition.request("practice", { game, kind, number, seed }),
    runs: () => practiceOf(person, game),
    keep(run) {
      if (!keepRun(person, run)) toast(t("progress.unsaved"));
    },
  };
}

function menuScreen(game: string, practice: Practice, menu: unknown): Screen {
  return {
    ...still(() => menuView(game, practice, menu)),
    // The date may have changed while the page was hidden.
    open: (_, signal) => document.addEventListener("visibilitychange", redraw, { signal }),
  };
}

function tab(name: string, current: boolean) {
  return h(
    "a",
    { class: "way", "aria-current": current && "page", ...linkTo(practiceQuery(name)) },
    art(`emblem game-${name}`),
    t(`${name}.name`),
  );
}

function menuView(game: string, practice: Practice, menu: unknown) {
  const tabs = Object.values(GAMES).map((each) => each.practice && tab(each.name, each.name === game));
  const person = whoPractises();
  const runs = practiceOf(person, game);
  const stars = practice.stars(runs);
  const header = h(
    "header",
    { class: "top" },
    homeLink(),
    h("h1", {}, t(`${game}.practice.name`)),
    iconButton("sliders", t("display.title"), openDisplay),
  );
  const who = h(
    "div",
    { class: "learner" },
    h(
      "button",
      { class: "chip", onclick: openWho },
      h("span", { class: "unseen" }, t("practice.who"), " "),
      portraitOf(person),
      h("span", { class: "name" }, labelOf(person)),
    ),
    h(
      "button",
      { class: "chip", onclick: () => openProgressSheet(GAMES[game], person) },
      h("span", { class: "unseen" }, t("progress.of", { name: labelOf(person) }), " "),
      rosette(rankOf(gamesOf(person, game, playsAsAChild(person, game)))),
      art("star", t("progress.stars")),
      stars,
      icon("chart"),
    ),
  );
  const exercises = h("div", { class: `exercises game-${game}` }, practice.menu(menu, runs));
  return h("div", { class: "practice festive" }, header, h("nav", { class: "tabs" }, tabs), who, exercises);
}
