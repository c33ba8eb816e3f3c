// The first screen: a game, who is playing, and Play. The rest is one tap away.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Preset } from "../../lib/presets.js" */
/** @import { Icon } from "../../lib/widgets.js" */
/** @import { Way } from "../errands.js" */
import { COVERS } from "../../games/index.js";
import { bringIntoView, classes, h, render } from "../../lib/dom.js";
import { houseRulesButton, shorterChip } from "../../lib/house-rules.js";
import { t } from "../../lib/i18n.js";
import { linkTo, practiceQuery } from "../../lib/navigation.js";
import { chosenLevel, LEVELS } from "../../lib/people.js";
import { pref, setPref } from "../../lib/prefs.js";
import { chosenHouseRules, chosenPreset, presetChooser } from "../../lib/presets.js";
import { REPEAT_MS } from "../../lib/repeats.js";
import { redrawSheets, sheet } from "../../lib/sheets.js";
import { speak } from "../../lib/voice.js";
import { art, button, choice, icon, iconButton, pictureButton, titled } from "../../lib/widgets.js";
import { pocket } from "../../net/edition.js";
import { languageButton, openDisplay, zhuyinSwitch } from "../display.js";
import { newTable, WAYS } from "../errands.js";
import { joinForm } from "../join.js";
import { offerSpareKey } from "../spare-key.js";
import { peopleList, recentTables, sameAsLastTime, todaysClass } from "./again.js";
import { pastGames } from "./past.js";

const game = () => (Object.hasOwn(COVERS, pref("game")) ? pref("game") : Object.keys(COVERS)[0]);
const way = () => WAYS.find((each) => each === pref("way")) ?? "solo";
const preset = () => chosenPreset(game()) ?? COVERS[game()].usualPreset;
const houseRules = () => chosenHouseRules(game());
const hasHouseRules = () => Object.keys(houseRules()).length > 0;
/** With house rules, it is no longer as in the box. */
const shownPreset = () => (preset() === "box" && hasHouseRules() ? null : preset());

/** @param {HTMLElement} root */
export function openHome(root) {
  let [open, wayChosen, switchedAt] = [true, false, -Infinity];
  /** @type {Element | null} */
  let lastHand = null;
  const past = pastGames(draw, () => pocketParts?.refresh());
  const pocketParts = pocket?.homeParts(draw);

  /** @type {typeof setPref} */
  const remember = (name, value) => {
    setPref(name, value);
    draw();
  };

  /** What the hand shows a child who is alone. Someone who has just chosen to play together is not. */
  function pointedAt() {
    if (preset() !== "child") return null;
    if (way() !== "solo") return wayChosen ? null : "solo";
    return pref("learnt").includes(game()) ? "play" : "lesson";
  }

  /** @param {Way} name */
  function chooseWay(name) {
    wayChosen = true;
    remember("way", name);
  }

  function games() {
    const tiles = Object.entries(COVERS).map(([name, cover]) =>
      h(
        "button",
        { class: "tile", "aria-pressed": name === game(), onclick: () => remember("game", name) },
        h("img", { src: cover.picture, alt: "" }),
        titled(t(`${name}.name`), t(`${name}.pitch`)),
      ),
    );
    return h("div", { class: "tiles", role: "group", "aria-label": t("home.choose") }, tiles);
  }

  function who() {
    const ways = WAYS.map((name) =>
      pictureButton(
        `art/home/${name}.svg`,
        t(`way.${name}`),
        name === way(),
        () => chooseWay(name),
        name === pointedAt(),
      ),
    );
    const note = t(way() === "shared" ? `${game()}.way.shared` : `way.${way()}.note`);
    return h(
      "section",
      { class: "who-plays" },
      h("div", { class: "asking" }, h("h2", { id: "who-plays" }, t("identity.title")), childSwitch()),
      h(
        "div",
        { class: "picture-buttons", role: "group", "aria-labelledby": "who-plays" },
        ways,
        pocketParts?.otherWays(),
      ),
      h("p", { class: "note" }, note),
    );
  }

  /** @param {Preset | ""} name */
  function choosePreset(name) {
    // These two have easy bots, whatever was chosen for another game.
    if (name === "child" || name === "grandparents") setPref("level", "");
    if (!name) setPref("forChildren", []);
    if (name === "box") chooseHouseRules({});
    remember("preset", name);
    speak(pointedAt() ? t("home.child.hello") : "");
  }

  /** @param {import("../../games/index.js").Options} options */
  function chooseHouseRules(options) {
    remember("houseRules", { ...pref("houseRules"), [game()]: options });
  }

  function childSwitch() {
    const on = preset() === "child";
    /** A child's double tap means one. @param {MouseEvent} event */
    const onclick = ({ timeStamp }) => {
      if (timeStamp - switchedAt > REPEAT_MS) choosePreset(on ? "" : "child");
      switchedAt = timeStamp;
    };
    return h(
      "button",
      { class: "chip child", "aria-pressed": on, onclick },
      h("img", { src: "art/home/child.svg", alt: "" }),
      t("home.child"),
    );
  }

  function openHow() {
    const levels = ["", ...LEVELS].map(
      (level) => /** @type {[string, string]} */ ([level, t(`level.${level || "automatic"}`)]),
    );
    sheet(t("preset.title"), (close) => [
      presetChooser(game(), shownPreset(), choosePreset),
      h(
        "div",
        { class: "chips" },
        shorterChip(game(), houseRules(), chooseHouseRules),
        houseRulesButton(game(), houseRules, chooseHouseRules),
      ),
      preset() === "child" && zhuyinSwitch(),
      choice(t("home.level"), levels, chosenLevel() ?? "", (level) => remember("level", level)),
      button(t("app.done"), close, { icon: "check", primary: true }),
    ]);
  }

  function play() {
    const rules = t(hasHouseRules() ? "house.title" : `preset.${preset()}`);
    const unnamed = hasHouseRules() && shownPreset();
    const how = [rules, chosenLevel() && t(`level.${chosenLevel()}`)];
    return h(
      "div",
      { class: "go" },
      h(
        "button",
        { class: "how", onclick: openHow },
        h("span", { class: "unseen" }, t("preset.title"), " "),
        h("img", { src: `art/home/${preset()}.svg`, alt: unnamed ? t(`preset.${preset()}`) : "" }),
        h("span", {}, how.filter(Boolean).join(" · ")),
      ),
      h(
        "button",
        {
          class: classes("button primary play", { pointed: pointedAt() === "play" }),
          onclick: () => newTable(game(), way(), null, houseRules()),
        },
        icon("play"),
        t("home.play"),
      ),
    );
  }

  function rest() {
    /** @param {Icon} picture @param {string} key @param {() => Child} content */
    const opener = (picture, key, content) => button(t(key), () => sheet(t(key), content), { icon: picture });
    const lesson = `?learn=${game()}${preset() === "child" && COVERS[game()].childrensLesson ? "&child=1" : ""}`;
    return h(
      "nav",
      { class: "rest" },
      h(
        "a",
        { class: classes("button", { pointed: pointedAt() === "lesson" }), ...linkTo(lesson) },
        icon("bulb"),
        t("way.learn"),
      ),
      COVERS[game()].practice &&
        h("a", { class: "button", ...linkTo(practiceQuery(game())) }, art("star"), t("home.practice")),
      !pocket && opener("key", "home.have_code", () => joinForm()),
      !pocket && h("a", { class: "button", ...linkTo("?class") }, icon("tv"), t("home.class")),
      opener("chart", "home.mine", () => [pocketParts?.unfinished(), past(), peopleList(draw)]),
      COVERS[game()].pad &&
        h("a", { class: "button", ...linkTo(`?pad=${game()}`) }, icon("plus"), t("home.pad")),
    );
  }

  function draw() {
    if (!open) return;
    const header = h(
      "header",
      { class: "top" },
      h("h1", {}, t("app.name")),
      languageButton(),
      iconButton("sliders", t("display.title"), openDisplay),
    );
    render(
      root,
      h(
        "div",
        { class: "home festive" },
        header,
        h(
          "div",
          { class: "again" },
          todaysClass(),
          sameAsLastTime(),
          pocketParts ? pocketParts.recent() : recentTables(),
        ),
        games(),
        h("div", { class: "cloth choices" }, who(), play()),
        rest(),
        h("footer", {}, pocketParts?.offline(), h("p", {}, t("home.credits"), pocketParts?.licences())),
      ),
    );
    redrawSheets();
    // A child does not know to scroll.
    const hand = root.querySelector(".pointed");
    if (hand && hand !== lastHand) bringIntoView(hand);
    lastHand = hand;
  }

  draw();
  if (!pocket) offerSpareKey();
  return () => {
    open = false;
  };
}
