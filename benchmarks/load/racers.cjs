// Market races that measure how long the server keeps them waiting: `node racers.cjs market PORT`.
// It obeys "open", "begin" and "end MS", and answers each with one JSON line.

const { createInterface } = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const { KINDS } = require("./tables.cjs");

const TABLES = 5;
const EVERY_MS = 50;
const tables = Array.from({ length: TABLES }, KINDS.market_of_passes);

/** The tables take turns, so a move is due at one of them every 10 ms. Returns how to stop. */
function race() {
  const [begun, waits] = [performance.now(), []];
  let until = Infinity;
  const playing = tables.map(async (table, index) => {
    for (let due = begun + (index * EVERY_MS) / TABLES; due < until; due += EVERY_MS) {
      if (due > performance.now()) await sleep(due - performance.now());
      if (await table.move()) waits.push(performance.now() - due);
    }
  });
  /** @param {number} leastMs */
  return async (leastMs) => {
    until = Math.max(performance.now(), begun + leastMs);
    await Promise.all(playing);
    waits.sort((a, b) => a - b);
    return { moves: waits.length, p50_ms: waits[waits.length >> 1], worst_ms: waits.at(-1) };
  };
}

(async () => {
  let stop = race;
  for await (const line of createInterface({ input: process.stdin })) {
    const [order, ms] = line.split(" ");
    if (order === "open") {
      for (const [number, table] of tables.entries()) await table.open(number + 1);
      // Node's own first moves are slow.
      await race()(1000);
    }
    if (order === "begin") stop = race();
    console.log(JSON.stringify(order === "end" ? await stop(Number(ms)) : {}));
  }
  process.exit();
})();
