// The connection to a table, over any transport. It comes back by itself, and sends each command until it is answered.

/** @import { Notice, Reason } from "./protocol" */
import { randomId, token } from "../lib/prefs.js";

const VERSION = 4;
/** The server is silent for 7.5 seconds and a round trip at most. */
const SILENCE_MS = 12_000;
const AFTER_WAKING_MS = 8500;
const MAX_RETRY_MS = 3000;
/** The table allows every page this long to draw, beside its round trip. */
const DRAWING_ALLOWED_MS = 25;
const DRAWINGS_KEPT = 5;
const MAX_DRAWING_MS = 400;
const WORTH_RETRYING = ["too_fast", "too_many_connections", "storage", "too_large"];

/**
 * @typedef {{ send(text: string): void, close(): void }} Line After `close`, none of its events is called.
 * @typedef {(events: { opened(): void, received(text: string): void, closed(): void }) => Line} Transport
 *
 * @typedef {object} Listener
 * @property {(notice: Notice) => void} hear A game's own notices come here too.
 * @property {(up: boolean) => void} connected
 * @property {(reason: Reason, final: boolean) => void} refused
 * @property {(cause: string) => boolean} outdated The page's files are old. Returns whether it is loading them again.
 */

export class Connection {
  /** @type {Line | null} */
  #line = null;
  /** @type {Map<string, { text: string, answer: (reason: Reason | null) => void }>} */
  #unanswered = new Map();
  /** @type {number[]} */
  #drawings = [];
  #id = randomId(6);
  #sent = 0;
  #failures = 0;
  #heardAt = 0;
  #timer = 0;
  #welcomed = false;
  #listening = new AbortController();

  /** @param {Transport} transport @param {{ screen: boolean, build: string }} page @param {Listener} listener */
  constructor(transport, page, listener) {
    this.transport = transport;
    this.page = page;
    this.listener = listener;
    const wake = () => {
      if (!document.hidden && (!this.#line || Date.now() - this.#heardAt > AFTER_WAKING_MS)) this.#connect();
    };
    const { signal } = this.#listening;
    document.addEventListener("visibilitychange", wake, { signal });
    for (const type of ["online", "pageshow"]) addEventListener(type, wake, { signal });
    this.#connect();
  }

  /** Resolves to the reason, if it is refused. @type {(command: object) => Promise<Reason | null>} */
  send = (command) =>
    new Promise((answer) => {
      const id = `${this.#id}-${++this.#sent}`;
      const text = JSON.stringify({ ...command, id });
      this.#unanswered.set(id, { text, answer });
      if (this.#welcomed) this.#line?.send(text);
    });

  close() {
    this.#listening.abort();
    this.#hangUp();
  }

  /**
   * A page that is slow to draw answers pings that much later, so the table counts the drawing as part of its
   * round trip, and allows for it up to the same cap.
   * @param {number} ms From a message that starts a race to the frame that showed it.
   */
  noteDrawing(ms) {
    this.#drawings = [...this.#drawings.slice(1 - DRAWINGS_KEPT), Math.min(ms, MAX_DRAWING_MS)];
  }

  /** @param {number} n */
  #pong(n) {
    const [line, text] = [this.#line, JSON.stringify({ type: "pong", n })];
    // One slow frame, such as a game's first, says little.
    const usual =
      this.#drawings.length > 1
        ? [...this.#drawings].sort((a, b) => a - b)[(this.#drawings.length - 1) >> 1]
        : 0;
    if (usual <= DRAWING_ALLOWED_MS || document.hidden) line?.send(text);
    else setTimeout(() => line === this.#line && line?.send(text), usual - DRAWING_ALLOWED_MS);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#line?.close();
    this.#line = null;
    this.#welcomed = false;
  }

  #connect() {
    this.#hangUp();
    const line = this.transport({
      opened: () =>
        line.send(
          JSON.stringify({ type: "hello", version: VERSION, token: token(), screen: this.page.screen }),
        ),
      received: (text) => {
        this.#expectNews();
        for (const notice of JSON.parse(text)) if (this.#line === line) this.#hear(notice);
      },
      closed: () => this.#retry(),
    });
    this.#line = line;
    this.#expectNews();
  }

  #expectNews() {
    this.#heardAt = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), SILENCE_MS);
  }

  #retry() {
    this.#hangUp();
    this.listener.connected(false);
    const wait = Math.min(200 * 2 ** this.#failures++, MAX_RETRY_MS);
    this.#timer = setTimeout(() => this.#connect(), wait * (0.5 + Math.random()));
  }

  /** @param {Notice} notice */
  #hear(notice) {
    if (notice.type === "ping") this.#pong(notice.n);
    if (notice.type === "welcome") this.#welcome(notice.build);
    else if (notice.type === "goodbye") this.#goodbye(notice.reason);
    else if (notice.type !== "answer") this.listener.hear(notice);
    else if (notice.id === null) notice.refused && this.listener.refused(notice.refused, false);
    else {
      this.#unanswered.get(notice.id)?.answer(notice.refused ?? null);
      this.#unanswered.delete(notice.id);
    }
  }

  /** @param {string} build */
  #welcome(build) {
    if (build !== this.page.build && this.listener.outdated(build)) return;
    this.#welcomed = true;
    this.#failures = 0;
    this.listener.connected(true);
    for (const { text } of this.#unanswered.values()) this.#line?.send(text);
  }

  /** @param {Reason} reason */
  #goodbye(reason) {
    if (reason.code === "outdated" && this.listener.outdated(`${this.page.build} outdated`)) return;
    const final = !WORTH_RETRYING.includes(reason.code);
    if (final) this.close();
    else if (reason.code === "too_large" || reason.code === "too_fast") {
      // Sending the same again would only be refused again.
      for (const { answer } of this.#unanswered.values()) answer(reason);
      this.#unanswered.clear();
    }
    this.listener.refused(reason, final);
  }
}
