import assert from "node:assert/strict";
import { test } from "node:test";
import { advanced, hasExpired } from "../../page/editions/offline/days";

const daily = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Whether a table that was used at the first visit is deleted at any. Each is the clock's reading in days. */
function expires(visits, playing = false) {
  let count;
  return visits.some((day) => {
    count = advanced(count, (20_000 + day) * 86400);
    return hasExpired({ playing, used: 0 }, count.days);
  });
}

test("an idle table expires after 37 days, and a game in progress never does", () => {
  assert.deepEqual([expires(daily(0, 37)), expires(daily(0, 38))], [false, true]);
  assert.equal(expires([0, 60, 120, 180, 240, 300, 360]), true);
  assert.equal(expires(daily(0, 400), true), false);
});

test("a start a year ahead, or a spell a year behind, deletes nothing within the 30 days", () => {
  for (const day of daily(0, 29)) {
    const [before, after] = [daily(0, day), daily(day + 1, 30)];
    assert.equal(expires([...before, day + 365, ...after]), false);
    assert.equal(expires([...before.map((each) => each - 365), ...after]), false);
    assert.equal(expires([...before, day - 365, ...after]), false);
  }
});

test("a table still expires after the clock has been a year ahead", () => {
  assert.equal(expires([365, ...daily(0, 45)]), true);
});

test("a clock that is wrong at every other visit deletes nothing either", () => {
  for (const wrong of [-9000, 365])
    assert.equal(expires(daily(0, 30).flatMap((day) => [day, day + wrong])), false);
});
