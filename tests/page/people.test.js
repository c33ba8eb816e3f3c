// Telling people apart, and restoring them with all else that a backup's preferences hold.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import "./browser.js";
import { blank } from "../../page/games/turkey/pad/state";
import { savedPad, savePad } from "../../page/games/turkey/pad/storage";
import { restorePreferences, savePreferences } from "../../page/lib/backup-preferences";
import { labelOf } from "../../page/lib/history";
import { t } from "../../page/lib/i18n";
import { pref, setPref } from "../../page/lib/prefs";
import { keepRun, practiceOf } from "../../page/lib/progress";
import { COLOURS } from "../../page/lib/protocol";
import { rememberSeat, rememberTable } from "../../page/lib/recent-tables";
import {
  chooseLearner,
  forgetPerson,
  joinTwo,
  knownPeople,
  lastTime,
  rememberPeople,
  renamePerson,
  seatsOfGame,
  someoneNew,
} from "../../page/lib/remembered";
import { savedSets, saveSet } from "../../page/table/house-rules/saved-sets";
import { offeredIdentity, usualPlayer, whoPractises } from "../../page/table/identity";
import { CAT, MEI, RUN, stamped } from "./history.js";

const released = (name) => JSON.parse(readFileSync(`tests/releases/0f4a5eb/${name}.json`, "utf8"));
const summary = () => knownPeople().map((person) => [labelOf(person), person.runs.length]);
const backup = () => JSON.parse(JSON.stringify(savePreferences()));

function add(identity, runs = 0) {
  chooseLearner(someoneNew(identity));
  for (let n = 0; n < runs; n++) keepRun(whoPractises(), RUN);
  return whoPractises();
}

/** A game on this device. Each of `company` is someone, or a bot's name. */
function play(...company) {
  const seats = company.map((who, id) => ({
    id,
    ...(who.face ? { name: who.name || "Cat", face: who.face, mine: true } : { name: who, face: "bot" }),
    bot: who.face ? null : "easy",
    young: false,
    settings: {},
  }));
  rememberTable("ACDEF", { game: "turkey", screen: false, lastSeen: null });
  for (const seat of seats) if (seat.mine) rememberSeat("ACDEF", seat, company[seat.id]);
  const table = { code: "ACDEF", game: "turkey", game_id: "g", host: true, preset: null, settings: {} };
  rememberPeople({ ...table, seats, evening: { target: 0 } }, false);
  return seats.map(({ name }) => name);
}

beforeEach(() => localStorage.clear());

test("someone new with a sibling's face and no name is not that sibling, in practice or at a table", () => {
  const [first, second] = [add(CAT, 2), add(CAT, 1)];
  play(usualPlayer(), "Boba", "Taro");
  assert.deepEqual(summary(), [
    ["Cat 2", 1],
    ["Cat", 2],
  ]);
  assert.equal(seatsOfGame("g", ["Cat", "Boba", "Taro"], 0).players[0].id, second.id);
  assert.equal(offeredIdentity([{ face: "dog", mine: true }]).face, "rabbit");
  forgetPerson(first);
  assert.deepEqual([summary(), whoPractises().id], [[["Cat", 1]], second.id]);
});

test("a new name keeps one's stars and one's place in last time, and two can be made one", () => {
  const [cat, mei] = [add(CAT, 1), add(MEI, 2)];
  play(cat, mei, "Boba");
  renamePerson(cat, MEI);
  assert.deepEqual(lastTime().people.map(labelOf), ["小美 2", "小美"]);
  assert.deepEqual([practiceOf(cat, "market").length, practiceOf(mei, "market").length], [1, 2]);
  joinTwo(mei, cat);
  assert.deepEqual(summary(), [["小美", 3]]);
});

test("nothing in storage names someone who is forgotten", () => {
  const [cat, mei] = [add(CAT), add(MEI, 1)];
  play(mei, cat, "Boba");
  forgetPerson(mei);
  assert.doesNotMatch(JSON.stringify({ ...localStorage }), /小美/);
  assert.deepEqual([summary(), lastTime(), pref("learner")], [[["Cat", 0]], null, {}]);
});

test("a replay knows the second person's face, and a person who has a bot's name", () => {
  const names = play({ name: "Ada", face: "cat" }, { name: "Boba", face: "tiger" }, "Taro");
  const faces = (game, ownSeat) => seatsOfGame(game, names, ownSeat).seats.map(({ face }) => face);
  assert.deepEqual(faces("g", 0), ["cat", "tiger", "bot"]);
  assert.deepEqual(faces("file", null), ["cat", "tiger", "bot"]);
  localStorage.clear();
  assert.deepEqual(
    faces("g", 1).map((face) => face === "bot"),
    [false, false, true],
  );
});

test("the thirteenth person pushes out the oldest, but never one who has stars", () => {
  add(MEI, 1);
  add(CAT);
  for (let n = 0; n < 14; n++) play({ name: `P${n}`, face: "dog" }, "Boba", "Taro");
  const names = knownPeople().map(labelOf);
  assert.deepEqual([names.length, ...names.slice(-3)], [14, "P2", "小美", "Cat"]);
});

test("the released storage opens whole, with ids that stay the same, and reading it changes nothing", () => {
  const storage = released("browser");
  Object.assign(localStorage, storage);
  const [ada, ming] = knownPeople();
  assert.deepEqual(knownPeople(), [ada, ming]);
  assert.deepEqual([ming.young, ming.runs], [true, released("progress").people[0].runs]);
  assert.deepEqual([whoPractises(), usualPlayer(), lastTime().people], [ming, ming, [ada, ming]]);
  assert.deepEqual({ ...localStorage }, { ...storage, "happytable.salt": JSON.stringify(pref("salt")) });
  renamePerson(ming, MEI);
  restorePreferences({ progress: released("progress").people });
  assert.deepEqual(knownPeople(), [ada, { ...ming, ...MEI }]);
});

test("after a wipe, a tap on Play does not stop a released backup's people", () => {
  const { preferences } = released("backup");
  play(usualPlayer(), "Boba", "Taro");
  const names = () => restorePreferences(preferences).people.map(({ person }) => person.name);
  assert.deepEqual(names(), ["Ada", "小明", "Cy"]);
  assert.deepEqual(names(), []);
  assert.deepEqual(lastTime().people.map(labelOf), ["Ada", "小明", "Cy"]);
  assert.deepEqual([whoPractises().name, whoPractises().runs], ["Ada", preferences.progress[0].runs]);
});

test("whoever that tap made gives way to their past, but two who both have stars stay two", () => {
  const cat = add(CAT, 2);
  const saved = backup();
  localStorage.clear();
  play(usualPlayer(), "Boba", "Taro");
  restorePreferences(saved);
  assert.deepEqual([summary(), usualPlayer().id], [[["Cat", 2]], cat.id]);
  localStorage.clear();
  add(CAT, 1);
  restorePreferences(saved);
  restorePreferences(saved);
  assert.deepEqual(summary(), [
    ["Cat", 1],
    ["Cat 2", 2],
  ]);
});

test("siblings with one face keep their numbers when a tap on Play comes before their past", () => {
  add(CAT, 3);
  play(add(CAT, 1), "Boba", "Taro");
  const saved = backup();
  localStorage.clear();
  play(usualPlayer(), "Boba", "Taro");
  restorePreferences(saved);
  assert.deepEqual(Object.fromEntries(summary()), { Cat: 3, "Cat 2": 1 });
});

test("the Cats of two devices from before people had ids stay two, in an old file or a new one", () => {
  const old = (at) => [{ ...CAT, runs: [stamped(at)] }];
  const upgrade = (at) => {
    localStorage.clear();
    localStorage["happytable.progress"] = JSON.stringify(old(at));
  };
  upgrade(1);
  for (const file of [backup(), { progress: old(1) }]) {
    upgrade(2);
    restorePreferences(file);
    restorePreferences(file);
    assert.deepEqual(Object.fromEntries(summary()), { Cat: 1, "Cat 2": 1 });
  }
});

test("one kept set of house rules does not stop the others, even with the same name", () => {
  const set = (name, coops) => ({ game: "turkey", name, options: { coops } });
  for (const each of [set("Gran's", 4), set("Quick", 5), set("Same", 3)]) saveSet(each);
  const saved = backup();
  localStorage.clear();
  for (const each of [set("Quick", 6), set("Same", 3)]) saveSet(each);
  assert.deepEqual(restorePreferences(saved).others, [t("house.restored", { count: 2 })]);
  assert.deepEqual(restorePreferences(saved).others, []);
  assert.deepEqual(
    Object.fromEntries(savedSets("turkey").map(({ name, options }) => [name, options.coops])),
    { "Gran's": 4, Quick: 6, "Quick 2": 5, Same: 3 },
  );
});

test("a backup has the score pad, which never replaces one in use", () => {
  const old = JSON.parse(released("browser")["happytable.pad.turkey"]);
  const pad = { ...old, turkeys: old.turkeys.map((turkey, seat) => ({ ...turkey, colour: COLOURS[seat] })) };
  const saved = { ...backup(), turkeyPad: old };
  savePad(blank());
  assert.deepEqual([restorePreferences(saved).others, savedPad()], [[t("turkey.pad.restored")], pad]);
  const inUse = blank();
  inUse.turkeys[0].pile[4] = 1;
  savePad(inUse);
  assert.deepEqual([restorePreferences(saved).others, savedPad()], [[t("turkey.pad.not_restored")], inUse]);
  savePad(blank());
});

test("a backup has no secret, and nothing odd in one harms what is here", () => {
  setPref("token", "a".repeat(32));
  play(add(CAT, 1), add(MEI), "Boba");
  const [saved, before] = [backup(), knownPeople()];
  assert.doesNotMatch(JSON.stringify(saved), /aaaa|ACDEF/);
  const odd = [null, 7, "x", [], {}, [null, 7, [], {}], { turkeys: [null], people: [null] }, { toString: 1 }];
  for (const name of Object.keys(saved))
    for (const value of odd) restorePreferences({ ...saved, [name]: value });
  assert.deepEqual(knownPeople(), before);
});
