// Four-player tables on either server: `node players.cjs happytable|boardgame.io PORT`.
// It obeys one JSON line at a time, and answers each with one. A move is done when all four have heard of it.

const { randomUUID } = require("node:crypto");
const { createInterface } = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const WebSocket = require("ws");

const [server, port] = process.argv.slice(2);
const SEATS = [0, 1, 2, 3];
const OPENED_AT_ONCE = 20;

/** @param {string} path @param {object} body @param {Record<string, string>} headers */
async function post(path, body, headers = {}) {
  const how = {
    method: "POST",
    body: JSON.stringify(body),
    headers: { "content-type": "application/json", ...headers },
  };
  return (await fetch(`http://127.0.0.1:${port}/${path}`, how)).json();
}

class Table {
  /** @type {WebSocket[]} */
  sockets = [];
  #unheard = 0;
  #done = () => {};

  /** Resolves after so many calls of `heard`. @param {number} count @param {() => void} send */
  expect(count, send) {
    return new Promise((done) => {
      [this.#unheard, this.#done] = [count, done];
      send();
    });
  }

  heard() {
    if (--this.#unheard === 0) this.#done();
  }

  /** @param {string} path @param {Record<string, string>} headers @param {(text: string, socket: WebSocket) => void} hear */
  connect(path, headers, hear) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/${path}`, { headers });
    socket.on("message", (data) => hear(String(data), socket));
    this.sockets.push(socket);
    return socket;
  }
}

class HappyTable extends Table {
  /** Unparsed, to keep the load cheap. @type {string[]} */
  plays = [];
  sent = 0;

  /** @param {number} number */
  async open(number) {
    // Each table is a household of its own, as it would be behind a proxy.
    const headers = { "x-forwarded-for": `10.0.${number >> 8}.${number & 255}` };
    const tokens = SEATS.map(() => randomUUID());
    const { code } = await post("api/tables", { token: tokens[0], game: "turkey" }, headers);
    for (const seat of SEATS) {
      const socket = this.connect("ws", headers, (text) => this.hear(seat, text));
      await this.expect(1, () =>
        socket.on("open", () => {
          socket.send(JSON.stringify({ type: "hello", version: 1, token: tokens[seat], code }));
          this.send(seat, { type: "sit", name: "x", face: "cat" });
        }),
      );
    }
    await this.start();
  }

  /** @param {number} seat @param {string} text */
  hear(seat, text) {
    if (/"refused"|"goodbye"/.test(text)) throw new Error(text);
    const ping = /"ping","n":(\d+)/.exec(text);
    if (ping) this.sockets[seat].send(`{"type":"pong","n":${ping[1]}}`);
    if (text.includes('"type":"play"')) this.plays[seat] = text;
    if (text.includes('"type":"play"') || text.includes('"type":"answer"')) this.heard();
  }

  /** @param {number} seat @param {object} command */
  send(seat, command) {
    this.sockets[seat].send(JSON.stringify({ ...command, id: `m${++this.sent}` }));
  }

  start() {
    return this.expect(4, () => this.send(0, { type: "start" }));
  }

  async move() {
    const seat = this.plays.findIndex((text) => text.includes('"choices"'));
    if (seat < 0) return this.start().then(() => this.move());
    const [{ turn, choices }] = JSON.parse(this.plays[seat]).find(({ type }) => type === "play").own;
    const move = choices[Math.floor(Math.random() * choices.length)];
    return this.expect(4, () => this.send(seat, { type: "move", seat, turn, move }));
  }
}

/** It speaks socket.io's framing directly, as the library's own client would be the bottleneck. */
class PeerTable extends Table {
  async open() {
    for (const _ of SEATS) {
      await this.expect(1, () =>
        this.connect("socket.io/?EIO=4&transport=websocket", {}, (text, socket) => this.hear(text, socket)),
      );
    }
    await this.start();
  }

  /** @param {string} text @param {WebSocket} socket */
  hear(text, socket) {
    if (text === "2") socket.send("3");
    else if (text.startsWith("0")) socket.send("40/secret,");
    else if (/^40\/secret|^42\/secret,\["(update|sync)"/.test(text)) this.heard();
  }

  /** @param {number} seat @param {...unknown} event */
  emit(seat, ...event) {
    this.sockets[seat].send(`42/secret,${JSON.stringify(event)}`);
  }

  async start() {
    this.match = randomUUID();
    this.moves = 0;
    for (const seat of SEATS)
      await this.expect(1, () => this.emit(seat, "sync", this.match, String(seat), undefined, 4));
  }

  async move() {
    if (this.moves === 71) await this.start();
    const seat = this.moves % 4;
    const action = {
      type: "MAKE_MOVE",
      payload: { type: "pick", args: [this.moves % 5], playerID: String(seat) },
    };
    return this.expect(4, () => this.emit(seat, "update", action, this.moves++, this.match, String(seat)));
  }
}

/** @type {Array<HappyTable | PeerTable>} */
const tables = [];

/** Open or close tables to reach a total, and take each new one into mid-game. @param {{ open: number, moves: number }} order */
async function open({ open, moves }) {
  for (const surplus of tables.splice(open)) for (const socket of surplus.sockets) socket.terminate();
  await sleep(1000);
  const opener = async () => {
    while (tables.length < open) {
      const table = server === "happytable" ? new HappyTable() : new PeerTable();
      await table.open(tables.push(table));
      for (let made = 0; made < moves; made++) await table.move();
    }
  };
  await Promise.all(Array.from({ length: OPENED_AT_ONCE }, opener));
  return {};
}

/** With `every` 0, each table moves as soon as it can. @param {{ ms: number, every: number }} order */
async function run({ ms, every }) {
  const [begun, waits] = [performance.now(), []];
  const play = async (table) => {
    for (
      let due = begun + Math.random() * every;
      Math.max(due, performance.now()) < begun + ms;
      due += every
    ) {
      if (every) await sleep(due - performance.now());
      const sent = performance.now();
      await table.move();
      waits.push(performance.now() - sent);
    }
  };
  await Promise.all(tables.map(play));
  waits.sort((a, b) => a - b);
  return {
    moves: waits.length,
    p50_ms: waits[waits.length >> 1],
    p99_ms: waits[Math.floor(waits.length * 0.99)],
  };
}

(async () => {
  for await (const line of createInterface({ input: process.stdin })) {
    const order = JSON.parse(line);
    console.log(JSON.stringify(await (order.open ? open(order) : run(order))));
  }
  process.exit();
})();
