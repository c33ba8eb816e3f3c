// Mom's Happy Hours' board. It shows each message at once: nothing is ever acted out ahead of a race.

/** @import { MarketCleared, MarketEvent, MarketOffered, MarketPurchased, Move, Play, SeatInfo, Verdict } from "../../net/protocol" */
/** @import { Company, Surround } from "../registry.js" */
import { Director } from "../../kit/director.js";
import { h, newElement, render } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { measure } from "../../kit/measure.js";
import { announce } from "../../kit/messages.js";
import { sound } from "../../kit/sound.js";
import { waitingLine } from "./lines.js";
import { Panel } from "./panel.js";
import { smallCard } from "./pieces.js";
import { counter, shoppers } from "./stall.js";
import { tell } from "./words.js";

const TICK_MS = 250;
const LAST_LOOK_MS = 2200;
const BOUGHT_SHOWN = 3;
const SOUNDS = /** @type {const} */ ({ purchased: "till", gave: "gift", cleared: "reveal", offered: "turn" });

/**
 * What every panel is drawn from. Times are on the clock of `performance.now`.
 * @typedef {object} Moment
 * @property {number} now
 * @property {SeatInfo[]} seats
 * @property {Array<number | null>} roundTrips
 * @property {boolean} callIt
 * @property {number | null} race
 * @property {() => { race: number, at: number } | null} painted The race that the player can see, and since when.
 * @property {number} startsAt
 * @property {number[]} unlockedAt
 * @property {Array<{ ends: number, length: number } | null>} clocks
 * @property {Verdict | null} verdict
 * @property {{ event: MarketPurchased | MarketCleared | MarketOffered, count: number } | null} news
 * @property {{ seat: number, to: number, count: number } | null} gift
 * @property {Move | null} pointed
 */

export class MarketBoard {
  element = newElement("market-board");
  /** @type {Play | null} */
  #play = null;
  /** @type {Map<number, Panel>} */
  #panels = new Map();
  /** @type {{ race: number, at: number } | null} */
  #painted = null;
  #events = 0;
  #closed = false;
  #director = new Director(() => {});
  #ticker = setInterval(() => this.#draw(), TICK_MS);

  /** @param {Surround} surround @param {Company} company */
  constructor(surround, company) {
    this.surround = surround;
    /** @type {Moment} */
    this.moment = {
      now: 0,
      seats: company.seats,
      roundTrips: [],
      callIt: false,
      race: null,
      painted: () => this.#painted,
      startsAt: 0,
      unlockedAt: [],
      clocks: [],
      verdict: null,
      news: null,
      gift: null,
      pointed: null,
    };
    measure(this.element, "box", 1);
    this.element.oncontextmenu = (event) => event.preventDefault();
  }

  /** @param {Company} company @param {Array<number | null>} roundTrips */
  seat({ seats, settings }, roundTrips) {
    Object.assign(this.moment, { seats, roundTrips, callIt: Boolean(settings.call_it) });
    this.#draw();
  }

  /** @param {Play} play */
  async show(play) {
    const [now, race] = [performance.now(), play.race?.id ?? null];
    this.#play = play;
    Object.assign(this.moment, {
      race,
      startsAt: now + (play.race?.countdown_ms ?? 0),
      unlockedAt: play.race?.locked_ms.map((ms) => now + ms) ?? [],
      clocks: play.clocks.map((clock) => clock && { ends: now + clock.left_ms, length: clock.of_ms }),
      verdict: play.race?.verdict ?? null,
    });
    for (const event of play.events) this.#note(event, play.fresh);
    this.#draw();
    // Until the frame that shows a new basket, a touch still belongs to the old one.
    requestAnimationFrame(() => {
      if (race !== null && race !== this.#painted?.race) this.#painted = { race, at: performance.now() };
    });
    const view = play.own[0]?.view ?? play.view;
    if (!view.result) return;
    await this.#director.add(() => this.#director.beat(play.fresh ? 0 : LAST_LOOK_MS));
    if (!this.#closed) this.surround.finished(view);
    clearInterval(this.#ticker);
  }

  /** @param {MarketEvent} event @param {boolean} old */
  #note(event, old) {
    const count = ++this.#events;
    if (event.type === "purchased" || event.type === "cleared" || event.type === "offered")
      this.moment.news = { event, count };
    if (old) return;
    if (event.type === "gave") this.moment.gift = { seat: event.seat, to: event.to, count };
    if (event.type in SOUNDS) sound(Reflect.get(SOUNDS, event.type));
    announce(tell(event, this.moment.seats));
  }

  /** @param {Move | null} move */
  point(move) {
    this.moment.pointed = move;
    this.#draw();
  }

  close() {
    this.#closed = true;
    clearInterval(this.#ticker);
    for (const panel of this.#panels.values()) panel.close();
  }

  #draw() {
    if (!this.#play || this.#closed) return;
    const { own, view } = this.#play;
    const { moment } = this;
    moment.now = performance.now();
    this.element.className = `market-board panels-${own.length}`;
    const lines = own.map((side) => this.#panelOf(side.seat, own.length > 1).draw(side, moment));
    const places = own.map(({ seat }) =>
      h("div", { class: "place", holds: this.#panels.get(seat)?.element }),
    );
    render(this.element, own.length ? places : this.#watching(view));
    for (const place of own.length > 2 ? this.element.children : [])
      measure(/** @type {HTMLElement} */ (place), "place");
    const line = own.length > 1 ? t("market.open_hands") : (lines[0] ?? waitingLine(moment, view));
    this.surround.status(line, this.#director.busy ? () => this.#director.skip() : undefined);
  }

  /** @param {number} seat @param {boolean} shared */
  #panelOf(seat, shared) {
    const panel = this.#panels.get(seat) ?? new Panel(this.surround.send, () => this.#draw(), shared);
    panel.ownStatus = shared;
    this.#panels.set(seat, panel);
    return panel;
  }

  /** @param {import("../../net/protocol").MarketView} view */
  #watching(view) {
    const bought = view.bought.map((cards) =>
      h(
        "div",
        {},
        cards.slice(-BOUGHT_SHOWN).map((card) => smallCard(card)),
      ),
    );
    return h(
      "div",
      { class: "watching" },
      counter(this.moment, view, null),
      shoppers(this.moment, view, { seat: null, give: null }),
      h("div", { class: "bought" }, bought),
    );
  }
}
