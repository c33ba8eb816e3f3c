// The load on one server: `node players.cjs KIND PORT`, with one of the kinds in tables.cjs.
// It obeys one JSON line at a time, and answers each with one.

const { createInterface } = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const { KINDS } = require("./tables.cjs");

const OPENED_AT_ONCE = 20;
const newTable = KINDS[process.argv[2]];
/** @type {Array<ReturnType<typeof newTable>>} */
const tables = [];

/** Open or close tables to reach a total, and take each new one into mid-game. @param {{ open: number, moves: number }} order */
async function open({ open, moves }) {
  for (const surplus of tables.splice(open)) for (const socket of surplus.sockets) socket.terminate();
  await sleep(1000);
  const opener = async () => {
    while (tables.length < open) {
      const table = newTable();
      await table.open(tables.push(table));
      for (let made = 0; made < moves; made++) await table.move();
    }
  };
  await Promise.all(Array.from({ length: OPENED_AT_ONCE }, opener));
  return {};
}

/** With `every` 0, each table moves as soon as it can. @param {{ ms: number, every: number }} order */
async function run({ ms, every }) {
  const made = () => tables.reduce((sum, table) => sum + table.made, 0);
  const [begun, before, waits] = [performance.now(), made(), []];
  const play = async (table) => {
    for (
      let due = begun + Math.random() * every;
      Math.max(due, performance.now()) < begun + ms;
      due += every
    ) {
      if (every) await sleep(due - performance.now());
      const from = every ? due : performance.now();
      if (await table.move()) waits.push(performance.now() - from);
    }
  };
  await Promise.all(tables.map(play));
  waits.sort((a, b) => a - b);
  return {
    moves: made() - before,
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
