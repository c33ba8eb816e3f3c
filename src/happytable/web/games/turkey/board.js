// Happy Turkey Day's board: what to show, and what to ask of whom.

/** @import { HintInfo, Move, Own, Play } from "../../net/protocol" */
/** @import { Company, Surround } from "../registry.js" */
/** @import { Scene } from "./scene.js" */
import { Director } from "../../kit/director.js";
import { h, newElement, render } from "../../kit/dom.js";
import { list, t } from "../../kit/i18n.js";
import { guideFocus, pressShortcut } from "../../kit/input.js";
import { measure } from "../../kit/measure.js";
import { announce, refusalText, toast } from "../../kit/messages.js";
import { nameOf } from "../../kit/people.js";
import { sound } from "../../kit/sound.js";
import { iconButton } from "../../kit/widgets.js";
import { farm } from "./farm.js";
import { sceneOf, viewsOf } from "./scene.js";
import { act } from "./staging.js";
import { choices, curtain, everyoneLook, pile } from "./tray.js";
import { advise } from "./words.js";

export class TurkeyBoard {
  element = newElement("turkey-board");
  #director = new Director(() => this.#rest());
  /** @type {{ play: Play, scene: Scene } | null} */
  #now = null;
  /** @type {Map<number, { turn: number, move: Move }>} Moves sent that the board does not show yet. */
  #sent = new Map();
  /** @type {Array<number | null>} */
  #deadlines = [];
  /** @type {{ seat: number, turn: number } | null} On a shared device, who has asked to see. Never stored. */
  #looking = null;
  /** @type {HintInfo | null} */
  #hint = null;
  /** @type {Move | null} */
  #pointed = null;
  #gathering = false;
  #caption = "";
  #asked = "";
  #open = new AbortController();
  #ticker = setInterval(() => this.#deadlines.some(Boolean) && this.#draw(), 500);

  /** @param {Surround} surround @param {Company} company */
  constructor(surround, company) {
    this.surround = surround;
    this.company = company;
    measure(this.element, "box", 5 / 4);
    this.element.onkeydown = pressShortcut;
    const away = () => {
      this.#looking = null;
      this.#director.skip();
      this.#draw();
    };
    const { signal } = this.#open;
    document.addEventListener("visibilitychange", away, { signal });
    addEventListener("pagehide", away, { signal });
  }

  /** @param {Company} company */
  seat(company) {
    this.company = company;
    this.#draw();
  }

  /** @param {Play} play */
  show(play) {
    this.#deadlines = play.clocks.map((clock) => clock && Date.now() + clock.left_ms);
    if (play.fresh) this.#director.skip();
    return this.#director.add(async () => {
      if (this.#now && !play.fresh) {
        const stage = {
          scene: this.#now.scene,
          seats: this.company.seats,
          director: this.#director,
          element: this.element,
          tie: viewsOf(play)[0].options.slaughter_tie ?? "nearest",
          gather: () => this.#gather(play),
          /** @param {string} text */
          caption: (text) => {
            this.#caption = text;
            this.#draw();
          },
        };
        for (const event of play.events) if (!this.#open.signal.aborted) await act(stage, event);
      }
      this.#now = { play, scene: sceneOf(play) };
    });
  }

  /** The others have been looking away, and must not miss the reveal. @param {Play} play */
  async #gather(play) {
    if (play.own.length < 2 || this.#director.hurried) return;
    this.#gathering = true;
    this.#caption = t("turkey.gather");
    this.#draw();
    guideFocus(this.element, ".lift");
    await this.#director.cue();
    this.#gathering = false;
  }

  /** @param {Move | null} move */
  point(move) {
    this.#pointed = move;
    this.#draw();
  }

  /** @param {HintInfo} hint */
  hint(hint) {
    this.#hint = hint;
    this.#draw();
  }

  close() {
    this.#open.abort();
    this.#director.skip();
    clearInterval(this.#ticker);
  }

  #rest() {
    this.#caption = "";
    this.#draw();
    const view = this.#now && viewsOf(this.#now.play)[0];
    if (view?.result && !this.#open.signal.aborted) this.surround.finished(view);
  }

  /** The next seat on this device that has something to decide. @param {Play} play */
  #decider({ own }) {
    if (this.#caption) return undefined;
    return own.find(
      ({ seat, turn, task }) => task && this.#sent.get(seat)?.turn !== turn && !this.company.seats[seat].bot,
    );
  }

  /** @param {Own} own @param {Move} move */
  async #choose({ seat, turn }, move) {
    this.#sent.set(seat, { turn, move });
    sound("tap");
    this.#draw();
    const refused = await this.surround.send({ type: "move", seat, turn, move });
    if (!refused) return;
    this.#sent.delete(seat);
    if (refused.code !== "late") toast(refusalText(refused));
    this.#draw();
  }

  /** @param {Own} own */
  async #askHint({ seat }) {
    const refused = await this.surround.send({ type: "hint", seat });
    if (refused) toast(refusalText(refused));
  }

  /** @param {Play} play @param {Own | undefined} decider */
  #instruction(play, decider) {
    const [view] = viewsOf(play);
    const { seats } = this.company;
    if (decider) {
      const task = t(`turkey.do.${decider.task}`, { count: view.meal?.size, coop: view.meal?.coop });
      return play.own.length > 1
        ? t("app.addressed", { name: nameOf(seats[decider.seat]), text: task })
        : task;
    }
    const picking = [...seats.keys()].filter((seat) => !view.picked[seat]);
    const awaited = view.phase === "pick" ? picking : [view.meal?.seat ?? view.farmer];
    if (awaited.length > 2) return t("turkey.wait.many", { count: awaited.length });
    return view.result
      ? ""
      : t(`turkey.wait.${view.phase}`, { names: list(awaited.map((seat) => nameOf(seats[seat]))) });
  }

  #draw() {
    if (!this.#now || this.#open.signal.aborted) return;
    const { play, scene } = this.#now;
    const { seats } = this.company;
    const decider = this.#decider(play);
    const openPiles = Boolean(viewsOf(play)[0].options.open_piles);
    const shared = play.own.length > 1;
    const asked = decider && this.#looking?.seat === decider.seat && this.#looking.turn === decider.turn;
    const owner = shared ? (asked ? decider : undefined) : play.own[0];
    const curtained = decider?.task === "pick" && !owner;
    const hint =
      owner && decider && this.#hint?.seat === decider.seat && this.#hint.turn === decider.turn
        ? this.#hint.hint
        : null;
    const pointed = hint?.move ?? this.#pointed;
    const look = () => {
      this.#looking = decider && !asked ? { seat: decider.seat, turn: decider.turn } : null;
      this.#draw();
    };
    const picking = {
      pick:
        decider?.task === "pick" && owner
          ? (/** @type {number | null} */ coop) =>
              this.#choose(decider, { type: "pick", seat: decider.seat, coop })
          : null,
      chosen: shared || !owner || scene.picks ? undefined : this.#ownPick(owner, scene),
      pointed: pointed?.type === "pick" ? pointed.coop : undefined,
    };
    const secondsLeft = seats.map((_, seat) => {
      const deadline = this.#deadlines[seat];
      return deadline && !this.#caption ? Math.max(0, Math.ceil((deadline - Date.now()) / 1000)) : null;
    });
    const tray = h(
      "div",
      { class: "tray" },
      owner ? pile(scene, owner.seat) : h("p", { class: "note" }, t("turkey.piles_hidden")),
      shared &&
        decider &&
        decider.task !== "pick" &&
        iconButton("eye", t("turkey.peek", { name: nameOf(seats[decider.seat]) }), look),
      decider &&
        owner &&
        this.company.settings.hints &&
        iconButton("bulb", t("turkey.ask_hint"), () => this.#askHint(decider)),
    );
    render(
      this.element,
      h(
        "div",
        { class: "scene", inert: curtained || this.#gathering },
        farm(scene, seats, picking, { openPiles, secondsLeft }),
        decider &&
          decider.task !== "pick" &&
          choices(decider, pointed, (move) => this.#choose(decider, move)),
        hint && h("p", { class: "advice", role: "status" }, advise(hint, seats)),
        play.own.length > 0 && tray,
      ),
      curtained && curtain(seats[decider.seat], look),
      this.#gathering && everyoneLook(() => this.#director.goOn()),
    );
    this.#prompt(play, decider, curtained);
  }

  /** @param {Own} own @param {Scene} scene @returns {number | null | undefined} */
  #ownPick({ seat, turn, view }, scene) {
    const sent = this.#sent.get(seat);
    if (scene.round !== view.round) return undefined;
    if (sent?.turn === turn) return sent.move.coop;
    return view.picked[seat] ? view.pick : undefined;
  }

  /** @param {Play} play @param {Own | undefined} decider @param {boolean} curtained */
  #prompt(play, decider, curtained) {
    const line = this.#caption || this.#instruction(play, decider);
    this.surround.status(line, this.#caption ? () => this.#director.skip() : undefined);
    const asking = decider ? `${decider.seat} ${decider.turn} ${curtained}` : "";
    if (asking && asking !== this.#asked) {
      sound("turn");
      announce(line);
      guideFocus(this.element, curtained ? ".lift" : decider?.task === "pick" ? ".pickable" : ".option");
    }
    this.#asked = asking;
  }
}
