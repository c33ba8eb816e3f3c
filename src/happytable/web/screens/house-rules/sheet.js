// The sheet on which house rules are chosen, named, kept and shared.

/** @import { Options } from "../../games/index.js" */
/** @import { Change } from "../../lib/house-rules.js" */
/** @import { HouseRules } from "./index.js" */
/** @import { Kept } from "./kept.js" */
import { h } from "../../lib/dom.js";
import { shorterChip } from "../../lib/house-rules.js";
import { t } from "../../lib/i18n.js";
import { toast } from "../../lib/messages.js";
import { share } from "../../lib/share.js";
import { confirmThen, redrawSheets, sheet } from "../../lib/sheets.js";
import { equal } from "../../lib/values.js";
import { button, iconButton } from "../../lib/widgets.js";
import { bestAddress } from "../../net/addresses.js";
import { pocket } from "../../net/edition.js";
import { rulesQuery } from "./address.js";
import { field } from "./fields.js";
import { forget, keep, keptFor, MAX_NAME_LENGTH, tidySetName } from "./kept.js";

/** Asks before replacing other rules of the same name. @param {Kept} set @param {() => void} done */
export function keepCarefully(set, done) {
  const store = () => {
    keep(set);
    toast(t("house.kept", { name: set.name }));
    done();
  };
  const taken = keptFor(set.game).some(
    ({ name, options }) => name === set.name && !equal(options, set.options),
  );
  if (taken) confirmThen(t("house.replace.sure", { name: set.name }), t("house.replace"), store);
  else store();
}

/** @param {HouseRules} house @param {() => Options} current @param {Change | null} change @param {string[]} [only] */
export function openSheet(house, current, change, only) {
  const { game } = house;
  // Safari copies only in the tap itself, so the address must be known by then.
  let address = location.origin + location.pathname;
  if (!pocket) bestAddress().then((best) => (address = best));
  /** The latest that was asked for, until it is answered, so that the next change builds on it. @type {Options | null} */
  let asked = null;
  /** @type {string | null} */
  let typedName = null;
  const shown = () => house.changes(asked ?? current());
  const name = () => typedName ?? keptFor(game).find(({ options }) => equal(options, shown()))?.name ?? "";

  /** @param {Options} options */
  async function choose(options) {
    const [before, mine] = [shown(), house.changes(options)];
    asked = mine;
    redrawSheets();
    await change?.(mine, before);
    if (asked === mine) asked = null;
    redrawSheets();
  }

  /** @param {string} label @param {Options} options */
  function chip(label, options) {
    const onclick = () => {
      typedName = null;
      choose(options);
    };
    const props = { class: "chip set-chip", "aria-pressed": equal(house.changes(options), shown()), onclick };
    return h("button", props, h("span", { class: "name" }, label));
  }

  /** @param {Kept} set */
  function keptChip(set) {
    const label = t("house.forget", { name: set.name });
    const drop = () => {
      forget(set);
      redrawSheets();
    };
    const ask = () => confirmThen(t("house.forget.sure"), label, drop);
    return h("span", { class: "kept" }, chip(set.name, set.options), iconButton("close", label, ask));
  }

  function sets() {
    return h(
      "div",
      { class: "chips", role: "group", "aria-label": t("house.sets") },
      chip(t("preset.box"), {}),
      !only && shorterChip(game, shown(), choose),
      keptFor(game).map(keptChip),
    );
  }

  function fields() {
    const all = house.all(shown());
    return Object.entries(house.wording.options)
      .filter(([each, option]) => option.house && (!only || only.includes(each)))
      .map(([each, option]) =>
        field(
          `${game}.house.${each}`,
          option,
          all[each],
          change && ((value) => choose({ ...shown(), [each]: value })),
        ),
      );
  }

  function naming() {
    const set = () => ({ game, name: tidySetName(name()), options: shown() });
    /** @param {Event} event @param {HTMLFormElement} form */
    const onsubmit = (event, form) => {
      event.preventDefault();
      if (set().name) return keepCarefully(set(), redrawSheets);
      toast(t("house.name.needed"));
      form.querySelector("input")?.focus();
    };
    /** @param {Event} _ @param {HTMLInputElement} input */
    const oninput = (_, input) => {
      typedName = input.value;
    };
    const input = h("input", { value: name(), maxlength: MAX_NAME_LENGTH, autocomplete: "off", oninput });
    return h(
      "form",
      { class: "stack naming", onsubmit },
      h("label", {}, t("house.name"), input),
      h(
        "div",
        { class: "row" },
        h("button", { class: "button" }, t("house.keep")),
        button(t("invite.copy"), () => share(address + rulesQuery(set()))),
      ),
    );
  }

  return sheet(t("house.title"), (close) => [
    h("p", { class: "note" }, t(change ? "house.about" : "house.fixed")),
    change && sets(),
    h("div", {}, fields()),
    Object.keys(shown()).length > 0 && naming(),
    button(t("app.done"), close, { icon: "check", primary: true }),
  ]);
}
