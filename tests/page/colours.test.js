// Choosing a colour, remembering it, and showing it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { historyFrom, itemsOf } from "../../page/editions/server/history-items";
import { nameAt } from "../../page/games/turkey/pad/parts";
import { blank, newGame, withColour } from "../../page/games/turkey/pad/state";
import { savedPad, savePad } from "../../page/games/turkey/pad/storage";
import { restorePreferences, savePreferences } from "../../page/lib/backup-preferences";
import { render } from "../../page/lib/dom";
import { loadHistory, onHistoryChange } from "../../page/lib/history-storage";
import { seatsFor } from "../../page/lib/people";
import { pref, setPref } from "../../page/lib/prefs";
import { COLOURS } from "../../page/lib/protocol";
import { chooseColour, knownPeople, rememberPeople, seatsOfGame } from "../../page/lib/remembered";
import { openSeat, sitForm } from "../../page/screens/table/seats";
import { beginCount } from "../../page/table/count";
import { colourFor, offeredIdentity, usualPlayer } from "../../page/table/identity";
import { podium } from "../../page/table/podium";
import { newRoot } from "./browser.js";
import { CAT } from "./history.js";

const { FormData, HTMLDialogElement } = document.defaultView;
globalThis.FormData = FormData;
Object.assign(HTMLDialogElement.prototype, { showModal() {}, close() {} });

// There is no server to tell.
onHistoryChange(() => {});

const coloursOf = (seats) => seats.map(({ colour }) => colour);
const seat = (colour, more) => ({ ...seatsFor(["Dog"])[0], colour, ...more });
const bot = (colour, id) => seat(colour, { id, name: "Taro", face: "bot", bot: "easy" });
const cat = (colour) => seat(colour, { name: "Cat", face: "cat", mine: true });

function tableOf(seats) {
  const lobby = { code: "ACDEF", game: "turkey", game_id: "g", stage: "lobby", seats, waiting: [] };
  const sent = [];
  const ask = async (command) => sent.push(command);
  return { lobby, state: {}, game: {}, change() {}, sent, ask, sit: ask };
}

const play = (...seats) => rememberPeople(tableOf(seats).lobby, false);

async function submit(root, colour) {
  if (colour) root.querySelector(`input[value=${colour}]`).checked = true;
  root.querySelector("form").dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
  await null;
}

beforeEach(() => localStorage.clear());

test("the offer is one's usual colour unless a person has it, and else the first that is free", () => {
  const offer = (...seats) => offeredIdentity(seats).colour;
  assert.deepEqual([offer(), offer(bot("red"), seat("blue"))], ["red", "yellow"]);
  chooseColour(CAT, "green");
  assert.deepEqual([offer(bot("green")), offer(seat("green")), offer(cat("red"))], ["green", "red", "blue"]);
  assert.equal(offer(seat("green", { bot: "easy", stand_in: true })), "red");
  assert.equal(
    colourFor(
      null,
      COLOURS.map((each, id) => (id ? bot(each) : seat(each))),
    ),
    "blue",
  );
});

test("making do with another colour leaves the usual one, and choosing another changes it", async () => {
  chooseColour(CAT, "green");
  const [table, root] = [tableOf([seat("green"), bot("pink", 1)]), newRoot()];
  render(root, sitForm(table));
  const disabled = [...root.querySelectorAll(".swatches :disabled + *")];
  assert.deepEqual(
    disabled.map((each) => each.getAttribute("aria-label")),
    ["Green"],
  );
  await submit(root);
  play(cat("red"));
  assert.equal(usualPlayer().colour, "green");
  await submit(root, "pink");
  assert.deepEqual([coloursOf(table.sent), usualPlayer().colour], [["red", "pink"], "pink"]);
});

test("a colour that is taken while the form is open gives way to the offer", async () => {
  const [table, root] = [tableOf([]), newRoot()];
  render(root, sitForm(table));
  root.querySelector("input[value=pink]").checked = true;
  table.lobby.seats = [seat("pink")];
  render(root, sitForm(table));
  await submit(root);
  assert.deepEqual([coloursOf(table.sent), knownPeople()], [["red"], []]);
});

test("someone who plays alone chooses at their seat, and has that colour from Home afterwards", async () => {
  const table = tableOf([cat("red"), bot("blue", 1)]);
  play(...table.lobby.seats);
  openSeat(table, table.lobby.seats[0]);
  await submit(document.querySelector("dialog"), "blue");
  assert.deepEqual(
    [coloursOf(table.sent), usualPlayer().colour, knownPeople().length],
    [["blue"], "blue", 1],
  );
});

test("the first colour that one plays in is kept, in a backup and in the server's copy too", () => {
  play(cat("orange"));
  const items = [...itemsOf(loadHistory())].map(([key, value]) => [key, JSON.stringify(value)]);
  assert.deepEqual(coloursOf(historyFrom(Object.fromEntries(items)).people), ["orange"]);
  const saved = JSON.parse(JSON.stringify(savePreferences()));
  for (const [colour, restored] of [["orange", "orange"], ["beige"], [{}], []]) {
    localStorage.clear();
    restorePreferences({ ...saved, people: [{ ...saved.people[0], colour }] });
    assert.equal(usualPlayer().colour, restored);
  }
  restorePreferences(saved);
  assert.equal(usualPlayer().colour, "orange");
});

test("a replay has the colours that this device saw, and otherwise goes by position", () => {
  play(cat("pink"), bot("red", 1), seat("green", { id: 2 }));
  const replayed = (game) => coloursOf(seatsOfGame(game, ["Cat", "Taro", "Dog"], 0).seats);
  assert.deepEqual([replayed("g"), replayed("file")], [["pink", "red", "green"], COLOURS.slice(0, 3)]);
  setPref(
    "players",
    pref("players").map(({ colours, ...older }) => older),
  );
  assert.deepEqual(replayed("g"), COLOURS.slice(0, 3));
});

test("a step has no colour until it shows who stands on it", () => {
  const entries = ["pink", "green", "blue"].map((colour, n) => ({
    who: seat(colour),
    place: n + 1,
    score: 9 - n,
  }));
  const [count, root] = [beginCount([1, 2, 3], 1000, 0), newRoot()];
  const shownAt = (elapsed) => {
    render(root, podium(entries, { ...count, elapsed }, { unit: "results.points", prize: "crown" }));
    return [...root.querySelectorAll(".podium > li")].map(
      (step) => step.outerHTML.match(/colour-(\w+)/)?.[1] ?? "",
    );
  };
  assert.deepEqual([0, count.ends - 1, count.ends].map(shownAt), [
    ["", "", ""],
    ["", "", "blue"],
    ["pink", "green", "blue"],
  ]);
});

test("on the pad, two turkeys swap colours, are called after them, and keep them for the next game", () => {
  savePad(newGame(withColour(withColour(blank(), 0, "yellow"), 1, "pink")));
  assert.deepEqual(
    [0, 1, 2].map((each) => nameAt(savedPad(), each)),
    ["Yellow", "Pink", "Red"],
  );
});

test("a released pad has the colours that it had, and a damaged one has five that differ", () => {
  Object.assign(localStorage, JSON.parse(readFileSync("tests/releases/0f4a5eb/browser.json", "utf8")));
  assert.deepEqual(coloursOf(savedPad().turkeys), COLOURS.slice(0, 5));
  savePad({ turkeys: [{ colour: "beige" }, { colour: "red" }, { colour: "red" }, null, { colour: "pink" }] });
  assert.deepEqual(coloursOf(savedPad().turkeys), ["blue", "red", "yellow", "purple", "pink"]);
});
