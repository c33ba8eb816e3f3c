// Short synthesised sounds. Nothing depends on them.

import { pref } from "./prefs.js";

/** A wave, the seconds between notes, and the notes in hertz. @satisfies {Record<string, [OscillatorType, number, number[]]>} */
const SOUNDS = {
  tap: ["sine", 0.05, [660]],
  card: ["triangle", 0.04, [420]],
  count: ["sine", 0.12, [523]],
  turn: ["sine", 0.09, [659, 880]],
  reveal: ["triangle", 0.07, [523, 659, 784]],
  munch: ["square", 0.05, [180, 240, 170]],
  fat: ["sine", 0.09, [220, 147]],
  slim: ["sine", 0.05, [523, 659, 880, 1175]],
  whistle: ["sine", 0.08, [1319, 1568, 1319, 1568]],
  gobble: ["sawtooth", 0.055, [520, 390, 560, 370, 540, 330, 260]],
  wrong: ["square", 0.11, [196, 165]],
  till: ["triangle", 0.06, [988, 1319]],
  gift: ["sine", 0.05, [587, 784]],
  drumroll: ["square", 0.05, [110, 110, 110, 110]],
  bell: ["sine", 0.1, [1568, 1568]],
  thud: ["sine", 0.1, [110]],
  gasp: ["sine", 0.06, [440, 660]],
  win: ["triangle", 0.12, [523, 659, 784, 1047, 784, 1047]],
  pop: ["sine", 0.03, [440, 880]],
  tick: ["sine", 0.02, [1047]],
  fanfare: ["triangle", 0.15, [392, 523, 659, 784, 659, 1047]],
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioContext | undefined} */
let audio;

export function unlockSoundOnFirstTap() {
  // Safari suspends the context again after a call or a sleep, so every tap checks.
  const unlock = () => {
    if (!("AudioContext" in window) || pref("muted")) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, unlock, true);
}

/** @param {Sound} name */
export function sound(name) {
  if (audio?.state !== "running" || pref("muted") || document.hidden) return;
  const [type, step, notes] = SOUNDS[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * step;
    const voice = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(type === "sine" || type === "triangle" ? 0.16 : 0.04, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + step * 2.2);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(start + step * 2.2);
  }
}
