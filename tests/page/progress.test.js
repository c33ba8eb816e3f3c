import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { figuresByDay, figuresByKind } from "../../page/lib/figures";
import { t } from "../../page/lib/i18n";
import { eraseProgress, keepRun, practiceOf, today } from "../../page/lib/progress";
import { openProgress, restoreHistory } from "../../page/lib/progress-file";
import { knownPeople, renamePerson } from "../../page/lib/remembered";
import { mount, still } from "../../page/lib/store";
import { clock, newRoot } from "./browser.js";
import { CAT, MEI, RUN, stamped } from "./history.js";

const learners = () =>
  knownPeople()
    .filter(({ runs }) => runs.length)
    .map(({ name, face, runs }) => ({ name, face, runs }));
const SAMPLE = readFileSync("tests/releases/0f4a5eb/progress.json", "utf8");
const open = (text) => openProgress(new Blob([text]));

beforeEach(() => localStorage.clear());

test("each person has their own runs, and one who gives no name is the same at a table", () => {
  keepRun(CAT, RUN);
  keepRun({ name: "Cat", face: "cat" }, RUN);
  keepRun(MEI, { ...RUN, score: 3 });
  assert.deepEqual(
    [CAT, MEI].map((person) => practiceOf(person, "market").map(({ score }) => score)),
    [[1, 1], [3]],
  );
  assert.deepEqual(
    [practiceOf(MEI, "market")[0].items, practiceOf(MEI, "market")[0].day],
    [[["buy", 1500, 0, 0]], today()],
  );
  renamePerson(CAT, { name: "Bo", face: "cat" });
  eraseProgress(MEI);
  assert.deepEqual(
    learners().map(({ name, runs }) => [name, runs.length]),
    [["Bo", 2]],
  );
  eraseProgress({ name: "Bo", face: "cat" });
  assert.equal(localStorage["happytable.progress"], undefined);
});

test("the day is the player's own, just after midnight too", () => {
  assert.equal(today(new Date(2026, 0, 5, 0, 1)), "2026-01-05");
});

test("a full device drops its oldest runs, but never a best", () => {
  const runs = Array.from({ length: 2100 }, (_, at) => stamped(at, { score: at ? 1 : 3 }));
  restoreHistory({
    progress: [
      { ...CAT, runs },
      { ...MEI, runs: [stamped(0)] },
    ],
  });
  const kept = practiceOf(CAT, "market").map(({ at }) => at);
  assert.deepEqual(
    [kept.length, kept.slice(0, 6), practiceOf(MEI, "market").length],
    [1999, [0, 1, 2, 3, 4, 106], 1],
  );
});

test("progress that the browser refuses lasts as long as the page, and is stored once there is room", () => {
  localStorage.filler = "x".repeat(4_999_990);
  assert.deepEqual([keepRun(CAT, RUN), practiceOf(CAT, "market").length], [false, 1]);
  localStorage.clear();
  const fromAnotherTab = [{ ...CAT, id: knownPeople()[0].id, runs: [stamped(1)] }];
  localStorage["happytable.progress"] = JSON.stringify(fromAnotherTab);
  assert.equal(keepRun(CAT, RUN), true);
  assert.equal(JSON.parse(localStorage["happytable.progress"])[0].runs.length, 3);
});

test("the first format opens whole, from a file and from storage", async () => {
  const { people } = JSON.parse(SAMPLE);
  assert.equal(await open(`\ufeff${SAMPLE}`), t("progress.added", { count: 3, names: "小明" }));
  assert.deepEqual(learners(), people);
  assert.equal(await open(SAMPLE), t("progress.already_here", { names: "小明" }));
  localStorage["happytable.progress"] = JSON.stringify(people);
  assert.deepEqual(learners(), people);
});

test("a file that is not progress is refused and changes nothing", async () => {
  keepRun(CAT, RUN);
  const before = learners();
  const others = [
    "",
    "null",
    "[]",
    SAMPLE.slice(0, -9),
    '{"format":"happytable/1"}',
    '{"format":{"toString":1}}',
    '{"format":"happytable-progress/1","people":{}}',
    new Uint8Array([0x22, 0xa4, 0x70, 0x22]),
  ];
  for (const text of others) assert.equal(await open(text), t("progress.bad_file"));
  assert.equal(await open(SAMPLE.replace("progress/1", "progress/2")), t("progress.newer_file"));
  assert.deepEqual(learners(), before);
});

test("a file's damaged runs are counted and left out", async () => {
  const faults = [
    { score: -1 },
    { day: "2026-13-01" },
    { items: [["buy", "slow", 0, 0]] },
    { items: [null] },
    { items: [{ ...["buy", 1, 0, 0] }] },
    { kind: "<b>" },
  ];
  const runs = [stamped(9, { more: "x" }), null, ...faults.map((fault, at) => stamped(at, fault))];
  const people = [{ ...MEI, runs }, { name: "Bo", face: "bot", runs: [stamped(1)] }, 7];
  const told = await open(JSON.stringify({ format: "happytable-progress/1", people }));
  assert.equal(
    told,
    `${t("progress.added", { count: 1, names: "小美" })} ${t("progress.damaged", { n: 9 })}`,
  );
  assert.deepEqual(learners(), [{ ...MEI, runs: [stamped(9)] }]);
});

test("speed is a median, and only an unhelped first try is right", () => {
  const items = [
    ["swap", 9000, 0, 1],
    ["buy", 1000, 0, 0],
    ["buy", 2000, 2, 0],
    ["buy", 30_000, 0, 0],
  ];
  assert.deepEqual(figuresByKind(items), [
    { name: "buy", count: 3, right: 2, percent: 67, wrong: 2, helped: 0, ms: 2000 },
    { name: "swap", count: 1, right: 0, percent: 0, wrong: 0, helped: 1, ms: 9000 },
  ]);
  const days = figuresByDay([stamped(2, { day: "2026-03-09", items }), stamped(1)]);
  assert.deepEqual(
    days.map(({ name, ms, percent }) => [name, ms, percent]),
    [
      ["2026-03-01", 1500, 100],
      ["2026-03-09", 5500, 50],
    ],
  );
});

test("a screen that shows progress is drawn again when it changes", () => {
  const root = newRoot();
  const store = mount(
    root,
    still(() => practiceOf(CAT, "market").length),
  );
  clock.runToFrame();
  keepRun(CAT, RUN);
  clock.runToFrame();
  store.close();
  assert.equal(root.textContent, "1");
});
