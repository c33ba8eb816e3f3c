// The games, and what each must supply. Only its cover loads with Home; the rest loads when it is played.

/** @import { Said } from "../chatter/speech.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { NewRun, Run } from "../lib/progress.js" */
/** @import { Identity } from "../lib/remembered.js" */
/** @import { Effect, Moment } from "../lib/store.js" */
/** @import { Move, Result, SeatView } from "../net/protocol" */
import { loadTexts } from "../lib/i18n.js";
import { loadStyle } from "../lib/styles.js";
import { cover as market } from "./market/cover.js";
import { cover as turkey } from "./turkey/cover.js";

/** The first is the one that Home offers to a newcomer. @type {Record<string, Cover>} */
export const COVERS = { turkey, market };

/**
 * @typedef {object} Cover
 * @property {string} picture The address of its picture on Home.
 * @property {import("../lib/presets.js").Preset} usualPreset The one that a new table's settings amount to.
 * @property {boolean} [practice] Whether it has a folder of that name.
 * @property {boolean} [pad] Likewise, for a score pad.
 * @property {boolean} [childrensLesson] Whether its plug-in has one.
 * @property {Options} [shorter] The house rules of a shorter game.
 */

/** @typedef {Record<string, any>} Options The rules' own, as in a record. */

/**
 * What a board is told of the table round it. A lesson has no settings. It is `covered` while the game is stopped.
 * By seat, `weak` marks a bad link, and `said` holds what is being said.
 * @template [Settings=any] @template [Details=any]
 * @typedef {{ seats: SeatView[], settings: Partial<Settings>, details: Details | null, weak: boolean[], said: Array<Said | null>, covered?: boolean }} Company
 */

/**
 * What every board may be sent, beside its game's notices and its own actions. "tick" also comes when the company
 * has changed, "away" when the page is hidden or shown, and "recapped" when the player opens the recap.
 * @template Move
 * @typedef {{ type: "tick" } | { type: "skip" } | { type: "away" } | { type: "recapped" } | { type: "point", move: Move | null }} BoardAction
 */

/**
 * All of these are pure functions.
 * @template [State=any] @template [Action=any]
 * @typedef {object} Board
 * @property {State} start
 * @property {(state: State, action: Action, company: Company, moment: Moment) => [State, ...Effect[]]} update
 * @property {(state: State) => number} wakeAt
 * @property {(state: State, company: Company, dispatch: (action: Action) => void) => Child} view
 * @property {(state: State, company: Company) => string} status The one line above the board.
 * @property {(state: State) => boolean} busy Whether it is acting something out, which can be skipped.
 * @property {(state: State) => { result: Result | null } | null} ending The last view, once all has been shown.
 * @property {(state: State, company: Company) => { missed: boolean, view: () => Child } | null} [recap] Of the last round.
 */

/**
 * @template [Lobby=any]
 * @typedef {object} Game
 * @property {string} name
 * @property {string[]} styles Beside pictures.css. Each rule is scoped by the class `game-NAME`.
 * @property {Board} board
 * @property {(lobby: Lobby, change: ((settings: any) => unknown) | null) => Child} settings
 * @property {(ending: any, seat: number) => Child} working How a seat's score came about.
 * @property {(options: Options) => Child} rulesPicture
 * @property {(frame: any, seats: SeatView[]) => Child} faceUp A position in a replay.
 * @property {(event: any, seats: SeatView[]) => string} tell
 * @property {(piece: string) => string} [pieceName] For a lesson's texts.
 * @property {(move: any, seats: SeatView[]) => string} describe
 * @property {(event: any) => boolean} [worthRetelling] Whether a replay tells the event.
 * @property {(lobby: Lobby, index: number) => string} [seatTag] In the list of seats.
 * @property {(lobby: Lobby, seat: SeatView, change: (changes: object) => unknown) => Child} [seatFields] For the host.
 * @property {(lobby: Lobby) => boolean} [youngestStarts]
 * @property {Record<string, boolean>} [moreTime] The switches of a seat that give a grandparent time.
 * @property {number} [mostOnAPhone] People.
 * @property {boolean} [pausesForReading] Whether someone alone with bots would lose by opening the rules.
 * @property {{ pauseMs: number, moveOf(command: any): Move }} [lesson] If it does not act events out, or has commands that make moves.
 */

/**
 * A game's part of a review, in its folder `coach`, with texts for its reasons and habits.
 * @typedef {object} Coach
 * @property {(params: Record<string, unknown>) => object} [blanks] Words for a reason's pieces.
 * @property {(review: any, seats: SeatView[], seat: number, goTo: (frame: number) => void) => Child} [more]
 */

/**
 * Which exercise an address names. The daily one is the same for everyone.
 * @typedef {{ kind: string, number: number, daily: boolean }} Exercise
 */

/**
 * What an exercise is handed. Its failures are errors whose message is ready to show.
 * @typedef {object} Visit
 * @property {Exercise} exercise
 * @property {Identity} person Who is practising.
 * @property {(kind: string, number: number, seed: string) => Promise<any>} fetch
 * @property {() => Run[]} runs Theirs in this game, the oldest first.
 * @property {(run: NewRun) => void} keep
 */

/**
 * One pupil's go at a class's rush, which may have been begun before a reload.
 * @typedef {object} RushTurn
 * @property {any} exercise
 * @property {number} solved
 * @property {number} spentMs On those that were solved.
 * @property {{ ms: number, wrong: number }} begun What was last noted of the next.
 * @property {(item: { solved: number, ms: number, wrong: number } | null) => void} note The one that is showing.
 * @property {Identity} person
 * @property {() => Child} tool For the bar.
 * @property {() => Child} afterwards
 * @property {(items: Array<{ kind: string, ms: number | null, wrong: number }>, over: boolean) => void} keep All since it was opened.
 */

/**
 * A game's exercises, in its folder `practice`, with texts of their own.
 * @template [Menu=any]
 * @typedef {object} Practice
 * @property {string[]} styles Beside the game's own.
 * @property {(menu: Menu, runs: Run[]) => Child} menu
 * @property {(root: HTMLElement, visit: Visit) => () => void} open Shows an exercise, and returns how to close it.
 * @property {(root: HTMLElement, turn: RushTurn) => { pause(on: boolean): void, redraw(): void, close(): void }} [classRush]
 * @property {(runs: Run[]) => number} stars
 * @property {(runs: Run[]) => Array<[string, string]>} bests Each with its label.
 * @property {(kind: string) => string} kindName Of an item in a run.
 * @property {(runs: Run[]) => Array<[string, Run[]]>} [charts] Runs that may share a chart, by its title. All do by default.
 */

/** @param {string} name */
async function loadCover(name) {
  await Promise.all([loadTexts(`games/${name}/`), loadStyle(`games/${name}/pictures.css`)]);
}

export function loadCovers() {
  return Promise.all(Object.keys(COVERS).map(loadCover));
}

/** @param {string} name */
export async function loadAwards(name) {
  await Promise.all([loadTexts(`games/${name}/awards/`), loadStyle(`games/${name}/awards/pictures.css`)]);
}

/** @param {string} name @returns {Promise<Game>} */
export async function loadGame(name) {
  const [{ game }] = await Promise.all([import(`./${name}/index.js`), loadCover(name)]);
  await Promise.all(/** @type {Game} */ (game).styles.map((file) => loadStyle(`games/${name}/${file}`)));
  return game;
}

/** @param {string} name @returns {Promise<Practice>} */
export async function loadPractice(name) {
  const folder = `games/${name}/practice/`;
  const [{ practice }] = await Promise.all([
    import(`./${name}/practice/index.js`),
    loadGame(name),
    loadTexts(folder),
  ]);
  await Promise.all(/** @type {Practice} */ (practice).styles.map((file) => loadStyle(folder + file)));
  return practice;
}
