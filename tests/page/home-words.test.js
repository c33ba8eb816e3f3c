import assert from "node:assert/strict";
import { test } from "node:test";
import { askAboutTables, forgetGlances } from "../../page/editions/server/glances";
import { home } from "../../page/editions/server/home";
import { render } from "../../page/lib/dom";
import { setPref } from "../../page/lib/prefs";
import { levelChoice } from "../../page/screens/home/index";
import { clock, newRoot } from "./browser.js";

const TURN = { game: "turkey", stage: "playing", round: 2, my_turn: true };

function drawn(view) {
  const root = newRoot();
  render(root, view);
  return root;
}

const ways = () => [...drawn(home.recent()).querySelectorAll("a")].map((way) => way.textContent);

function remember(...tables) {
  forgetGlances();
  setPref(
    "tables",
    tables.map((table) => ({ game: "turkey", screen: false, lastSeen: null, ...table })),
  );
}

/** With no `tables`, the server cannot be reached. Returns whether it was asked for the stored ones. */
async function hear(tables) {
  let stored;
  globalThis.fetch = async (_, { body }) => {
    stored = JSON.parse(body).stored;
    return tables && { ok: true, json: async () => ({ playing: {}, tables }) };
  };
  await askAboutTables(["A", "B"], new AbortController().signal);
  return stored;
}

test("the way back says what is waiting", async () => {
  remember({ code: "A" });
  for (const [glance, words] of [
    [TURN, "Your turn! Happy Turkey Day, round 2"],
    [{ ...TURN, my_turn: false }, "Back to Happy Turkey Day, round 2"],
    [{ game: "market", stage: "playing" }, "Carry on with Mom's Happy Hours"],
    [{ game: "turkey", stage: "lobby" }, "Happy Turkey Day has not started yet"],
    [{ game: "turkey", stage: "over" }, "Happy Turkey Day: see the results"],
    [null, "Back to Happy Turkey Day"],
  ]) {
    await hear({ A: glance });
    assert.deepEqual(ways(), [words]);
  }
});

test("two tables of one game have their codes, and a big screen has no turn", async () => {
  remember({ code: "A" }, { code: "B", game: "market", screen: true });
  await hear({ A: TURN, B: TURN });
  assert.deepEqual(ways(), [
    "Your turn! Happy Turkey Day, round 2 Table A",
    "Back to Happy Turkey Day, round 2 Table B",
  ]);
});

test("a turn is claimed only while the server keeps answering", async () => {
  remember({ code: "A" });
  assert.deepEqual([await hear({ A: TURN }), await hear({})], [true, false]);
  assert.match(ways()[0], /^Your turn/);
  await hear(null);
  assert.deepEqual(ways(), ["Back to Happy Turkey Day"]);
  assert.equal(await hear({ A: TURN }), true);
  clock.tick(60_000);
  const asking = hear({});
  assert.deepEqual(ways(), ["Back to Happy Turkey Day"]);
  assert.equal(await asking, true);
});

test("the bots' level is shown as what it will be", () => {
  globalThis.innerWidth = 360;
  for (const [game, way, preset, level, shown] of [
    ["turkey", "solo", "", "", "normal"],
    ["turkey", "solo", "child", "", "easy"],
    ["turkey", "phones", "grandparents", "", "easy"],
    ["turkey", "solo", "child", "expert", "expert"],
    ["turkey", "shared", "quick", "", "normal"],
    // A small screen that is shared has the children's game.
    ["market", "shared", "quick", "", "easy"],
  ]) {
    for (const [name, value] of Object.entries({ game, way, preset, level })) setPref(name, value);
    assert.equal(drawn(levelChoice()).querySelector("select").value, shown, `${game} ${way} ${preset}`);
  }
});
