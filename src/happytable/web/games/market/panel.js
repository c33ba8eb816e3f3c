// One player's side of the market. A phone has one panel; a shared tablet has one facing each player.

/** @import { MarketView, Move, Own, Reason } from "../../net/protocol" */
/** @import { Command, Send } from "../../net/link.js" */
/** @import { Moment } from "./board.js" */
import { classes, h, newElement, render } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { guideFocus, pressShortcut } from "../../kit/input.js";
import { measure } from "../../kit/measure.js";
import { announce, refusalText, toast } from "../../kit/messages.js";
import { sound } from "../../kit/sound.js";
import { calls, clearance, hand, heldCard, passAndTimer } from "./controls.js";
import { mistakeLine, waitingLine } from "./lines.js";
import { INGREDIENTS } from "./pieces.js";
import { Places } from "./places.js";
import { counter, shoppers } from "./stall.js";

/** When time runs out and a race turns into an offer, a finger may still be on its way. */
const MEANT_FOR_THE_RACE_MS = 500;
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
  /** @type {{ place: number, race: number, reason: Reason, until: number } | null} */
  #mistake = null;
  /** @type {number | null} */
  #selected = null;
  /** @type {string[]} */
  #clearance = [];
  #decision = "";
  #task = "";
  #deafUntil = 0;

  /** @param {Send} send @param {() => void} redraw @param {boolean} ownStatus Whether the line is shown on the panel. */
  constructor(send, redraw, ownStatus) {
    this.send = send;
    this.redraw = redraw;
    this.ownStatus = ownStatus;
    measure(this.element, "box", 9 / 5);
    this.element.onkeydown = pressShortcut;
  }

  close() {
    this.#watcher.disconnect();
  }

  /** @param {DOMRectReadOnly} box */
  #resize({ width, height }) {
    if (!width || (width === this.#box.width && height === this.#box.height)) return;
    this.#box = { width, height };
    requestAnimationFrame(this.redraw);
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
      this.#mistake = {
        place: place ?? -1,
        race: painted.race,
        reason,
        until: performance.now() + MISTAKE_SHOWN_MS,
      };
      this.#selected = null;
      sound("wrong");
      announce(mistakeLine(reason));
    });
    if (this.#reaching === reaching) this.#reaching = null;
    this.redraw();
  }

  /** @param {number} place @param {number} time */
  #touch(place, time) {
    if (!this.#now) return;
    const { own, moment } = this.#now;
    const [task, card] = [this.#taskOf(own, moment), this.#places.cards[place]];
    if (!card || !this.#playable(card, own, moment) || time < this.#deafUntil) return;
    if (task === "open" || task === "offer") this.#move(own, { type: task, card });
    else if (task === "race" && !mustCall(own, moment)) this.#reach(place, time);
    else {
      this.#selected = task === "race" && this.#selected === place ? null : place;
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
    if (fresh && task === "offer" && this.#task === "race")
      this.#deafUntil = moment.now + MEANT_FOR_THE_RACE_MS;
    // What differed was true of that basket only.
    if (this.#mistake && (this.#mistake.race !== moment.race || this.#mistake.until < moment.now))
      this.#mistake = null;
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
        counter(
          moment,
          view,
          passAndTimer(moment, own.seat, task, pointed, (time) => this.#reach(null, time)),
        ),
        task === "race" &&
          this.#selected !== null &&
          calls((call, time) => this.#reach(this.#selected, time, call)),
        task === "clear" &&
          clearance(
            this.#clearance,
            pointed,
            (name) => this.#flip(name),
            () => this.#move(own, { type: "clear", basket: this.#clearance }),
          ),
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
    if (this.#mistake) return mistakeLine(this.#mistake.reason);
    if (moment.unlockedAt[own.seat] > moment.now && task === "race") return t("refused.locked_out");
    if (typeof this.#reaching?.place === "number" && this.#reaching.race === moment.race)
      return t("market.reaching");
    if (task === "race" && mustCall(own, moment)) return t("market.do.call");
    return task ? t(`market.do.${task}`) : waitingLine(moment, own.view);
  }

  /** @param {Own} own @param {Moment} moment @param {number | null} selected @param {number} pointed @param {boolean} mayMove */
  #hand(own, moment, selected, pointed, mayMove) {
    const { width, height } = this.#box;
    const gone = this.#made?.turn === own.turn ? this.#placeOf(this.#made.move.card) : -1;
    const cards = this.#places.cards.map((card, place) => {
      if (!card || place === gone) return null;
      const marks = {
        playable: this.#playable(card, own, moment),
        reaching: this.#reaching?.place === place && this.#reaching.race === moment.race,
        selected: selected === place,
        pointed: pointed === place,
      };
      const mistake = this.#mistake?.place === place ? this.#mistake.reason : null;
      return heldCard(card, marks, mistake, (time) => this.#touch(place, time));
    });
    return hand(cards, width ? this.#places.grid(width, height, mayMove) : null);
  }

  /** @param {string} name */
  #flip(name) {
    this.#clearance = INGREDIENTS.filter((each) => this.#clearance.includes(each) !== (each === name));
    this.redraw();
  }
}

/** @param {Own} own @param {Moment} moment */
function mustCall({ seat }, { callIt, seats }) {
  return callIt && !seats[seat].young;
}
