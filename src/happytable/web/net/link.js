// The socket to a table. It comes back by itself, and sends each command until it is answered.

/** @import { Notice, Reason } from "./protocol" */
import { randomId, token } from "../kit/prefs.js";

const VERSION = 1;
/** The server pings every five seconds at most. */
const SILENCE_MS = 12_000;
const AFTER_WAKING_MS = 6000;
const LONGEST_RETRY_MS = 3000;
const WORTH_RETRYING = ["too_fast", "too_many_connections", "storage", "too_large"];

/** @typedef {{ type: string, [field: string]: unknown }} Command */
/** @typedef {(command: Command) => Promise<Reason | null>} Send */

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, { text: string, answer: (reason: Reason | null) => void }>} */
  #unanswered = new Map();
  #page = randomId(6);
  #sent = 0;
  #failures = 0;
  #heardAt = 0;
  #timer = 0;
  #welcomed = false;
  #listening = new AbortController();

  /**
   * @param {{ code: string, screen: boolean }} table
   * @param {{ hear(notice: Notice): void, connected(up: boolean): void, refused(reason: Reason, final: boolean): void }} page
   */
  constructor(table, page) {
    this.table = table;
    this.page = page;
    const wake = () => {
      if (!document.hidden && (!this.#socket || Date.now() - this.#heardAt > AFTER_WAKING_MS))
        this.#connect();
    };
    const { signal } = this.#listening;
    document.addEventListener("visibilitychange", wake, { signal });
    for (const type of ["online", "pageshow"]) addEventListener(type, wake, { signal });
    this.#connect();
  }

  /** @type {Send} */
  send = (command) =>
    new Promise((answer) => {
      const id = `${this.#page}-${++this.#sent}`;
      const text = JSON.stringify({ ...command, id });
      this.#unanswered.set(id, { text, answer });
      if (this.#welcomed) this.#write(text);
    });

  close() {
    this.#listening.abort();
    this.#hangUp();
  }

  /** @param {string} text */
  #write(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#welcomed = false;
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#expectNews();
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: "hello", version: VERSION, token: token(), ...this.table }));
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => {
      this.#expectNews();
      for (const notice of JSON.parse(data)) if (this.#socket === socket) this.#hear(notice);
    };
  }

  #expectNews() {
    this.#heardAt = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), SILENCE_MS);
  }

  #retry() {
    this.#hangUp();
    this.page.connected(false);
    const wait = Math.min(200 * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#timer = setTimeout(() => this.#connect(), wait * (0.5 + Math.random()));
  }

  /** @param {Notice} notice */
  #hear(notice) {
    if (notice.type === "ping") this.#write(JSON.stringify({ type: "pong", n: notice.n }));
    if (notice.type === "welcome") this.#welcome(notice.build);
    else if (notice.type === "goodbye") this.#goodbye(notice.reason);
    else if (notice.type !== "answer") this.page.hear(notice);
    else if (notice.id === null) notice.refused && this.page.refused(notice.refused, false);
    else {
      this.#unanswered.get(notice.id)?.answer(notice.refused ?? null);
      this.#unanswered.delete(notice.id);
    }
  }

  /** @param {string} build */
  #welcome(build) {
    if (build !== document.documentElement.dataset.build && reloadOnce(build)) return;
    this.#welcomed = true;
    this.#failures = 0;
    this.page.connected(true);
    for (const { text } of this.#unanswered.values()) this.#write(text);
  }

  /** @param {Reason} reason */
  #goodbye(reason) {
    if (reason.code === "outdated" && reloadOnce(`${document.documentElement.dataset.build} outdated`))
      return;
    const final = !WORTH_RETRYING.includes(reason.code);
    if (final) this.close();
    else if (reason.code === "too_large" || reason.code === "too_fast") {
      // Sending the same again would only be refused again.
      for (const { answer } of this.#unanswered.values()) answer(reason);
      this.#unanswered.clear();
    }
    this.page.refused(reason, final);
  }
}

/** Once for each cause, in case a cache keeps serving the old page. @param {string} cause */
function reloadOnce(cause) {
  if (history.state?.reloadedFor === cause) return false;
  history.replaceState({ reloadedFor: cause }, "");
  location.reload();
  return true;
}
