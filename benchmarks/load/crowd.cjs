// A class that arrives all at once, from one address: `node crowd.cjs market PORT`.
// Its first line of input says what to load, and its second sets it off. Any refusal ends it with an error.

const { randomUUID } = require("node:crypto");
const { Agent, request } = require("node:http");
const { createInterface } = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const { gunzipSync } = require("node:zlib");
const WebSocket = require("ws");

const port = process.argv[3];
const AT_A_TABLE = 5;
const POLL_MS = 300;

/** A browser keeps six connections to a server. */
function newBrowser() {
  const agent = new Agent({ keepAlive: true, maxSockets: 6 });
  /** @param {string} path @param {object} [body] @returns {Promise<Buffer>} */
  return (path, body) =>
    new Promise((done, failed) => {
      const how = { agent, method: body ? "POST" : "GET", headers: { "accept-encoding": "gzip" } };
      request(`http://127.0.0.1:${port}/${path}`, how, async (response) => {
        const answer = Buffer.concat(await response.toArray());
        if (response.statusCode !== 200) failed(new Error(`${path}: ${response.statusCode} ${answer}`));
        else done(response.headers["content-encoding"] && body ? gunzipSync(answer) : answer);
      })
        .on("error", failed)
        .end(body && JSON.stringify(body));
    });
}

/** @param {string} code */
function sitAt(code) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws?t=${code}`);
  socket.on("open", () => {
    socket.send(JSON.stringify({ type: "hello", version: 3, token: randomUUID() }));
    socket.send(JSON.stringify({ type: "sit", id: "sit", name: "x", face: "cat" }));
  });
  return new Promise((seated) =>
    socket.on("message", (data) => {
      for (const notice of JSON.parse(String(data))) {
        if (notice.type === "goodbye" || notice.refused) throw new Error(String(data));
        if (notice.type === "ping") socket.send(JSON.stringify({ type: "pong", n: notice.n }));
        if (notice.type === "answer") seated(null);
      }
    }),
  );
}

/** @param {string} code @param {string[]} files */
async function join(code, files) {
  const load = newBrowser();
  await load("");
  await Promise.all(files.map((file) => load(file)));
  await Promise.all([sitAt(code), load("api/invitations", { code, page: `http://127.0.0.1:${port}/` })]);
}

/** It goes on asking for the coach's review after it has resolved. @param {object} record */
async function openReplay(record) {
  const load = newBrowser();
  const { review } = JSON.parse(String(await load("api/replay", record)));
  if (!review) throw new Error("the coach refused a review");
  (async () => {
    do await sleep(POLL_MS);
    while (String(await load("api/review", { game: record.game, key: review })).endsWith('"review":null}'));
  })();
}

(async () => {
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const { pages, files, records } = JSON.parse((await lines.next()).value);
  const [load, codes] = [newBrowser(), []];
  while (codes.length * AT_A_TABLE < pages)
    codes.push(JSON.parse(String(await load("api/new_table", { token: randomUUID(), game: "market" }))).code);
  console.log("{}");

  await lines.next();
  const begun = performance.now();
  const timed = (/** @type {Promise<void>[]} */ all) =>
    Promise.all(all).then(() => performance.now() - begun);
  const [joined_ms, replayed_ms] = await Promise.all([
    timed(Array.from({ length: pages }, (_, page) => join(codes[page % codes.length], files))),
    timed(records.map(openReplay)),
  ]);
  console.log(JSON.stringify({ joined_ms, replayed_ms }));
  await lines.next();
  process.exit();
})();
