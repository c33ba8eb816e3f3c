// A screen's one state object. A pure `update` turns an action into the next state and a list of effects; the
// store carries those out, draws once a frame, and sends a "tick" when the state next depends on the time.

/** @import { Reason } from "../net/protocol" */
/** @import { Sound } from "./sound.js" */
import { fly } from "./fly.js";
import { afterPaint, drawSoon } from "./frame.js";
import { guideFocus } from "./input.js";
import { announce, refusalText, toast } from "./messages.js";
import { pref } from "./prefs.js";
import { sound } from "./sound.js";
import { speak } from "./voice.js";

/**
 * A `reply` is dispatched when the effect is done: after "send", with `refused` added. A board says "react" as it
 * shows something public that happened to a seat, and a bot there may then speak. Its `count` is the same on every page.
 * "announce" is for a screen reader, and may hold a secret. "speak" is heard by the room, and must not; "" hushes.
 * Its `news` is the part that tells what has happened, without what to do next.
 * @template [Command=any] @template [Reply=any]
 * @typedef {{ do: "send", command: Command, reply: Reply }
 *   | { do: "await_paint", reply: Reply }
 *   | { do: "announce", text: string }
 *   | { do: "speak", text: string, news?: string }
 *   | { do: "explain", refused: Reason }
 *   | { do: "toast", text: string }
 *   | { do: "focus", selector: string }
 *   | { do: "sound", name: Sound }
 *   | { do: "react", seat: number, feeling: "glad" | "sad" | "worried" | "envious", count: number }
 *   | { do: "fly", pictures: string[], from: string, to: string, ms: number }} Effect
 */

/**
 * @typedef {object} Moment
 * @property {number} now On the clock of `performance.now`, like every time in a state.
 * @property {boolean} hurried Whether to leave out whatever is only acted out.
 * @property {boolean} [quiet] Whether the player has muted stickers and bots' lines.
 */

/**
 * @template State, Action
 * @typedef {object} App
 * @property {(state: State, action: Action | { type: "tick" }, moment: Moment) => [State, ...Effect[]]} update
 * @property {(state: State) => number} wakeAt When the next tick is needed; Infinity for never.
 * @property {(state: State) => void} draw
 * @property {(command: any) => Promise<Reason | null>} send
 * @property {(ms: number) => void} [painted] Told how long each "await_paint" took.
 */

/** @template State, Action */
export class Store {
  #root;
  #app;
  /** @type {Array<{ effect: Effect, asked: number }>} */
  #afterDraw = [];
  #timer = 0;
  #closed = false;

  /** @param {HTMLElement} root @param {State} state @param {App<State, Action>} app */
  constructor(root, state, app) {
    this.#root = root;
    this.#app = app;
    this.state = state;
    this.redraw();
  }

  /** @param {Action | { type: "tick" }} action */
  dispatch = (action) => {
    if (this.#closed) return;
    const now = performance.now();
    const [state, ...effects] = this.#app.update(this.state, action, {
      now,
      hurried: document.hidden || pref("quick"),
      quiet: !pref("chatter"),
    });
    const changed = state !== this.state || effects.length > 0;
    this.state = state;
    const wait = this.#app.wakeAt(state) - now;
    clearTimeout(this.#timer);
    if (wait < Infinity) this.#timer = setTimeout(() => this.dispatch({ type: "tick" }), Math.ceil(wait));
    for (const effect of effects) {
      if (effect.do === "send")
        this.#app.send(effect.command).then((refused) => this.dispatch({ ...effect.reply, refused }));
      else this.#afterDraw.push({ effect, asked: now });
    }
    // A hidden page has no frames. It must neither keep showing a secret nor save up what it misses.
    if (changed && document.hidden) this.#draw();
    else if (changed) this.redraw();
  };

  redraw() {
    drawSoon(this.#draw);
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
  }

  #draw = () => {
    if (this.#closed) return;
    this.#app.draw(this.state);
    for (const { effect, asked } of this.#afterDraw.splice(0)) this.#perform(effect, asked);
  };

  /** @param {Effect} effect @param {number} asked */
  #perform(effect, asked) {
    switch (effect.do) {
      case "announce":
        return announce(effect.text);
      case "speak":
        return speak(effect.text);
      case "explain":
        return toast(refusalText(effect.refused));
      case "toast":
        return toast(effect.text);
      case "focus":
        return guideFocus(this.#root, effect.selector);
      case "fly":
        return fly(this.#root, effect);
      case "sound":
        return afterPaint(() => sound(effect.name));
      case "await_paint":
        return afterPaint(() => {
          if (!document.hidden) this.#app.painted?.(performance.now() - asked);
          this.dispatch(effect.reply);
        });
    }
  }
}
