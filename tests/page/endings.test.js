// No page tells an ending before its own board and count have reached it.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { GAMES } from "../../page/games/index";
import { render } from "../../page/lib/dom";
import { t } from "../../page/lib/i18n";
import { seatsFor } from "../../page/lib/people";
import { Table } from "../../page/screens/table/controls";
import { openMenu } from "../../page/screens/table/menu";
import { arrive, update, wakeAt } from "../../page/screens/table/state";
import { tableView } from "../../page/screens/table/view";
import { isCounting } from "../../page/table/count";
import { frozen } from "./browser.js";
import { AFTER_BUYING, BOUGHT, play } from "./market.js";
import { farmOf } from "./turkey.js";

document.defaultView.HTMLDialogElement.prototype.showModal = () => {};
document.defaultView.Element.prototype.animate = () => {};

const three = (value) => [value, value, value];
const resultOf = (winner) => ({ scores: winner === 1 ? [0, 3, 2] : [0, 2, 3], winners: [winner] });

function farm(events, changes) {
  return { type: "play", view: { farm: farmOf({ fat: [2, 0, 0], ...changes }) }, own: [], events };
}

/** By game, the messages of one that this seat wins. */
const PLAYS = {
  turkey(winner) {
    const result = { ...resultOf(winner), slaughtered: 0 };
    const meal = [
      { type: "revealed", picks: [1, 2, 3] },
      { type: "ate", seat: 0, coop: 1, feed: ["corn"] },
    ];
    const over = {
      phase: "over",
      result,
      piles: three(["corn"]),
      sets: three([{ feed: ["corn"], points: 1 }]),
    };
    return [farm([]), ...three(farm(meal)), farm([{ type: "ended", ...result }], over)];
  },
  market(winner) {
    const result = resultOf(winner);
    const watched = (events, stall) => ({ ...play({ stall }), own: [], events });
    const ended = watched([{ type: "ended", went_out: 1, ...result }], { ...AFTER_BUYING, result });
    return [watched([]), ...three(watched([BOUGHT], AFTER_BUYING)), ended];
  },
};

/** The first seat is this device's, and has a stand-in. The third is a bot. */
function lobbyOf(game, winner = null, target = 0) {
  const seats = seatsFor(["Ada", "Bo", "Mochi"]);
  Object.assign(seats[0], { mine: true, bot: "normal", stand_in: true });
  const [over, won] = [winner !== null, winner !== null && target > 0];
  const award = { game, kind: "any", value: 1 };
  const standings = seats.map(({ id, name, face, colour }) => {
    const [wins, place] = id === winner ? [2, 1] : [1, over ? 2 : 1];
    return { seat: id, name, face, colour, wins, place, played: 3, award: won ? award : null };
  });
  return {
    type: "lobby",
    code: "HAT12",
    game,
    game_id: "one",
    last_game: "before",
    stage: over ? "over" : "playing",
    seats,
    ...Object.fromEntries(
      "waiting watchers removed knocking own_bots claimable claims reports"
        .split(" ")
        .map((name) => [name, []]),
    ),
    settings: { options: {} },
    details: { delays_ms: [], set_delays_ms: [] },
    house_rules: {},
    evening: { games: over ? 4 : 3, target, over: won, standings: standings.sort((a, b) => b.wins - a.wins) },
    awards: over ? three(award) : [],
    host: true,
    may_run: true,
  };
}

class Page {
  now = 1000;
  effects = [];

  constructor(lobby, { screen = false, inClass } = {}) {
    const state = arrive(GAMES, lobby, screen, null);
    this.state = { ...state, invitation: { ...state.invitation, status: "asked" } };
    this.table = new Table(this, { online: true }, inClass);
  }

  dispatch = (action) => {
    const [state, ...effects] = update(GAMES, frozen(this.state), action, { now: this.now, hurried: false });
    this.state = state;
    this.effects.push(...effects);
  };

  hear(...notices) {
    for (const notice of notices) this.dispatch({ game_id: "one", ...notice });
    return this;
  }

  wake() {
    this.now = wakeAt(GAMES, this.state);
    assert.ok(this.now < Infinity);
    this.dispatch({ type: "tick" });
  }

  draw() {
    const root = document.createElement("div");
    render(root, tableView(this.table));
    return root;
  }

  /** All that a player or a screen reader can find, and what has been done since the last look. */
  look() {
    const root = this.draw();
    // These keep their room with `visibility: hidden`.
    for (const hidden of root.querySelectorAll(".honours > :not(.shown)")) hidden.remove();
    const menu = !this.state.results && openMenu(this.table);
    const found = { page: root.innerHTML, menu: menu.innerHTML, effects: this.effects.splice(0) };
    if (menu) menu.onclose();
    return found;
  }

  get stars() {
    return [...this.draw().querySelectorAll(".tally li")].map(
      (line) => `${line.title} ${line.querySelectorAll(".star:not(.unwon)").length}`,
    );
  }
}

const inClass = (on) => ({
  inClass: { gameId: "one", tool: () => null, afterGame: () => "Good game!", rankings: () => on },
});
const VIEWERS = {
  phone: {},
  TV: { screen: true },
  pupil: inClass(true),
  "pupil with no rankings": inClass(false),
};
const CHEER = { type: "sticker", seat: 1, name: "love" };

for (const game of Object.keys(PLAYS))
  describe(game, () => {
    /** A page that has been told all, while its board is at the first message. */
    function behind(winner, viewer, target) {
      const [first, ...rest] = PLAYS[game](winner);
      const page = new Page(lobbyOf(game, null, target), viewer).hear({ ...first, fresh: true });
      return page.hear(lobbyOf(game, winner, target), ...rest);
    }

    for (const [name, viewer] of Object.entries(VIEWERS)) {
      test(`until its board ends, a ${name} is just like one that has not heard that the game is over`, () => {
        const [first, ...rest] = PLAYS[game](1);
        const [told, untold] = [0, 1].map(() =>
          new Page(lobbyOf(game, null, 2), viewer).hear({ ...first, fresh: true }),
        );
        told.hear(lobbyOf(game, 1, 2), CHEER);
        while (!told.state.results) {
          assert.deepEqual(told.look(), untold.look());
          const next = rest.shift();
          for (const page of [told, untold]) next ? page.hear(next) : page.wake();
        }
      });

      test(`until its count ends, a ${name} is the same whoever has won`, () => {
        const pages = [1, 2].map((winner) => behind(winner, viewer, 2).hear(CHEER, { type: "skip" }));
        for (const page of pages) page.effects = [];
        while (isCounting(pages[0].state.results)) {
          assert.deepEqual(pages[0].look(), pages[1].look());
          for (const page of pages) page.wake();
        }
        assert.deepEqual(
          pages.map((page) => page.draw().querySelector(".crowned .name").textContent),
          ["Bo", "Mochi"],
        );
      });
    }

    test("the star and the others' stickers come with the end of the count, and one's own at once", () => {
      const page = behind(1).hear(CHEER, { ...CHEER, seat: 0 });
      const stickers = () =>
        page.state.chatter.showing.filter(({ said }) => said.sticker).map((s) => s.seatId);
      assert.deepEqual(stickers(), [0]);
      while (!page.state.results || isCounting(page.state.results)) {
        assert.deepEqual(page.stars, ["Ada 1", "Bo 1", "Mochi 1"]);
        page.wake();
      }
      assert.deepEqual([page.stars, stickers()], [["Bo 2", "Ada 1", "Mochi 1"], [1]]);
    });

    test("a page that opens on a finished game shows no wins until it has counted", () => {
      const page = new Page(lobbyOf(game, 1));
      assert.deepEqual(page.stars, []);
      page.hear({ ...PLAYS[game](1).at(-1), fresh: true });
      assert.deepEqual(page.stars, ["Ada 0", "Bo 0", "Mochi 0"]);
      while (isCounting(page.state.results)) page.wake();
      assert.deepEqual(page.stars, ["Bo 2", "Ada 1", "Mochi 1"]);
    });

    test("the evening's winner is left for the finale to tell", () => {
      const pages = [1, 2].map((winner) => behind(winner, {}, 2));
      for (const page of pages) {
        while (!page.state.results || isCounting(page.state.results)) page.wake();
        assert.deepEqual(page.stars, []);
        while (!page.state.finale) page.wake();
        page.hear(CHEER).effects = [];
      }
      while (isCounting(pages[0].state.finale)) {
        assert.deepEqual(pages[0].look(), pages[1].look());
        assert.deepEqual(pages[0].state.chatter.showing, []);
        for (const page of pages) page.wake();
      }
      assert.equal(pages[0].draw().querySelector(".crowned .name").textContent, "Bo");
    });

    test("who is away, claims and the next game are live, and an empty table does not cover the ending", () => {
      const [page, over] = [behind(1), lobbyOf(game, 1)];
      const seats = over.seats.map((seat) => ({ ...seat, present: false }));
      page.hear({ ...over, seats, claims: [{ id: 1, watcher: "abc", seats: [1] }] });
      assert.deepEqual(page.state.lobby.seats, seats);
      assert.deepEqual(
        [".request", ".cover"].map((each) => !!page.draw().querySelector(each)),
        [true, false],
      );
      page.hear({ ...lobbyOf(game), game_id: "two" });
      assert.deepEqual(page.effects.at(-1).command, { type: "linger", on: true });
      while (page.state.lobby.game_id === "one") page.wake();
      assert.deepEqual(page.state.lobby, { ...lobbyOf(game), game_id: "two" });
    });

    test("a pause covers a board that is behind at once", () => {
      const page = new Page(lobbyOf(game)).hear(...PLAYS[game](1).slice(0, -1));
      page.hear({ ...lobbyOf(game), paused: true });
      assert.equal(page.draw().querySelector(".cover h2").textContent, t("menu.paused"));
    });
  });
