import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { followLanguage, t } from "../../page/lib/i18n";
import { noteChildAtTheTable, setPref } from "../../page/lib/prefs";
import { canSpeak, forgetSpeech, speak, speakAgain, voiceIsOn } from "../../page/lib/voice";
import "./browser.js";

const local = (lang) => ({ lang, localService: true });
let [voices, queue] = [[], []];
globalThis.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
globalThis.speechSynthesis = {
  getVoices: () => voices,
  speak: (utterance) => queue.push(utterance),
  cancel: () => queue.splice(0),
};
const queued = () => queue.map(({ text, lang }) => `${lang} ${text}`);

beforeEach(() => {
  localStorage.clear();
  noteChildAtTheTable(false);
  setPref("language", "zh-TW");
  followLanguage();
  [voices, queue] = [["en-US", "zh-CN", "zh-HK", "zh_TW"].map(local), []];
});

test("Taiwan's voice comes first, then any Mandarin, and never Cantonese or one from a server", () => {
  setPref("voice", "on");
  speak("我要買\u200b牛奶！");
  assert.deepEqual(queued(), ["zh-TW 我要買牛奶！"]);
  voices = [{ lang: "zh-TW", localService: false }, ...voices.slice(0, 3)];
  speakAgain();
  assert.deepEqual(queued(), ["zh-CN 我要買牛奶！"]);
  voices = voices.filter(({ lang }) => lang !== "zh-CN");
  speakAgain();
  assert.deepEqual([canSpeak(), queued()], [false, []]);
});

test("nothing waits its turn, and a new screen forgets the last one's words", () => {
  setPref("voice", "on");
  for (const text of ["一", "二", "三"]) speak(text);
  assert.deepEqual(queued(), ["zh-TW 三"]);
  forgetSpeech();
  speakAgain();
  assert.deepEqual(queued(), []);
});

test("it speaks unasked only on a child's own device, and the player's choice stands", () => {
  const states = [voiceIsOn()];
  for (const change of [
    () => noteChildAtTheTable(true, false),
    () => noteChildAtTheTable(true, true),
    () => setPref("muted", true),
    () => setPref("voice", "on"),
    () => [setPref("muted", false), setPref("voice", "off")],
  ]) {
    change();
    states.push(voiceIsOn());
  }
  assert.deepEqual(states, [false, false, true, false, true, false]);
});

test("the diet card is said by its name, and a question is left as it is", () => {
  setPref("voice", "on");
  speak("點「?」好嗎?");
  assert.deepEqual(queued(), [`zh-TW 點${t("app.question_mark")}好嗎?`]);
});

test("a call is spoken to anyone who has not turned off the sound or the voice", () => {
  const heard = (prefs) => {
    localStorage.clear();
    for (const [name, value] of Object.entries({ language: "zh-TW", ...prefs })) setPref(name, value);
    speak("我要買魚！結帳囉！", "我要買魚！");
    if (!voiceIsOn()) speak("快搶！");
    return queue.map(({ text }) => text);
  };
  assert.deepEqual([{}, { voice: "on" }, { voice: "off" }, { muted: true }].map(heard), [
    ["我要買魚！"],
    ["我要買魚！結帳囉！"],
    [],
    [],
  ]);
});
