// Practice: a game's menu of exercises, or one of them. The engine sets each, and the game's own code shows it.

/** @import { Exercise, Practice, Visit } from "../../games/index.js" */
import { COVERS, loadCovers, loadPractice } from "../../games/index.js";
import { h, render } from "../../lib/dom.js";
import { loadTexts, t } from "../../lib/i18n.js";
import { toast } from "../../lib/messages.js";
import { linkTo, practiceQuery, showAgain } from "../../lib/navigation.js";
import { nameOf, portraitOf } from "../../lib/people.js";
import { setPref } from "../../lib/prefs.js";
import { keepRun, runsOf } from "../../lib/progress.js";
import { loadStyle } from "../../lib/styles.js";
import { art, button, homeLink, icon, iconButton } from "../../lib/widgets.js";
import { api, Refused } from "../../net/api.js";
import { whoPractises } from "../../table/identity.js";
import { openDisplay } from "../display.js";
import { notice } from "../notice.js";
import { openProgressSheet } from "./progress.js";
import { openWho } from "./who.js";

const GAMES = Object.keys(COVERS).filter((name) => COVERS[name].practice);

/** @param {HTMLElement} root @param {URLSearchParams} query */
export function openPractice(root, query) {
  const [game, kind] = [String(query.get("practice")), query.get("do")];
  const number = Number(query.get("n"));
  let [open, close] = [true, () => {}];
  if (!GAMES.includes(game) || !/^\d{1,6}$/.test(`${number}`)) {
    render(root, notice(t("refused.no_such_exercise")));
    return close;
  }
  render(root, notice(t("app.connecting")));
  (async () => {
    const [practice, menu] = await Promise.all([
      loadPractice(game),
      kind || api("practice", { game, kind: "menu" }),
      loadCovers(),
      loadTexts("screens/practice/"),
      loadStyle("screens/practice/practice.css"),
    ]);
    if (!open) return;
    close = kind
      ? practice.open(root, visitTo(game, { kind, number, daily: query.has("daily") }))
      : showMenu(root, game, practice, menu);
  })().catch((error) => {
    const words = error instanceof Refused ? error.message : t("app.unreachable");
    // A browser does not ask again for a module that it could not load.
    const again = error instanceof Refused ? showAgain : () => location.reload();
    if (open)
      render(root, notice(words, button(t("app.try_again"), again, { icon: "again", primary: true })));
  });
  return () => {
    open = false;
    close();
  };
}

/** @param {string} game @param {Exercise} exercise @returns {Visit} */
function visitTo(game, exercise) {
  const person = whoPractises();
  return {
    exercise,
    person,
    fetch: (kind, number, seed) => api("practice", { game, kind, number, seed }),
    runs: () => runsOf(person).filter((run) => run.game === game),
    keep(run) {
      setPref("learner", person);
      if (!keepRun(person, run)) toast(t("progress.unsaved"));
    },
  };
}

/** @param {HTMLElement} root @param {string} game @param {Practice} practice @param {unknown} menu */
function showMenu(root, game, practice, menu) {
  const tabs = GAMES.map((name) =>
    h(
      "a",
      { class: "way", "aria-current": name === game && "page", ...linkTo(practiceQuery(name)) },
      art(`emblem game-${name}`),
      t(`${name}.name`),
    ),
  );

  function draw() {
    const person = whoPractises();
    const runs = runsOf(person).filter((run) => run.game === game);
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
        { class: "chip", onclick: () => openWho(draw) },
        h("span", { class: "unseen" }, t("practice.who"), " "),
        portraitOf(person),
        h("span", { class: "name" }, nameOf(person)),
      ),
      h(
        "button",
        { class: "chip", onclick: () => openProgressSheet(game, practice, person, draw) },
        h("span", { class: "unseen" }, t("progress.of", { name: nameOf(person) }), " "),
        art("star", t("progress.stars")),
        stars,
        icon("chart"),
      ),
    );
    const exercises = h("div", { class: `exercises game-${game}` }, practice.menu(menu, runs));
    render(
      root,
      h("div", { class: "practice festive" }, header, h("nav", { class: "tabs" }, tabs), who, exercises),
    );
  }

  const open = new AbortController();
  const { signal } = open;
  // A sheet may have changed the player's choices, another tab their progress, and the night the date.
  document.addEventListener("close", draw, { signal, capture: true });
  addEventListener("storage", draw, { signal });
  document.addEventListener("visibilitychange", draw, { signal });
  draw();
  return () => open.abort();
}
