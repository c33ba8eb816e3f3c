// Acts scenes out one after another, and hurries when asked to or when nobody is looking.

import { pref } from "./prefs.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const FAR_BEHIND = 9;

export class Director {
  /** @type {Array<() => Promise<void>>} */
  #scenes = [];
  #skipping = false;
  #wake = () => {};
  #done = Promise.resolve();
  busy = false;

  /** @param {() => void} onRest */
  constructor(onRest) {
    this.onRest = onRest;
  }

  get hurried() {
    return this.#skipping || document.hidden || pref("quick");
  }

  /** Resolves when there is nothing left to act out. @param {() => Promise<void>} scene */
  add(scene) {
    this.#scenes.push(scene);
    if (!this.busy) this.#done = this.#run();
    return this.#done;
  }

  async #run() {
    this.busy = true;
    try {
      while (this.#scenes.length) await this.#scenes.shift()?.();
    } finally {
      this.busy = this.#skipping = false;
      this.onRest();
    }
  }

  skip() {
    this.#skipping = this.busy;
    this.#wake();
  }

  /** Waits for `goOn`, or a skip. */
  cue() {
    return new Promise((resolve) => (this.#wake = () => resolve(null)));
  }

  goOn() {
    this.#wake();
  }

  /** @param {number} ms */
  async beat(ms) {
    if (this.hurried) return;
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, this.#scenes.length > FAR_BEHIND ? ms / 3 : ms);
    });
  }

  /** Send pictures from one element to another. @param {string[]} pictures @param {Element | null} from @param {Element | null} to */
  async fly(pictures, from, to, duration = 450) {
    if (this.hurried || !from || !to) return;
    const size = Number.parseFloat(getComputedStyle(to).fontSize) * 2.4;
    /** @param {Element} element */
    const at = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return `translate(${x + (width - size) / 2}px, ${y + (height - size) / 2}px)`;
    };
    for (const [index, picture] of (reducedMotion.matches ? [] : pictures).entries()) {
      const flyer = document.createElement("i");
      flyer.className = `art flyer ${picture}`;
      flyer.style.width = flyer.style.height = `${size}px`;
      document.body.append(flyer);
      const timing = { duration, delay: index * 70, easing: "ease-in-out" };
      flyer.animate({ transform: [at(from), at(to)], opacity: [1, 1] }, timing).onfinish = () =>
        flyer.remove();
    }
    await this.beat(duration + 70 * (pictures.length - 1));
  }
}
