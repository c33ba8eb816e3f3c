// The players at one table, of each kind. `move` resolves when all of them have heard of the move.

const { randomUUID } = require("node:crypto");
const WebSocket = require("ws");

const port = process.argv[3];
const SEATS = [0, 1, 2, 3];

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
  /** Every move that has been made here, by people or by bots. */
  made = 0;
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

  /** @param {string} game @param {number} people The other seats are bots'. */
  constructor(game, people) {
    super();
    this.game = game;
    this.people = SEATS.slice(0, people);
  }

  /** @param {number} number */
  async open(number) {
    // Each table is a household of its own, as it would be behind a proxy.
    const headers = { "x-forwarded-for": `10.0.${number >> 8}.${number & 255}` };
    const tokens = this.people.map(() => randomUUID());
    const { code } = await post("api/new_table", { token: tokens[0], game: this.game }, headers);
    for (const seat of this.people) {
      const socket = this.connect(`ws?t=${code}`, headers, (text) => this.hear(seat, text));
      await this.expect(1, () =>
        socket.on("open", () => {
          socket.send(JSON.stringify({ type: "hello", version: 3, token: tokens[seat] }));
          this.send(seat, { type: "sit", name: "x", face: "cat" });
        }),
      );
    }
    for (const _ of SEATS.slice(this.people.length))
      await this.expect(1, () => this.send(0, { type: "add_bot" }));
    await this.ask(0, { type: "start" });
  }

  /** @param {number} seat @param {string} text */
  hear(seat, text) {
    // Only a bot can get in ahead of a person here.
    if (text.includes('"goodbye"') || (text.includes('"refused"') && this.people.length > 1))
      throw new Error(text);
    const ping = /"ping","n":(\d+)/.exec(text);
    if (ping) this.sockets[seat].send(`{"type":"pong","n":${ping[1]}}`);
    const play = text.includes('"type":"play"');
    if (play) this.plays[seat] = text;
    if (play && seat === 0) this.count(text);
    if (text.includes('"type":"answer"') || (play && this.people.length > 1)) this.heard();
  }

  /** @param {number} seat @param {object} command */
  send(seat, command) {
    this.sockets[seat].send(JSON.stringify({ ...command, id: `m${++this.sent}` }));
  }

  /** @param {number} seat @param {object} command */
  ask(seat, command) {
    return this.expect(this.people.length, () => this.send(seat, command));
  }

  /** @param {number} seat */
  playOf(seat) {
    return JSON.parse(this.plays[seat]).findLast(({ type }) => type === "play");
  }

  /** It resolves to false if no person had anything to do. */
  async move() {
    if (this.plays[0].includes('"winners"')) await this.ask(0, { type: "start" });
    const command = this.choose();
    if (command) await this.ask(command.seat, command);
    return Boolean(command);
  }
}

class TurkeyTable extends HappyTable {
  /** Each play but a deal's follows one move. @param {string} text */
  count(text) {
    if (!text.includes('"type":"lobby"') || text.includes('"winners"')) this.made++;
  }

  choose() {
    const seat = this.plays.findIndex((text) => text.includes('"choices"'));
    if (seat < 0) return null;
    const [{ turn, choices }] = this.playOf(seat).own;
    return { type: "move", seat, turn, move: choices[Math.floor(Math.random() * choices.length)] };
  }
}

class MarketTable extends HappyTable {
  /** @param {string} text */
  count(text) {
    this.made += text.match(/"type":"(purchased|gave|cleared|passed|offered)"/g)?.length ?? 0;
  }

  /** Checkouts first, then the first player who is in the race. */
  choose() {
    const paying = this.plays.findIndex((text) => /"task":"(open|give|clear|offer)"/.test(text));
    const seat = paying < 0 ? this.plays.findIndex((text) => text.includes('"task":"race"')) : paying;
    if (seat < 0) return null;
    const { view, own } = this.playOf(seat);
    const [{ turn, task, hand, suggestion }] = own;
    if (task !== "race") return { type: "move", seat, turn, move: suggestion };
    const card = hand.find((each) => oneStep(each, view.stall.basket));
    return { type: card ? "grab" : "pass", seat, race: view.race, card, ms: 2000 };
  }
}

/** The referee holds a grab back on purpose, in case a quicker one is on its way. It never holds a pass. */
class PassingTable extends MarketTable {
  choose() {
    const command = super.choose();
    return command?.type === "grab" ? { type: "pass", seat: command.seat, race: command.race } : command;
  }
}

/** @param {string[]} card @param {string[]} basket */
function oneStep(card, basket) {
  const shared = card.filter((each) => basket.includes(each)).length;
  return Math.max(card.length, basket.length) - shared === 1;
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
    await this.expect(4, () => this.emit(seat, "update", action, this.moves++, this.match, String(seat)));
    this.made++;
    return true;
  }
}

/** @type {Record<string, () => HappyTable | PeerTable>} */
exports.KINDS = {
  turkey: () => new TurkeyTable("turkey", 4),
  market: () => new MarketTable("market", 4),
  market_of_passes: () => new PassingTable("market", 4),
  turkey_with_bots: () => new TurkeyTable("turkey", 1),
  market_with_bots: () => new MarketTable("market", 1),
  "boardgame.io": () => new PeerTable(),
};
