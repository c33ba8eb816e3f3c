import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { Connection } from "../../page/editions/connection";
import { clock } from "./browser.js";

const WELCOME = { type: "welcome", build: "1" };
const open = [];
afterEach(() => open.pop().left.abort());

/** A connection, and the table's end of each line that it has opened. */
function connect() {
  const [lines, told] = [[], []];
  const transport = (events) => {
    const line = { sent: [], closed: false, drop: events.closed, open: events.opened };
    line.say = (...notices) => events.received(JSON.stringify(notices));
    lines.push(line);
    return { send: (text) => line.sent.push(JSON.parse(text)), close: () => (line.closed = true) };
  };
  const [connection, left] = [new Connection(transport, false), new AbortController()];
  const history = { replaceState: (state) => Object.assign(history, { state }) };
  Object.assign(globalThis, { history, location: { reload: () => told.push("reload") } });
  connection.listen(({ type }) => told.push(type), left.signal);
  connection.open(
    {
      connected: (up) => told.push(up ? "up" : "down"),
      refused: ({ code }, final) => told.push(`${code}${final ? "!" : ""}`),
    },
    left.signal,
  );
  open.push({ connection, lines, told, left });
  return open.at(-1);
}

const types = (line) => line.sent.map(({ type }) => type);
const goodbye = (code) => ({ type: "goodbye", reason: { code, params: {} } });

test("it says hello, and holds commands back until it is welcomed", () => {
  const { connection, lines, told } = connect();
  connection.send({ type: "start" });
  lines[0].open();
  assert.deepEqual(types(lines[0]), ["hello"]);
  assert.match(lines[0].sent[0].token, /^[0-9a-f]{32}$/);
  lines[0].say(WELCOME, { type: "lobby" });
  assert.deepEqual(
    [types(lines[0]), told],
    [
      ["hello", "start"],
      ["up", "lobby"],
    ],
  );
});

test("after a drop it sends again only what is unanswered, under the same id", async () => {
  const { connection, lines, told } = connect();
  lines[0].say(WELCOME);
  const answers = [connection.send({ type: "sit" }), connection.send({ type: "start" })];
  const [sit, start] = lines[0].sent;
  lines[0].say({ type: "answer", id: sit.id });
  lines[0].drop();
  clock.tick(300);
  lines[1].say(WELCOME, { type: "answer", id: start.id, refused: { code: "host_only" } });
  assert.deepEqual([lines[1].sent, told], [[start], ["up", "down", "up"]]);
  assert.deepEqual(await Promise.all(answers), [null, { code: "host_only" }]);
});

test("it tries less and less often, but never gives up or waits long", (t) => {
  t.mock.method(Math, "random", () => 0.5);
  const { lines } = connect();
  const waits = [];
  for (let failures = 0; failures < 7; failures++) {
    lines.at(-1).drop();
    const from = clock.now;
    while (lines.length < failures + 2) clock.tick(10);
    waits.push(clock.now - from);
  }
  assert.deepEqual(waits, [200, 400, 800, 1600, 3000, 3000, 3000]);
});

test("a line that goes silent is replaced, and one that pings is not", () => {
  const { lines } = connect();
  for (let n = 1; n < 5; n++) {
    lines[0].say({ type: "ping", n });
    clock.tick(11_000);
  }
  assert.deepEqual([lines.length, lines[0].sent.at(-1)], [1, { type: "pong", n: 4 }]);
  clock.tick(1300);
  assert.deepEqual([lines.length, lines[0].closed], [2, true]);
});

test("coming back online reconnects at once", () => {
  const { lines } = connect();
  lines[0].drop();
  dispatchEvent(new Event("online"));
  assert.equal(lines.length, 2);
});

test("a final goodbye ends it, and nothing after that is heard", () => {
  const { lines, told } = connect();
  lines[0].say(goodbye("removed"), { type: "lobby" });
  clock.tick(60_000);
  dispatchEvent(new Event("online"));
  assert.deepEqual([lines.length, told], [1, ["removed!"]]);
});

test("what was refused as too much is not sent again", async () => {
  const { connection, lines } = connect();
  lines[0].say(WELCOME);
  const answer = connection.send({ type: "sit" });
  lines[0].say(goodbye("too_large"));
  lines[0].drop();
  clock.tick(300);
  lines[1].say(WELCOME);
  assert.deepEqual([(await answer).code, lines[1].sent], ["too_large", []]);
});

test("a page of another build reloads, and sends nothing first", () => {
  const { connection, lines, told } = connect();
  connection.send({ type: "start" });
  lines[0].say({ ...WELCOME, build: "2" });
  assert.deepEqual([told, lines[0].sent], [["reload"], []]);
  // A cache has served the old page again.
  const { state } = history;
  open.pop().left.abort();
  const again = connect();
  history.state = state;
  again.lines[0].say({ ...WELCOME, build: "2" });
  assert.deepEqual(again.told, ["outdated!"]);
});

test("a page that is usually slow to draw answers pings that much later", () => {
  const { connection, lines } = connect();
  const delay = (...drawings) => {
    for (const ms of drawings) connection.noteDrawing(ms);
    const [from, count] = [clock.now, lines[0].sent.length];
    lines[0].say({ type: "ping", n: 1 });
    while (lines[0].sent.length === count) clock.tick(1);
    return clock.now - from;
  };
  assert.deepEqual([delay(300), delay(10, 20), delay(125, 125), delay(9000, 9000, 9000)], [0, 0, 100, 375]);
});
