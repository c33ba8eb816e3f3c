// The first screen: a game, who is playing, and Play. The rest is one tap away.

import { edition } from "../../editions/index";
import { GAMES, gameNamed } from "../../games/index";
import { PICTURES } from "../../lib/art/pictures";
import type { Child } from "../../lib/dom";
import { bringIntoView, classes, h } from "../../lib/dom";
import type { Way } from "../../lib/history";
import { t } from "../../lib/i18n";
import { linkTo, practiceQuery } from "../../lib/navigation";
import { chosenLevel, gentlePreset, LEVELS } from "../../lib/people";
import { pref, setPref } from "../../lib/prefs";
import type { Preset } from "../../lib/protocol";
import { knownPerson } from "../../lib/remembered";
import { REPEAT_MS } from "../../lib/repeats";
import { sheet } from "../../lib/sheets";
import { redraw, type Screen } from "../../lib/store";
import { speak } from "../../lib/voice";
import type { Icon } from "../../lib/widgets";
import { art, button, choice, icon, iconButton, pictureButton, titled } from "../../lib/widgets";
import { languageButton, openDisplay, zhuyinSwitch } from "../../table/display";
import type { Options } from "../../table/house-rules/index";
import { houseRulesButton } from "../../table/house-rules/sheet";
import { shorterChip } from "../../table/house-rules/shorter";
import { usualPlayer } from "../../table/identity";
import {
  chosenHouseRules,
  chosenPreset,
  presetChooser,
  sharingNote,
  unavailableIfShared,
} from "../../table/presets";
import { watchScreenSize } from "../../table/screen-size";
import { joinForm } from "../join";
import { newTable, WAYS } from "../new-table";
import { listMoreGames, pastGames } from "./past-games";
import { peopleList, sameAsLastTime, todaysClass } from "./people";
import { type Home, type HomeAction, type HomeState, START, update } from "./state";

const game = () => gameNamed(pref("game")) ?? Object.values(GAMES)[0];
const way = () => WAYS.find((each) => each === pref("way")) ?? "solo";
const preset = () => chosenPreset(game().name) ?? game().usualPreset;
const houseRules = () => chosenHouseRules(game().name);
const hasHouseRules = () => Object.keys(houseRules()).length > 0;
const unavailable = () => (way() === "shared" ? unavailableIfShared(game()) : []);
const overruled = () => unavailable().includes(preset());
/** With house rules, it is no longer as in the box. */
const shownPreset = () => (overruled() || (preset() === "box" && hasHouseRules()) ? null : preset());

/** What the table's `bots_level` will be, as far as Home knows who will sit there. */
function usualLevel() {
  const alone = way() === "solo" ? knownPerson(usualPlayer()) : undefined;
  const settings = Object.entries(alone?.settings[game().name] ?? {});
  const needsTime = settings.some(([name, on]) => on && game().moreTime?.[name]);
  return gentlePreset(preset()) || overruled() || alone?.young || needsTime ? "easy" : "normal";
}

/** Choosing the usual level lets it follow the preset and the players again. */
export function levelChoice() {
  const levels = LEVELS.map((level) => [level, t(`level.${level}`)] as [string, string]);
  const mayChange = !chosenLevel() && usualLevel() === "normal" && way() !== "solo";
  return choice(
    t("home.level"),
    levels,
    chosenLevel() ?? usualLevel(),
    (level) => setPref("level", level === usualLevel() ? "" : level),
    mayChange ? t("home.level.note") : undefined,
  );
}

export function homeScreen(): Screen<HomeState, HomeAction> {
  let home: Home;
  let lastHand: Element | null = null;
  return {
    start: START,
    update,
    view: () => view(home),

    open(store, closed) {
      const loadTables = () =>
        edition.home.loadTables().then((tables) => store.dispatch({ type: "tables", tables }));
      home = Object.assign(store, { loadTables });
      loadTables();
      listMoreGames(home).catch(() => {});
      edition.home.opened();
      watchScreenSize(redraw, closed);
    },

    /** A child does not know to scroll. */
    drawn(_, root) {
      const hand = root.querySelector(".pointed");
      if (hand && hand !== lastHand) bringIntoView(hand);
      lastHand = hand;
    },
  };
}

function view(home: Home) {
  /** What the hand shows a child who is alone. Someone who has just chosen to play together is not. */
  function pointedAt() {
    if (preset() !== "child") return null;
    if (way() !== "solo") return home.state.wayChosen ? null : "solo";
    return pref("learnt").includes(game().name) ? "play" : "lesson";
  }

  function chooseWay(name: Way) {
    home.dispatch({ type: "way_chosen" });
    setPref("way", name);
  }

  function games() {
    const tiles = Object.entries(GAMES).map(([name, { cover }]) =>
      h(
        "button",
        { class: "tile", "aria-pressed": name === game().name, onclick: () => setPref("game", name) },
        h("img", { src: cover, alt: "" }),
        titled(t(`${name}.name`), t(`${name}.pitch`)),
      ),
    );
    return h("div", { class: "tiles", role: "group", "aria-label": t("home.choose") }, tiles);
  }

  function who() {
    const ways = WAYS.map((name) =>
      pictureButton(
        PICTURES[name],
        t(`way.${name}`),
        name === way(),
        () => chooseWay(name),
        name === pointedAt(),
      ),
    );
    const note =
      way() === "shared" ? (sharingNote(game()) ?? t(`${game().name}.way.shared`)) : t(`way.${way()}.note`);
    return h(
      "section",
      { class: "who-plays" },
      h("div", { class: "asking" }, h("h2", { id: "who-plays" }, t("identity.title")), childSwitch()),
      h(
        "div",
        { class: "picture-buttons", role: "group", "aria-labelledby": "who-plays" },
        ways,
        edition.home.otherWays?.(),
      ),
      h("p", { class: "note" }, note),
    );
  }

  function choosePreset(name: Preset | "") {
    // These two have easy bots, whatever was chosen for another game.
    if (gentlePreset(name)) setPref("level", "");
    if (!name) setPref("forChildren", []);
    if (name === "box") chooseHouseRules({});
    setPref("preset", name);
    speak(pointedAt() ? t("home.child.hello") : "");
  }

  function chooseHouseRules(options: Options) {
    setPref("houseRules", { ...pref("houseRules"), [game().name]: options });
  }

  function childSwitch() {
    const on = preset() === "child";
    /** A child's double tap means one. */
    const onclick = ({ timeStamp }: MouseEvent) => {
      if (timeStamp - home.state.switchedAt > REPEAT_MS) choosePreset(on ? "" : "child");
      home.dispatch({ type: "switched", at: timeStamp });
    };
    return h(
      "button",
      { class: "chip child", "aria-pressed": on, onclick },
      h("img", { src: PICTURES.child, alt: "" }),
      t("home.child"),
    );
  }

  function openHow() {
    sheet(t("preset.title"), (close) => [
      presetChooser(game().name, shownPreset(), unavailable(), choosePreset),
      h(
        "div",
        { class: "chips" },
        shorterChip(game().houseRules, houseRules(), chooseHouseRules),
        houseRulesButton(game().houseRules, houseRules, chooseHouseRules),
      ),
      preset() === "child" && zhuyinSwitch(),
      levelChoice(),
      button(t("app.done"), close, { icon: "check", primary: true }),
    ]);
  }

  function play() {
    const named = overruled() ? `${game().name}.small_screen.name` : `preset.${preset()}`;
    const rules = t(hasHouseRules() ? "house.title" : named);
    const unnamed = hasHouseRules() && shownPreset();
    const how = [rules, chosenLevel() && t(`level.${chosenLevel()}`)];
    return h(
      "div",
      { class: "go" },
      h(
        "button",
        { class: "how", onclick: openHow },
        h("span", { class: "unseen" }, t("preset.title"), " "),
        h("img", {
          src: PICTURES[overruled() ? "shared" : preset()],
          alt: unnamed ? t(`preset.${preset()}`) : "",
        }),
        h("span", {}, how.filter(Boolean).join(" · ")),
      ),
      h(
        "button",
        {
          class: classes("button primary play", { pointed: pointedAt() === "play" }),
          onclick: () => newTable({ game: game().name }, { way: way(), houseRules: houseRules() }),
        },
        icon("play"),
        t("home.play"),
      ),
    );
  }

  function rest() {
    const opener = (picture: Icon, key: string, content: () => Child) =>
      button(t(key), () => sheet(t(key), content), { icon: picture });
    const lesson = `?learn=${game().name}${preset() === "child" && game().childrensLesson ? "&child=1" : ""}`;
    return h(
      "nav",
      { class: "rest" },
      h(
        "a",
        { class: classes("button", { pointed: pointedAt() === "lesson" }), ...linkTo(lesson) },
        icon("bulb"),
        t("way.learn"),
      ),
      game().practice &&
        h("a", { class: "button", ...linkTo(practiceQuery(game().name)) }, art("star"), t("home.practice")),
      edition.can.invite && opener("key", "home.have_code", () => joinForm()),
      edition.can.teach && h("a", { class: "button", ...linkTo("?class") }, icon("tv"), t("home.class")),
      opener("chart", "home.mine", () => [
        edition.home.unfinished?.(home.state.tables, home.loadTables),
        pastGames(home),
        peopleList(),
      ]),
      game().scorePad &&
        h("a", { class: "button", ...linkTo(`?pad=${game().name}`) }, icon("plus"), t("home.pad")),
    );
  }

  const header = h(
    "header",
    { class: "top" },
    h("h1", {}, t("app.name")),
    languageButton(),
    iconButton("sliders", t("display.title"), openDisplay),
  );
  return h(
    "div",
    { class: "home festive" },
    header,
    h(
      "div",
      { class: "again" },
      todaysClass(),
      sameAsLastTime(),
      edition.home.recent(home.state.tables, home.loadTables),
    ),
    games(),
    h("div", { class: "cloth choices" }, who(), play()),
    rest(),
    h("footer", {}, edition.home.footer?.(), h("p", {}, t("home.credits"), edition.home.credits?.())),
  );
}
