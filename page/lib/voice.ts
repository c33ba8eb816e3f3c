// Speaks with the browser's own speech. Only voices on the device are used, so no word is sent anywhere.

import { language, t } from "./i18n";
import { inAChildsHands, pref } from "./prefs";

/** Best first. Cantonese voices (zh-HK, yue) would read the characters, but not in a child's language. */
const LOCALES = {
  "zh-TW": [/^(zh|cmn)-(hant-)?tw/, /^cmn|^zh(-hans|-cn|-sg|$)/],
  en: [/^en-(us|gb)/, /^en\b/],
} as Record<string, RegExp[]>;
const RATE = 0.92;

/** Chrome may drop an utterance that nothing refers to. */
let speaking: SpeechSynthesisUtterance | null = null;
let lastSaid = "";

function voice() {
  const voices = globalThis.speechSynthesis?.getVoices().filter((each) => each.localService) ?? [];
  for (const locale of LOCALES[language()]) {
    const fitting = voices.filter((each) => locale.test(each.lang.toLowerCase().replaceAll("_", "-")));
    if (fitting.length) return fitting.find((each) => each.default) ?? fitting[0];
  }
  return null;
}

/** Whether this device has a voice for the player's language. */
export function canSpeak() {
  return voice() !== null;
}

export function voiceIsOn() {
  return (pref("voice") ? pref("voice") === "on" : inAChildsHands() && !pref("muted")) && canSpeak();
}

/** A call is one of a game's sounds, so it is spoken unless sound or the voice has been turned off. */
function callsAreOn() {
  return pref("voice") !== "off" && !pref("muted") && canSpeak();
}

export function hush() {
  if (speaking) speechSynthesis.cancel();
  speaking = null;
}

/** A voice skips punctuation, even where it is the name of a card. */
function pronounceable(text: string) {
  return text.replaceAll("\u200b", "").replaceAll(/["「]\?["」]/g, t("app.question_mark"));
}

/**
 * In place of whatever is being said: nothing ever waits its turn.
 * @param call What is said instead to a player who is not being read to.
 */
export function speak(text: string, call = "") {
  const words = voiceIsOn() ? text : call && callsAreOn() ? call : "";
  // A prompt that is not read out must not cut a call short.
  if (words || !text || !callsAreOn()) hush();
  if (text) lastSaid = text;
  if (!words || document.hidden) return;
  const chosen = voice() as SpeechSynthesisVoice;
  speaking = Object.assign(new SpeechSynthesisUtterance(pronounceable(words)), {
    voice: chosen,
    lang: chosen.lang.replaceAll("_", "-"),
    rate: RATE,
    volume: Math.min(Math.max(pref("volume") / 100, 0), 1),
  });
  speechSynthesis.speak(speaking);
}

/** @param words To say instead, where the last ones are out of date. */
export function speakAgain(words?: string) {
  speak(words || lastSaid);
}

/** For a new screen, where the last one's words would mislead. */
export function forgetSpeech() {
  hush();
  lastSaid = "";
}

/** @param voicesChanged Browsers list their voices some time after the page has loaded. */
export function prepareVoice(voicesChanged: () => void) {
  if (!globalThis.speechSynthesis) return;
  // Safari 15 has no addEventListener here.
  speechSynthesis.onvoiceschanged = voicesChanged;
  document.addEventListener("visibilitychange", hush);
  // iOS speaks only once a tap has made it speak.
  const unlock = () => {
    if (!voiceIsOn() && !callsAreOn()) return;
    removeEventListener("click", unlock, true);
    if (!speaking) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice: voice() }));
  };
  addEventListener("click", unlock, true);
}
