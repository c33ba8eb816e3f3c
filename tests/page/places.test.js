import assert from "node:assert/strict";
import { test } from "node:test";
import { capacityFor, grid, hold, placeOf } from "../../page/games/market/places";

const [A, B, C, D] = [
  ["apple", "fish"],
  ["fish", "milk"],
  ["milk", "flour"],
  ["carrot", "apple"],
];
const PHONE = { width: 356, height: 323 };
const cards = (count) => Array(count).fill(A);

test("a card keeps its place, and a gift fills the first gap or else goes last", () => {
  const played = hold(Object.freeze([A, B, C]), [C]);
  assert.deepEqual(played, [null, null, C]);
  assert.deepEqual(hold(played, [C, D]), [D, null, C]);
  assert.deepEqual(hold([A, B], [B, A, D]), [A, B, D]);
});

test("of two equal cards only one leaves", () => {
  assert.deepEqual(hold([A, B, A], [B, [...A]]), [A, B, null]);
  assert.deepEqual(
    [placeOf([null, A], [...A]), placeOf([null, A], B), placeOf([null], undefined)],
    [1, -1, -1],
  );
});

test("the grid is not laid again in the middle of a search, nor before it is nearly full", () => {
  const capacity = capacityFor(0, cards(12), PHONE, false);
  const { columns, rows } = grid(capacity, PHONE);
  assert.equal(capacity, 15);
  assert.equal(capacityFor(capacity, cards(columns * rows), PHONE, false), capacity);
  assert.equal(capacityFor(capacity, cards(columns * rows - 2), PHONE, true), capacity);
  assert.equal(capacityFor(capacity, cards(columns * rows - 1), PHONE, true), columns * rows + 2);
});

test("a gift that would lie outside the grid has it laid again at once", () => {
  for (const box of [PHONE, { width: 356, height: 150 }]) {
    let capacity = capacityFor(0, cards(12), box, true);
    for (let held = 13; held <= 40; held++) {
      capacity = capacityFor(capacity, cards(held), box, false);
      const { columns, rows } = grid(capacity, box);
      assert.ok(columns * rows >= held);
    }
  }
});

test("every card of any hand is in sight, and smaller than a finger only where there is no room", () => {
  for (const [box, smallest] of [
    [PHONE, 44],
    [{ width: 700, height: 200 }, 44],
    [{ width: 356, height: 100 }, 24],
    [{ width: 176, height: 200 }, 24],
  ]) {
    for (let held = 1; held <= 45; held++) {
      const { columns, rows, gap, width, height } = grid(capacityFor(0, cards(held), box, true), box);
      assert.ok(columns * rows >= held && Math.min(width, height) >= smallest);
      assert.ok(rows * height + (rows - 1) * gap <= box.height + 1);
      assert.ok(columns * width + (columns - 1) * gap <= box.width + 0.01);
    }
  }
});

test("spare places are given up before the goods get too small to read", () => {
  assert.ok(capacityFor(0, cards(39), PHONE, true) < 39 + 3);
});

test("goods keep clear of a card's edges, whichever way it lies", () => {
  for (const lying of [false, true]) {
    for (let count = 1; count <= 40; count++) {
      const { width, height, good } = grid(count, { ...PHONE, lying });
      const [across, down] = lying ? [3, 2] : [2, 3];
      assert.ok(Math.min(width / good - across, height / good - down) > 0.199);
    }
  }
});
