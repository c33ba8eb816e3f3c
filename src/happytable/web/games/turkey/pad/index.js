// Turkey's score pad: it turns the pages, keeps what is written, and asks the engine for the outcome.

/** @import { HouseRules } from "../../../screens/house-rules/index.js" */
/** @import { Answer } from "./outcome.js" */
/** @import { Pad } from "./state.js" */
import { h, render } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { announce } from "../../../lib/messages.js";
import { button, homeLink, iconButton } from "../../../lib/widgets.js";
import { api } from "../../../net/api.js";
import { openDisplay } from "../../../screens/display.js";
import { loadHouseRules } from "../../../screens/house-rules/index.js";
import { countsPage } from "./counts.js";
import { outcomePage, tellWinners } from "./outcome.js";
import { playersPage } from "./players.js";
import { question } from "./state.js";
import { KEY, keepPad, keptPad } from "./storage.js";

/** The options that bear on the end of a game. */
const HOUSE_RULES = ["fines", "set_points", "slaughter_tie", "feed_cards"];

/** @returns {Promise<import("../../../main.js").Screen>} */
export async function loadScreen() {
  const house = await loadHouseRules("turkey");
  return (root) => openPad(root, house);
}

function header() {
  return h(
    "header",
    { class: "top" },
    homeLink(),
    h("h1", {}, t("home.pad")),
    iconButton("sliders", t("display.title"), openDisplay),
  );
}

/** @param {HTMLElement} root @param {HouseRules} house */
function openPad(root, house) {
  const open = new AbortController();
  const { signal } = open;
  let pad = keptPad();
  /** One for each question, so that a late answer is never shown. @type {{ answer: Answer | null }} */
  let asking = { answer: null };

  async function ask() {
    const mine = { answer: /** @type {Answer | null} */ (null) };
    asking = mine;
    draw();
    if (pad.page !== "outcome") return;
    mine.answer = await api("pad", question(pad, house.changes(pad.options))).catch(({ message }) => ({
      type: "failure",
      message,
    }));
    if (mine !== asking || signal.aborted) return;
    draw();
    focusTitle();
    if (mine.answer?.type === "reckoning") announce(tellWinners(pad, mine.answer));
  }

  /** @param {Pad} next */
  function show(next) {
    const turned = next.page !== pad.page || next.seat !== pad.seat;
    pad = next;
    ask();
    if (!turned) return;
    scrollTo(0, 0);
    focusTitle();
  }

  /** @param {Pad} next */
  function write(next) {
    keepPad(next);
    show(next);
  }

  function focusTitle() {
    /** @type {HTMLElement | null} */ (root.querySelector(".pad-title"))?.focus({ preventScroll: true });
  }

  function houseRules() {
    const choose = () =>
      house.open(
        () => pad.options,
        (options) => write({ ...pad, options }),
        HOUSE_RULES,
      );
    const lines = house.differences(pad.options).map((line) => h("li", {}, line));
    return h(
      "div",
      { class: "stack pad-house" },
      lines.length > 0 && h("ul", { class: "card note" }, lines),
      button(t("house.title"), choose, { icon: "book" }),
    );
  }

  function page() {
    if (pad.page === "counts") return countsPage(pad, write);
    if (pad.page === "players") return playersPage(pad, write, houseRules());
    return outcomePage(pad, write, houseRules(), asking.answer, ask);
  }

  function draw() {
    const body = h("div", { key: pad.page, class: `pad-page pad-on-${pad.page}` }, page());
    render(root, h("div", { class: "game-turkey pad festive" }, header(), body));
  }

  // A sheet may have changed the player's choices, and another tab the pad.
  document.addEventListener("close", draw, { signal, capture: true });
  addEventListener("storage", ({ key }) => key === KEY && show(keptPad()), { signal });
  ask();
  return () => open.abort();
}
