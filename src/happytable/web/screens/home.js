// The first screen: choose a game and a way to play, or join by code.

/** @import { Icon } from "../lib/widgets.js" */
import { COVERS, loadCover } from "../games/index.js";
import { classes, h, render } from "../lib/dom.js";
import { language, list, t } from "../lib/i18n.js";
import { onSubmit } from "../lib/input.js";
import { toast } from "../lib/messages.js";
import { go, linkTo } from "../lib/navigation.js";
import { LEVELS, shownName } from "../lib/people.js";
import { pref, setPref, token } from "../lib/prefs.js";
import { confirmThen } from "../lib/sheets.js";
import { art, choice, icon, iconButton, toggle } from "../lib/widgets.js";
import { api } from "../net/api.js";
import { languageButton, openDisplay } from "./display.js";
import { errands, newTable } from "./errands.js";

/** @typedef {{ id: string, ended: number, game: string, players: string[], result: { winners: number[] } }} Past */
/** @type {Array<[import("./errands.js").Way, Icon]>} */
const WAYS = [
  ["solo", "bot"],
  ["phones", "phones"],
  ["shared", "tablet"],
  ["screen", "tv"],
];

export function loadCovers() {
  return Promise.all(Object.keys(COVERS).map(loadCover));
}

/** @param {HTMLElement} root */
export function openHome(root) {
  /** @type {Past[]} */
  let past = [];
  const game = () => (Object.hasOwn(COVERS, pref("game")) ? pref("game") : Object.keys(COVERS)[0]);

  /** @type {typeof setPref} */
  const remember = (name, value) => {
    setPref(name, value);
    draw();
  };

  async function listPast() {
    past = await api("games", { token: token() }).catch(() => []);
    draw();
  }

  /** @param {Past} each */
  function pastGame(each) {
    const names = each.players.map(shownName);
    const when = new Date(each.ended * 1000).toLocaleString(language(), {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const won = t("results.won", {
      count: each.result.winners.length,
      names: list(each.result.winners.map((seat) => names[seat])),
    });
    const forget = () =>
      api("games/forget", { token: token(), game: each.id }).then(listPast, (error) => toast(error.message));
    return h(
      "li",
      {},
      h(
        "a",
        { class: "way", ...linkTo(`?replay=${each.id}`) },
        art(`emblem game-${each.game}`),
        label(won, `${when} · ${list(names)}`),
      ),
      iconButton("close", t("home.forget"), () =>
        confirmThen(t("home.forget.sure"), t("home.forget"), forget),
      ),
    );
  }

  function chooser() {
    const tiles = Object.entries(COVERS).map(([name, cover]) =>
      h(
        "button",
        {
          class: `tile game-${name}`,
          "aria-pressed": name === game(),
          onclick: () => remember("game", name),
        },
        h("span", { class: "tile-art" }, cover.tile()),
        label(t(`${name}.name`), t(`${name}.pitch`)),
      ),
    );
    return h("div", { class: "tiles", role: "group", "aria-label": t("home.choose") }, tiles);
  }

  function ways() {
    const [solo, ...together] = WAYS.map(([way, picture]) =>
      h(
        "button",
        { class: classes("way", { primary: way === "solo" }), onclick: () => newTable(game(), way) },
        icon(picture),
        label(t(`way.${way}`), t(way === "shared" ? `${game()}.way.shared` : `way.${way}.note`)),
      ),
    );
    const learn = { class: "way", ...linkTo(`?learn=${game()}`) };
    return h(
      "div",
      { class: "ways" },
      solo,
      h("a", learn, icon("bulb"), label(t("way.learn"), t("way.learn.note"))),
      together,
    );
  }

  function draw() {
    const forChildren = `${game()}.option.${COVERS[game()].forChildren}`;
    const levels = LEVELS.map((level) => /** @type {[string, string]} */ ([level, t(`level.${level}`)]));
    const page = h(
      "div",
      { class: "home" },
      h(
        "header",
        { class: "top" },
        h("h1", {}, t("app.name")),
        languageButton(),
        iconButton("sliders", t("display.title"), openDisplay),
      ),
      pref("tables").length > 0 && h("div", { class: "ways" }, pref("tables").map(unfinished)),
      chooser(),
      ways(),
      joinForm(),
      h(
        "section",
        { class: "card" },
        choice(t("home.level"), levels, pref("level"), (level) => remember("level", level)),
        toggle(t(forChildren), pref("kids"), (on) => remember("kids", on), t(`${forChildren}.note`)),
      ),
      h(
        "section",
        { class: "stack" },
        h("h2", {}, t("home.past")),
        past.length > 0 && h("ul", { class: "past" }, past.map(pastGame)),
        recordPicker(),
      ),
      h("footer", {}, t("home.credits")),
    );
    render(root, page);
  }

  draw();
  listPast();
  return () => {};
}

/** @param {string} title @param {string} note */
function label(title, note) {
  return h("span", {}, h("b", {}, title), h("small", {}, note));
}

/** @param {{ code: string, game: string, screen: boolean }} table */
function unfinished({ code, game, screen }) {
  const link = linkTo(`?t=${code}${screen ? "&screen=1" : ""}`);
  return h(
    "a",
    { class: "way resume", ...link },
    icon("again"),
    label(t("home.resume", { code }), t(`${game}.name`)),
  );
}

function joinForm() {
  const join = onSubmit((fields) => go(`?t=${encodeURIComponent(String(fields.get("code")).trim())}`));
  const input = {
    name: "code",
    required: true,
    maxlength: 12,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  };
  return h(
    "form",
    { class: "card join", ...join },
    h("label", {}, t("home.code"), h("input", input)),
    h("button", { class: "button primary" }, t("home.join")),
  );
}

function recordPicker() {
  /** @param {Event} event */
  const onchange = (event) => {
    errands.record = /** @type {HTMLInputElement} */ (event.target).files?.[0] ?? null;
    if (errands.record) go("?replay=file");
  };
  const input = h("input", { type: "file", class: "unseen", accept: ".json,application/json", onchange });
  return h("label", { class: "button" }, icon("chart"), t("home.open_record"), input);
}
