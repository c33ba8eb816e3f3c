import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { LADDER } from "../../page/games/market/protocol";
import en from "../../page/games/market/text/en.json";
import { render } from "../../page/lib/dom";
import { addTexts } from "../../page/lib/i18n";
import { eraseProgress, gamesOf, keepGame, practiceOf, rankOf, skillOf } from "../../page/lib/progress";
import { isRun, surplusRuns } from "../../page/lib/runs";
import { gamesSection } from "../../page/screens/practice/games";
import { newRoot } from "./browser.js";

const ADA = { id: "ada", name: "Ada", face: "cat" };
let played = 0;

addTexts({ en });

function play(changes) {
  const skill = { strength: 20, games: ++played };
  const usual = { players: 4, score: 20, winners: 0, rivals: 20, young: false, rank: 0, skill };
  keepGame(ADA, "market", `game${played}`, { ...usual, reaction_ms: 3000, uncounted: null, ...changes });
  return gamesOf(ADA, "market", false).at(-1);
}

beforeEach(() => eraseProgress(ADA));

test("a rank never falls, and a game that does not count is listed and in no figure", () => {
  play({ winners: 1, rank: 3, score: 31 });
  play({ winners: 2, rank: 2, players: 3 });
  play({ reaction_ms: null });
  play({ winners: 1, score: 99, reaction_ms: 100, uncounted: "house_rules" });
  const [games, root] = [gamesOf(ADA, "market", false), newRoot()];
  render(root, gamesSection({ name: "market", rivals: { ladder: LADDER } }, games));
  const texts = (selector) => [...root.querySelectorAll(selector)].map((each) => each.textContent);
  assert.deepEqual([rankOf(games), practiceOf(ADA, "market")], [3, []]);
  assert.deepEqual(texts("dd"), ["3", "31", "50%"]);
  assert.equal(texts("dt")[2], "Won (fair share 28%)");
  assert.match(texts("li")[0], /Not counted: house rules/);
  assert.match(root.querySelector("svg").getAttribute("aria-label"), /^[^;]* 3\ss$/);
});

test("a child and a parent with one face each have their own skill and rank", () => {
  play({ rank: 5, skill: { strength: 30, games: 9 } });
  play({ young: true, skill: { strength: 6, games: 1 } });
  const skills = [false, true].map((young) => skillOf(ADA, "market", young).strength);
  assert.deepEqual([...skills, skillOf(ADA, "turkey", false).games], [30, 6, 0]);
  assert.equal(rankOf(gamesOf(ADA, "market", true)), 0);
});

test("a damaged report is no run, and a full device keeps the game that earned a rank", () => {
  const run = play({ winners: 1, rank: 5, score: 1 });
  for (const damage of [{ skill: null }, { players: 0 }, { rank: "5" }, { uncounted: "x" }])
    assert.equal(isRun({ ...run, report: { ...run.report, ...damage } }), false);
  const later = { ...run, score: 40, report: { ...run.report, rank: 0 } };
  const runs = [run, ...Array.from({ length: 2100 }, (_, n) => ({ ...later, at: run.at + n }))];
  const dropped = surplusRuns([{ runs }]);
  assert.deepEqual([dropped.size, dropped.has(run)], [101, false]);
});
