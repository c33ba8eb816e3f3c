// The first screen: choose a game and a way to play, or join by code.

/** @import { Icon } from "../kit/widgets.js" */
import { GAMES } from "../games/registry.js";
import { classes, h, render } from "../kit/dom.js";
import { language, list, t } from "../kit/i18n.js";
import { onSubmit } from "../kit/input.js";
import { toast } from "../kit/messages.js";
import { go, linkTo } from "../kit/navigation.js";
import { LEVELS, shownName } from "../kit/people.js";
import { pref, setPref, token } from "../kit/prefs.js";
import { art, choice, confirmThen, icon, iconButton, toggle } from "../kit/widgets.js";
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

/** @param {HTMLElement} root */
export function openHome(root) {
  /** @type {Past[]} */
  let past = [];
  const game = () => (Object.hasOwn(GAMES, pref("game")) ? pref("game") : "turkey");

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
        art(GAMES[each.game].picture),
        label(won, `${when} · ${list(names)}`),
      ),
      iconButton("close", t("home.forget"), () =>
        confirmThen(t("home.forget.sure"), t("home.forget"), forget),
      ),
    );
  }

  function chooser() {
    const tiles = Object.entries(GAMES).map(([name, { picture }]) =>
      h(
        "button",
        {
          class: `tile tile-${name}`,
          "aria-pressed": name === game(),
          onclick: () => remember("game", name),
        },
        h(
          "span",
          { class: "tile-art" },
          name === "market" && ["carrot", "fish", "apple"].map((each) => art(each)),
          art(picture),
        ),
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
        label(t(`way.${way}`), t(way === "shared" ? `way.shared.${game()}` : `way.${way}.note`)),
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
    const forChildren = `option.${GAMES[game()].forChildren}`;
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
