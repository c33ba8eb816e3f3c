// Shows one scene at a time. Each has an element of its own, and lasts as long as its key.

import { h, render } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { closeSheets } from "../../lib/sheets.js";
import { forgetSpeech } from "../../lib/voice.js";
import { art, button } from "../../lib/widgets.js";

/** @typedef {{ update(): void, hear?(notice: any): void, close?(): void }} Scene */

export class Stage {
  #root;
  #key = "";
  /** @type {Scene | null} */
  #scene = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /** @param {string} key @param {(root: HTMLElement) => Scene} open */
  show(key, open) {
    if (key !== this.#key) {
      this.close();
      const element = document.createElement("div");
      this.#root.replaceChildren(element);
      scrollTo(0, 0);
      [this.#key, this.#scene] = [key, open(element)];
    }
    this.#scene?.update();
  }

  /** @param {unknown} notice */
  hear(notice) {
    this.#scene?.hear?.(notice);
  }

  close() {
    if (!this.#scene) return;
    this.#scene.close?.();
    [this.#key, this.#scene] = ["", null];
    closeSheets("lasting");
    forgetSpeech();
  }
}

/** With no way Home, from which a child would not find the way back. @param {string} text @param {import("../../lib/dom.js").Child} [more] */
export function interlude(text, more) {
  return h("div", { class: "notice" }, art("turkey"), h("h1", { "aria-live": "polite" }, text), more);
}

/**
 * A scene that opens once something has loaded, and then hears all that it has missed.
 * @template Loaded
 * @param {HTMLElement} root @param {Promise<Loaded>} loading @param {(loaded: Loaded) => Scene} open @returns {Scene}
 */
export function whenLoaded(root, loading, open) {
  /** @type {Scene | null} */
  let scene = null;
  /** @type {unknown[]} */
  const missed = [];
  let closed = false;
  render(root, interlude(t("app.connecting")));
  // A browser does not ask twice for a module that failed.
  const again = button(t("app.try_again"), () => location.reload(), { icon: "again", primary: true });
  loading.then(
    (loaded) => {
      if (closed) return;
      scene = open(loaded);
      for (const notice of missed.splice(0)) scene.hear?.(notice);
      scene.update();
    },
    () => closed || render(root, interlude(t("app.unreachable"), again)),
  );
  return {
    update: () => scene?.update(),
    hear: (notice) => (scene ? scene.hear?.(notice) : missed.push(notice)),
    close() {
      closed = true;
      scene?.close?.();
    },
  };
}
