// One player's side of the market. A phone has one panel; a shared tablet has one facing each player.

/** @import { MarketView, Move, Own, Reason } from "../../net/protocol" */
/** @import { Command, Send } from "../../net/link.js" */
/** @import { Moment } from "./board.js" */
import { classes, h, newElement, render } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { guideFocus, moveInGrid, onPress, pressShortcut } from "../../kit/input.js";
import { announce, refusalText, toast } from "../../kit/messages.js";
import { sound } from "../../kit/sound.js";
import { art, icon } from "../../kit/widgets.js";
import { waitingLine } from "./lines.js";
import { cardName, goods, INGREDIENTS } from "./pieces.js";
import { Places } from "./places.js";
import { counter, shoppers, timeLeft } from "./stall.js";

const CALLS = ["buy", "return", "swap"];
const MISTAKE_SHOWN_MS = 3000;
/** These cost nothing and need no telling: the board already shows what happened. */
const UNREMARKABLE = ["late", "too_soon", "locked_out", "already_grabbed", "not_in_race", "stale"];
const FIRST_CONTROL = {
  open: ".held.playable",
  offer: ".held",
  give: ".held, .takes",
  race: ".held, .pass",
  clear: ".pickers button",
};

export class Panel {
  element = newElement("panel");
  #places = new Places();
  #box = { width: 0, height: 0 };
  #watcher = new ResizeObserver(([{ contentRect }]) => this.#resize(contentRect));
  /** @type {{ own: Own, moment: Moment } | null} */
  #now = null;
  /** @type {{ turn: number, move: Move } | null} A move that the board shows as made, before the server does. */
  #made = null;
  /** @type {{ race: number | null, place: number | null } | null} A grab, or with no place a pass, not yet answered. */
  #reaching = null;
  /** @type {{ place: number, reason: Reason, until: number } | null} */
  #mistake = null;
  /** @type {number | null} */
  #selected = null;
  /** @type {string[]} */
  #clearance = [];
  #decision = "";
  #task = "";

  /** @param {Send} send @param {() => void} redraw @param {boolean} ownStatus Whether the line is shown on the panel. */
  constructor(send, redraw, ownStatus) {
    this.send = send;
    this.redraw = redraw;
    this.ownStatus = ownStatus;
    this.element.onkeydown = pressShortcut;
  }

  close() {
    this.#watcher.disconnect();
  }

  /** @param {DOMRectReadOnly} box */
  #resize({ width, height }) {
    if (!width || (width === this.#box.width && height === this.#box.height)) return;
    this.#box = { width, height };
    this.redraw();
  }

  /** What the player can do now, counting what they have sent. @param {Own} own @param {Moment} moment */
  #taskOf(own, { race, seats }) {
    if (seats[own.seat].bot || (this.#reaching && this.#reaching.race === race)) return null;
    if (this.#made?.turn !== own.turn) return own.task;
    return own.task === "give" && race !== null && own.view.supplier !== own.seat ? "race" : null;
  }

  /** @param {Command} command @param {(reason: Reason) => void} [handle] */
  async #ask(command, handle) {
    const answer = this.send({ ...command, seat: this.#now?.own.seat });
    this.redraw();
    const refused = await answer;
    if (refused?.code === "wrong_card" || refused?.code === "wrong_call") handle?.(refused);
    else if (refused && !UNREMARKABLE.includes(refused.code)) toast(refusalText(refused));
    return refused;
  }

  /** @param {Own} own @param {Omit<Move, "seat">} fields */
  async #move({ seat, turn }, fields) {
    const move = /** @type {Move} */ ({ ...fields, seat });
    this.#made = { turn, move };
    if (!(await this.#ask({ type: "move", turn, move }))) return;
    this.#made = null;
    this.redraw();
  }

  /** With no place, it is a pass. @param {number | null} place @param {number} time @param {string} [call] */
  async #reach(place, time, call) {
    const painted = this.#now?.moment.painted();
    if (!painted) return;
    const reaching = { race: painted.race, place };
    const grab = place !== null && {
      card: this.#places.cards[place],
      ms: Math.max(time - painted.at, 0),
      call,
    };
    this.#reaching = reaching;
    sound("tap");
    await this.#ask({ type: grab ? "grab" : "pass", race: painted.race, ...grab }, (reason) => {
      this.#mistake = { place: place ?? -1, reason, until: performance.now() + MISTAKE_SHOWN_MS };
      sound("wrong");
    });
    if (this.#reaching === reaching) this.#reaching = null;
    this.redraw();
  }

  /** @param {number} place @param {number} time */
  #touch(place, time) {
    if (!this.#now) return;
    const { own, moment } = this.#now;
    const [task, card] = [this.#taskOf(own, moment), this.#places.cards[place]];
    if (!card || !this.#playable(card, own, moment)) return;
    if (task === "open" || task === "offer") this.#move(own, { type: task, card });
    else if (task === "race" && !mustCall(own, moment)) this.#reach(place, time);
    else {
      this.#selected = place;
      this.redraw();
      guideFocus(this.element, task === "give" ? ".takes" : ".calls button");
    }
  }

  /** @param {string[]} card @param {Own} own @param {Moment} moment */
  #playable(card, own, moment) {
    const task = this.#taskOf(own, moment);
    if (task === "open") return Boolean(own.choices?.some((move) => String(move.card) === String(card)));
    return task === "race"
      ? !(moment.unlockedAt[own.seat] > moment.now)
      : task === "give" || task === "offer";
  }

  /** @param {string[] | undefined} card */
  #placeOf(card) {
    return this.#places.cards.findIndex((each) => each && String(each) === String(card));
  }

  /** Returns the line that says what to do. @param {Own} own @param {Moment} moment */
  draw(own, moment) {
    this.#now = { own, moment };
    const [view, task] = [/** @type {MarketView} */ (own.view), this.#taskOf(own, moment)];
    const decision = `${task} ${task === "race" ? moment.race : own.turn}`;
    const fresh = decision !== this.#decision;
    if (fresh) [this.#decision, this.#selected, this.#clearance] = [decision, null, []];
    if (task && task !== "race") this.#mistake = null;
    this.#places.hold(view.hand ?? []);
    const young = moment.seats[own.seat].young && task === own.task;
    const pointed = moment.pointed ?? (young ? own.suggestion : null) ?? null;
    const gift = task === "give" ? (this.#selected ?? this.#placeOf(own.suggestion?.card)) : this.#selected;
    const pointsAtFace = pointed?.type === "give" && (young || gift === this.#placeOf(pointed.card));
    const giving = {
      seat: own.seat,
      give:
        task === "give"
          ? (/** @type {number} */ to) =>
              this.#move(own, { type: "give", card: this.#places.cards[gift ?? 0], to })
          : null,
      pointed: pointsAtFace ? pointed.to : undefined,
    };
    const line = this.#line(own, moment, task);
    render(
      this.element,
      h(
        "div",
        { class: classes(`side doing-${task}`, { "own-status": this.ownStatus }) },
        this.ownStatus && h("p", { class: "status" }, line),
        shoppers(moment, view, giving),
        counter(moment, view, this.#beside(own, moment, task, pointed)),
        task === "clear" && this.#pickers(own, pointed),
        this.#hand(own, moment, gift, pointsAtFace ? -1 : this.#placeOf(pointed?.card), fresh),
      ),
    );
    this.#watcher.observe(/** @type {Element} */ (this.element.querySelector(".hand-box")));
    if (task && task !== this.#task) {
      if (task !== "race") announce(line);
      guideFocus(this.element, Reflect.get(FIRST_CONTROL, task));
    }
    this.#task = task ?? "";
    return line;
  }

  /** @param {Own} own @param {Moment} moment @param {string | null} task */
  #line(own, moment, task) {
    if (this.#mistake && this.#mistake.until > moment.now) {
      const { code, params } = this.#mistake.reason;
      const names = { extra: cardName(params.extra ?? []), missing: cardName(params.missing ?? []) };
      const kind =
        code === "wrong_call"
          ? "call"
          : names.extra && names.missing
            ? "both"
            : names.extra
              ? "extra"
              : names.missing
                ? "missing"
                : "same";
      const text = t(`market.wrong.${kind}`, {
        ...names,
        call: params.call && t(`market.word.${params.call}`),
      });
      announce(text);
      return text;
    }
    if (typeof this.#reaching?.place === "number" && this.#reaching.race === moment.race)
      return t("market.reaching");
    if (task === "race" && mustCall(own, moment)) return t("market.do.call");
    return task ? t(`market.do.${task}`) : waitingLine(moment, own.view);
  }

  /** @param {Own} own @param {Moment} moment @param {number | null} selected @param {number} pointed @param {boolean} mayMove */
  #hand(own, moment, selected, pointed, mayMove) {
    const { width, height } = this.#box;
    const grid = width ? this.#places.grid(width, height, mayMove) : null;
    const gone = this.#made?.turn === own.turn ? this.#placeOf(this.#made.move.card) : -1;
    const mistake = this.#mistake && this.#mistake.until > moment.now ? this.#mistake : null;
    const cards = this.#places.cards.map((card, place) => {
      if (!card || place === gone) return h("span", {});
      const playable = this.#playable(card, own, moment);
      const wrong = mistake?.place === place;
      const reaching = this.#reaching?.place === place && this.#reaching.race === moment.race;
      return h(
        "button",
        {
          key: String(card),
          class: classes("shelf held", {
            playable,
            wrong,
            reaching,
            selected: selected === place,
            pointed: pointed === place,
          }),
          "aria-label": cardName(card),
          "aria-disabled": !playable,
          "aria-current": selected === place,
          ...onPress((time) => this.#touch(place, time)),
        },
        goods(
          card,
          wrong && mistake.reason.code === "wrong_card"
            ? /** @type {any} */ (mistake.reason.params)
            : undefined,
        ),
      );
    });
    const style = grid && {
      "--columns": grid.columns,
      "--gap": `${grid.gap}px`,
      "--width": `${grid.width}px`,
      "--height": `${grid.height}px`,
      "--good": `${grid.good}px`,
    };
    const onkeydown = (/** @type {KeyboardEvent} */ event) => moveInGrid(event, grid?.columns ?? 1);
    const hand = h(
      "div",
      { class: "cards", role: "group", "aria-label": t("market.your_hand"), style, onkeydown },
      grid && cards,
    );
    return h("div", { class: "hand-box" }, hand);
  }

  /** @param {Own} own @param {Moment} moment @param {string | null} task @param {Move | null} pointed */
  #beside(own, moment, task, pointed) {
    const [left, selected] = [task && timeLeft(moment, own.seat), this.#selected];
    const locked = Math.ceil((moment.unlockedAt[own.seat] - moment.now) / 1000);
    const calls = CALLS.map((call) =>
      h(
        "button",
        {
          "aria-keyshortcuts": call[0].toUpperCase(),
          ...onPress((time) => this.#reach(selected, time, call)),
        },
        t(`market.word.${call}`),
      ),
    );
    const pass = h(
      "button",
      {
        class: classes("pass", { pointed: pointed?.type === "pass" }),
        "aria-disabled": task !== "race",
        "aria-keyshortcuts": "P",
        ...onPress((time) => task === "race" && this.#reach(null, time)),
      },
      icon("pass"),
      t("market.pass"),
    );
    return [
      task === "race" && selected !== null && !(locked > 0) ? h("div", { class: "calls" }, calls) : pass,
      h(
        "div",
        { class: "timer", "aria-hidden": true },
        locked > 0
          ? h("b", {}, art("lock"), locked)
          : left && [
              h("i", { class: "sand", style: { "--left": left.share.toFixed(2) } }),
              h("b", {}, left.seconds),
            ],
      ),
    ];
  }

  /** @param {Own} own @param {Move | null} pointed */
  #pickers(own, pointed) {
    const chosen = this.#clearance;
    const next = INGREDIENTS.find(
      (name) => pointed?.basket && pointed.basket.includes(name) !== chosen.includes(name),
    );
    const toggles = INGREDIENTS.map((name) => {
      const flip = () => {
        this.#clearance = INGREDIENTS.filter((each) => this.#clearance.includes(each) !== (each === name));
        this.redraw();
      };
      const props = {
        class: classes("", { pointed: next === name }),
        "aria-pressed": chosen.includes(name),
        ...onPress(flip),
      };
      return h("button", props, art(name, t(`ingredient.${name}`)));
    });
    const done = () => chosen.length && this.#move(own, { type: "clear", basket: chosen });
    const confirm = {
      class: classes("button primary", { pointed: pointed && !next }),
      "aria-disabled": !chosen.length,
      ...onPress(done),
    };
    return h(
      "div",
      { class: "clearance" },
      h("div", { class: "pickers" }, toggles),
      h(
        "div",
        { class: "stack" },
        h("b", {}, t("market.call.cleared")),
        h("button", confirm, icon("check"), t("market.supply")),
      ),
    );
  }
}

/** @param {Own} own @param {Moment} moment */
function mustCall({ seat }, { callIt, seats }) {
  return callIt && !seats[seat].young;
}
