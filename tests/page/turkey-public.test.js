// Whole games from a real table, watched frame by frame.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { game } from "../../page/games/turkey/index";
import { FEEDS } from "../../page/games/turkey/protocol";
import { render } from "../../page/lib/dom";
import { seatsFor } from "../../page/lib/people";
import { newRoot, Player } from "./browser.js";

const GAMES = JSON.parse(
  execFileSync(process.env.PYTHON, ["-m", "tests.page.turkey_games"], { maxBuffer: 1e8 }),
);
const READABLE_MS = 1000;
/** As quickly as anyone lays a token. Every other move comes at once. */
const CHOOSING_MS = 400;

const sorted = (cards) => [...cards].sort().join("+");

function cardsIn(holders) {
  return [...holders].flatMap((holder) => {
    const feed = FEEDS.find((each) => holder.querySelector(`.art.${each}`));
    return Array(Number(holder.textContent || 1)).fill(feed);
  });
}

/** What the farm's pictures say, in the words of `factsAfter`. */
function factsIn(root) {
  const all = (selector, within = root) => [...within.querySelectorAll(selector)];
  const facts = all(".coop").map(
    (coop, index) => `coop ${index + 1} has ${sorted(cardsIn(all(".feed", coop)))}`,
  );
  if (root.querySelector(".diet :not(.barred) > .feed:not(.none)"))
    facts.push(`the diet is ${cardsIn(all(".diet .feed"))}`);
  for (const [seat, perch] of all(".perch").entries()) {
    const [token, plate] = [`.laid-${seat} .token`, `.setting-${seat}`].map((each) =>
      root.querySelector(each),
    );
    facts.push(`${seat} has ${perch.querySelector(".fat-tokens").textContent} fat tokens`);
    if (perch.querySelector(".hat")) facts.push(`${seat} is on duty`);
    if (token) facts.push(`${seat} has picked`);
    if (token?.textContent) facts.push(`${seat} picked ${token.textContent}`);
    if (plate) facts.push(`${seat} has eaten ${sorted(cardsIn(all(".plate > :not([class])", plate)))}`);
    if (plate?.querySelector(".shed")) facts.push(`${seat} slimmed`);
    if (plate?.querySelector(".rebounded")) facts.push(`${seat} rebounded`);
  }
  return facts;
}

/** Follows a game's public events. Each call returns what one of them has made true. */
function follower(players) {
  const [coops, fat] = [Array.from({ length: 5 }, () => []), Array(players).fill(0)];
  let eaten = [];
  const eat = ({ seat, coop, feed }) => {
    for (const card of feed) coops[coop - 1].splice(coops[coop - 1].indexOf(card), 1);
    eaten[seat] = [...(eaten[seat] ?? []), ...feed];
    return [`${seat} has eaten ${sorted(eaten[seat])}`];
  };
  const factsAfter = {
    round: ({ farmer }) => [`${farmer} is on duty`],
    diet: ({ feed }) => [`the diet is ${feed}`],
    dealt: ({ coop, feed }) => coops[coop - 1].push(feed) && [`coop ${coop} has ${sorted(coops[coop - 1])}`],
    fined({ seat, tokens }) {
      fat[seat] += tokens;
      return [`${seat} has ${fat[seat]} fat tokens`];
    },
    has_picked: ({ seat }) => [`${seat} has picked`],
    revealed({ picks }) {
      eaten = [];
      return picks.map((coop, seat) => `${seat} picked ${coop ?? "?"}`);
    },
    dieted: ({ seat, worked }) => [`${seat} ${worked ? "slimmed" : "rebounded"}`, `${seat} has eaten `],
    ate: eat,
    force_fed: eat,
  };
  return (event) => factsAfter[event.type]?.(event) ?? [];
}

/** Each frame has the index of the message that it belongs to. */
function watch(messages) {
  const names = ["Ada", "Bo", "Cy", "Di", "Ed"].slice(0, messages[0].view.farm.players);
  const me = new Player(game.board, {
    seats: seatsFor(names),
    settings: {},
    details: null,
    weak: [],
    said: [],
  });
  const [root, frames] = [newRoot(), []];
  const note = (message, ms) => {
    render(root, game.board.view(me.state, me.company, assert.fail));
    const [story, lit, count] = [".story", ".order.nearest", ".count-aloud .now"].map((each) =>
      root.querySelector(each),
    );
    frames.push({
      message,
      ms,
      facts: factsIn(root),
      story: story?.textContent,
      lit: Boolean(lit),
      count: count?.textContent,
    });
  };
  for (const [index, { view, ...message }] of messages.entries()) {
    // The game was played in no time, so each page counts by itself.
    for (me.do({ ...message, view: { farm: view.farm } }); game.board.busy(me.state); me.wake())
      note(index, game.board.wakeAt(me.state) - me.now);
    note(index, view.farm.phase === "pick" && !view.farm.picked.includes(true) ? CHOOSING_MS : 0);
  }
  root.remove();
  return frames;
}

for (const [mine, theTvs] of GAMES) {
  const [{ players }, frames] = [theTvs[0].view.farm, watch(theTvs)];
  const follow = follower(players);
  const news = theTvs.map(({ events }) => events.flatMap(follow));
  const roundOf = (message) => theTvs[message].view.farm.round;

  test(`all that is public is shown, for long enough to be read (${players} players)`, () => {
    assert.ok(news.flat().length > 150);
    for (const [message, facts] of news.entries())
      for (const fact of facts) {
        const later = frames.filter((frame) => frame.message >= message);
        const from = later.findIndex((frame) => frame.facts.includes(fact));
        assert.equal(later[from]?.message, message, `${fact}, in round ${roundOf(message)}`);
        const to = later.findIndex((frame, index) => index > from && !frame.facts.includes(fact));
        const ms = later.slice(from, to).reduce((sum, frame) => sum + frame.ms, 0);
        // The last deal is cut short by Thanksgiving, and none of it is eaten.
        const uneaten = message === news.length - 1 && fact.startsWith("coop");
        assert.ok(ms >= READABLE_MS || uneaten, `${fact} for ${ms} ms, in round ${roundOf(message)}`);
      }
  });

  test(`nothing else is: no pick before the count, no old meal and no tie in weight (${players} players)`, () => {
    for (const { message, facts, lit, count } of frames) {
      const recent = news
        .filter((_, index) => index <= message && roundOf(index) >= roundOf(message) - 1)
        .flat();
      for (const fact of facts.filter((each) => /picked|eaten|slimmed|rebounded/.test(each)))
        assert.ok(recent.includes(fact), `${fact}, in round ${roundOf(message)}`);
      if (["1", "2", "3"].includes(count)) assert.ok(!facts.some((fact) => /picked ./.test(fact)));
      const { events } = theTvs[message];
      const finedThenFed = events.some(
        (fed) =>
          fed.type === "force_fed" && events.some(({ type, seat }) => type === "fined" && seat === fed.seat),
      );
      const firstMeal = roundOf(message) <= 2 && events.some(({ type }) => type === "revealed");
      assert.ok(
        !lit || firstMeal || finedThenFed || message === theTvs.length - 1,
        `round ${roundOf(message)}`,
      );
    }
  });

  test(`a player's farm says just what the big screen's does (${players} players)`, () => {
    assert.deepEqual(watch(mine), frames);
  });
}
