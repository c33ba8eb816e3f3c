// Each player's own choices: language, sound and looks.

import { h } from "../lib/dom.js";
import { LANGUAGES, language, t } from "../lib/i18n.js";
import { showAgain } from "../lib/navigation.js";
import { forAChild, pref, setPref, showsJuice } from "../lib/prefs.js";
import { redrawSheets, sheet } from "../lib/sheets.js";
import { sound } from "../lib/sound.js";
import { canSpeak, speak, voiceIsOn } from "../lib/voice.js";
import { choice, slider, toggle } from "../lib/widgets.js";

/** @param {string} chosen */
function switchLanguage(chosen) {
  setPref("language", chosen);
  showAgain();
}

export function languageButton() {
  const other = language() === "en" ? "zh-TW" : "en";
  return h(
    "button",
    { class: "button plain", lang: other, onclick: () => switchLanguage(other) },
    LANGUAGES[other],
  );
}

/** @type {typeof setPref} */
function change(name, value) {
  setPref(name, value);
  redrawSheets();
}

/** @param {number} volume */
function setVolume(volume) {
  change("volume", volume);
  sound("till");
}

/** @param {boolean} on */
function setVoice(on) {
  change("voice", on ? "on" : "off");
  speak(t("display.voice.sample"));
}

/** @param {boolean} on */
function setZhuyin(on) {
  setPref("zhuyin", on);
  showAgain();
}

export function zhuyinSwitch() {
  return language() === "zh-TW" && toggle(t("display.zhuyin"), pref("zhuyin"), setZhuyin);
}

export function displayFields() {
  const themes = ["auto", "light", "dark"].map(
    (theme) => /** @type {[string, string]} */ ([theme, t(`display.${theme}`)]),
  );
  return [
    toggle(t("display.sound"), !pref("muted"), (on) => change("muted", !on)),
    canSpeak() && toggle(t("display.voice"), voiceIsOn(), setVoice),
    slider(t("display.volume"), pref("volume"), pref("muted") && !voiceIsOn() ? null : setVolume),
    zhuyinSwitch(),
    toggle(t("display.chatter"), pref("chatter"), (on) => change("chatter", on)),
    choice(t("display.language"), Object.entries(LANGUAGES), language(), switchLanguage),
    choice(t("display.theme"), themes, pref("theme"), (theme) => change("theme", theme)),
    toggle(t("display.quick"), pref("quick"), (on) => change("quick", on)),
    toggle(t("display.juice"), showsJuice(), forAChild() ? null : (on) => change("juice", on)),
  ];
}

export function openDisplay() {
  sheet(t("display.title"), displayFields);
}
