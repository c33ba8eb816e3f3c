// The page's side of keeping a history on the server. tests/server/test_histories.py has the server's.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { leaveEarlierPast } from "../../page/editions/server/own-people";
import { historyChanged, sync } from "../../page/editions/server/sync";
import { adoptToken, recoverToken } from "../../page/editions/server/token";
import { labelOf } from "../../page/lib/history";
import { onHistoryChange, progressOf } from "../../page/lib/history-storage";
import { setPref, token } from "../../page/lib/prefs";
import { eraseProgress, keepRun, practiceOf } from "../../page/lib/progress";
import { restoreHistory } from "../../page/lib/progress-file";
import { MAX_CHANGES, MAX_SYNC_BYTES } from "../../page/lib/protocol";
import {
  chooseLearner,
  forgetPerson,
  knownPeople,
  knownPerson,
  renamePerson,
} from "../../page/lib/remembered";
import { clock } from "./browser.js";
import { CAT, MEI, RUN, stamped } from "./history.js";

const [TOKEN, OTHER] = ["a", "b"].map((digit) => digit.repeat(32));
let server;

const copyFor = (device) => (server.copies[device] ??= { revision: "", items: {} });
const stored = (device = TOKEN) => Object.values(copyFor(device).items).filter(Boolean).join();

const answers = {
  token({ token, replaces }) {
    delete server.copies[replaces];
    return token ? { token, revision: copyFor(token).revision } : { token: TOKEN };
  },

  history({ token, revision, changes }) {
    const copy = copyFor(token);
    assert.ok(Object.keys(changes).length <= MAX_CHANGES);
    if (revision !== copy.revision) return copy;
    if (server.full && Object.values(changes).some(Boolean)) return { code: "too_large", params: {} };
    Object.assign(copy.items, changes);
    if (Object.keys(changes).length) copy.revision = `r${++server.revisions}`;
    return { revision: copy.revision, items: null };
  },
};

globalThis.window = globalThis;
globalThis.fetch = async (path, { body }) => {
  server.requests.push(path);
  assert.ok(Buffer.byteLength(body) <= MAX_SYNC_BYTES);
  if (server.link === "down") throw new TypeError("Failed to fetch");
  const answer = structuredClone(answers[path.slice(4)](JSON.parse(body)));
  if (server.link === "loses answers") throw new TypeError("Failed to fetch");
  return { ok: !answer.code, json: async () => answer };
};
onHistoryChange(historyChanged);

const settled = () => clock.tickAsync(0);

/** Loads the page in the browser of this name, does something there, and closes it. They all have one cookie. */
async function visit(browser, act = () => {}) {
  localStorage.clear();
  Object.assign(localStorage, server.browsers[browser]);
  server.requests = [];
  await recoverToken();
  await settled();
  await act();
  await settled();
  server.browsers[browser] = { ...localStorage };
  return knownPeople()
    .map((person) => `${labelOf(person)}: ${person.runs.length}`)
    .sort();
}

const offline = (browser, act, link = "down") =>
  visit(browser, async () => {
    server.link = link;
    act();
    await settled();
    server.link = "up";
  });

beforeEach(() => {
  server = { copies: {}, browsers: {}, revisions: 0, link: "up", full: false };
});

test("a wiped browser has its people and stars before the first screen, and a return visit asks nothing", async () => {
  await visit("tablet", () => [keepRun(CAT, RUN), chooseLearner(MEI)]);
  assert.deepEqual(server.requests, ["api/token", "api/token", "api/history"]);
  const before = knownPeople();
  await visit("tablet");
  assert.deepEqual(server.requests, ["api/token"]);
  localStorage.clear();
  await recoverToken();
  assert.deepEqual(knownPeople(), before);
});

test("what a release stored is sent at the first visit, however much it is", async () => {
  const items = Array(10).fill(["buy", 1500, 0, 0]);
  const runs = Array.from({ length: 2000 }, (_, at) => stamped(at, { items }));
  server.browsers.old = { "happytable.progress": JSON.stringify([{ ...MEI, runs }]) };
  await visit("old");
  await visit("wiped");
  assert.deepEqual(practiceOf(MEI, "market"), runs);
  await visit("wiped", () => forgetPerson(knownPerson(MEI)));
  assert.equal(stored(), "");
});

test("a deletion does not come back from another browser, but a backup can undo it", async () => {
  await visit("tablet", () => [keepRun(CAT, RUN), keepRun(MEI, RUN)]);
  const file = { progress: knownPeople().map(progressOf) };
  await visit("phone");
  await visit("tablet", () => [eraseProgress(CAT), forgetPerson(knownPerson(MEI))]);
  for (const browser of ["phone", "tablet", "wiped"]) assert.deepEqual(await visit(browser), ["Cat: 0"]);
  assert.doesNotMatch(stored(), /小美|buy/);
  await offline("phone", () => restoreHistory(file));
  await visit("tablet", () => keepRun(CAT, RUN));
  for (const browser of ["phone", "tablet"]) assert.deepEqual(await visit(browser), ["Cat: 2", "小美: 1"]);
});

test("someone who is forgotten offline goes with the runs that this browser had not seen", async () => {
  await visit("tablet", () => keepRun(MEI, RUN));
  await offline("phone", () => forgetPerson(knownPerson(MEI)));
  await visit("tablet", () => keepRun(MEI, RUN));
  for (const browser of ["phone", "tablet"]) assert.deepEqual(await visit(browser), []);
  assert.equal(stored(), "");
});

test("a run is sent when the server is back, with no visit", async () => {
  await offline("tablet", () => keepRun(MEI, RUN));
  await clock.tickAsync(5 * 60_000);
  assert.match(stored(), /小美.*buy/);
});

test("a server that has lost a history, or has an older one, is given it again", async () => {
  await visit("tablet", () => keepRun(MEI, RUN));
  const older = structuredClone(server.copies);
  await visit("tablet", () => keepRun(MEI, RUN));
  for (const [name, copies] of Object.entries({ older, lost: {} })) {
    server.copies = copies;
    await visit("tablet");
    assert.deepEqual(await visit(name), ["小美: 2"]);
  }
});

test("a browser that is given another device's past keeps its own people too", async () => {
  await visit("old address", () => keepRun(MEI, RUN));
  await visit("new address", async () => {
    localStorage.clear();
    setPref("token", OTHER);
    keepRun(CAT, RUN);
  });
  server.copies[OTHER] = server.copies[TOKEN];
  for (const browser of ["new address", "old address"])
    assert.deepEqual(await visit(browser), ["Cat: 1", "小美: 1"]);
});

test("a private link joins the two histories, even on a full server, but not while it is out of reach", async () => {
  await visit("tablet", () => keepRun(MEI, RUN));
  server.browsers.phone = { "happytable.token": JSON.stringify(OTHER) };
  await visit("phone", () => keepRun(CAT, RUN));
  server.link = "down";
  await assert.rejects(adoptToken(TOKEN));
  [server.link, server.full] = ["up", true];
  await visit("phone", () => [keepRun(CAT, RUN), sync().then(() => adoptToken(TOKEN))]);
  assert.deepEqual([token(), stored(OTHER)], [TOKEN, ""]);
  server.full = false;
  for (const browser of ["phone", "tablet"]) assert.deepEqual(await visit(browser), ["Cat: 2", "小美: 1"]);
});

test("whatever three browsers do over a bad link, they come to agree on every run that nobody deleted", async () => {
  for (let seed = 1; seed <= 40; seed++) {
    let state = seed;
    const pick = (choices) => {
      state = (state * 48271) % 2147483647;
      return choices[(state >> 4) % choices.length];
    };
    const runIds = () => knownPeople().flatMap(({ runs }) => runs.map(({ id }) => id));
    const [browsers, kept, deleted, erased] = [["a", "b", "c"], new Map(), new Set(), new Set()];
    server = { ...server, copies: {}, browsers: {} };
    function act() {
      const someone = { id: pick(["1", "2", "3"]), ...pick([CAT, MEI]) };
      const before = practiceOf(someone, "market");
      const remove = (how) => () => {
        for (const { id } of before) deleted.add(id);
        erased.add(someone.id);
        how(someone);
      };
      const practise = () => {
        keepRun(someone, RUN);
        kept.set(
          practiceOf(someone, "market").find((run) => !before.some(({ id }) => id === run.id)).id,
          someone.id,
        );
      };
      const rename = () => knownPerson(someone) && renamePerson(someone, pick([CAT, MEI]));
      pick([...Array(8).fill(practise), rename, rename, remove(eraseProgress), remove(forgetPerson)])();
    }
    for (let step = 0; step < 15; step++)
      await offline(pick(browsers), act, pick(["up", "down", "loses answers"]));
    for (const browser of [...browsers, ...browsers]) await visit(browser);
    const [agreed, ids] = [await visit("wiped"), runIds()];
    for (const browser of browsers) {
      assert.deepEqual([await visit(browser), server.requests], [agreed, ["api/token"]], `seed ${seed}`);
    }
    for (const [id, owner] of kept)
      if (deleted.has(id) || !erased.has(owner))
        assert.equal(ids.includes(id), !deleted.has(id), `seed ${seed}`);
  }
});

test("one child from a release stays one when two browsers have given them different ids", async () => {
  const released = () => ({ "happytable.progress": JSON.stringify([{ ...MEI, runs: [stamped(1)] }]) });
  server.browsers = { first: released(), second: released() };
  await offline("first", () => keepRun(MEI, RUN));
  await visit("first");
  await offline("first", () => keepRun(MEI, RUN));
  await visit("second");
  for (const browser of ["first", "second"]) assert.deepEqual(await visit(browser), ["小美: 3"]);
});

test("a second past takes away those who came with the first, and nobody who was added here", async () => {
  await visit("sibling's", () => keepRun(MEI, RUN));
  server.browsers.tablet = { "happytable.token": JSON.stringify(OTHER) };
  await visit("tablet", () => keepRun(CAT, RUN));
  await visit("tablet", () => [leaveEarlierPast(), setPref("token", TOKEN)]);
  const shared = await visit("tablet", () => keepRun({ name: "Dee", face: "dog" }, RUN));
  assert.deepEqual(shared, ["Cat: 1", "Dee: 1", "小美: 1"]);
  assert.deepEqual(await visit("tablet", leaveEarlierPast), ["Cat: 1", "Dee: 1"]);
  assert.match(stored(), /小美/);
});
