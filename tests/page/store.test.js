import assert from "node:assert/strict";
import { test } from "node:test";
import { afterPaint } from "../../page/lib/frame";
import { mount, simple } from "../../page/lib/store";
import { limitFrom, nextSecond } from "../../page/table/clocks";
import { clock, newRoot } from "./browser.js";

function counter({ wakeAt = () => Infinity, send, painted } = {}) {
  const [drawn, heard] = [[], []];
  const update = (state, action) => {
    heard.push(action);
    return action.type === "nothing" ? [state] : [state + 1, ...(action.effects ?? [])];
  };
  const view = (state) => void drawn.push(state);
  const store = mount(newRoot(), { start: 0, update, wakeAt, send, painted, view });
  // Another test's store may have asked for a frame.
  clock.runToFrame();
  drawn.length = 1;
  return { store, drawn, heard };
}

test("many actions make one draw, in the next frame, and none makes none", () => {
  const { store, drawn } = counter();
  for (let n = 0; n < 5; n++) store.dispatch({ type: "add" });
  assert.deepEqual(drawn, [0]);
  clock.runToFrame();
  store.dispatch({ type: "nothing" });
  clock.tick(4000);
  assert.deepEqual(drawn, [0, 5]);
});

test("it ticks when the state says so, and not after it is closed", () => {
  const start = clock.performance.now();
  const { store, heard } = counter({ wakeAt: (state) => start + 1000 * (state || Infinity) });
  store.dispatch({ type: "add" });
  clock.tick(2500);
  store.close();
  clock.tick(5000);
  assert.deepEqual(
    heard.map(({ type }) => type),
    ["add", "tick", "tick"],
  );
});

test("a command goes at once, and its answer comes back as an action", async () => {
  const sent = [];
  const send = async (command) => sent.push(command) && { code: "late" };
  const { store, heard } = counter({ send });
  store.dispatch({ type: "add", effects: [{ do: "send", command: "grab", reply: { type: "answered" } }] });
  assert.deepEqual(sent, ["grab"]);
  await null;
  assert.deepEqual(heard.at(-1), { type: "answered", refused: { code: "late" } });
});

test("a paint is reported only after the frame that drew it", async () => {
  let painted;
  const reported = new Promise((done) => (painted = done));
  const { store, drawn, heard } = counter({ painted });
  store.dispatch({ type: "add", effects: [{ do: "await_paint", reply: { type: "painted" } }] });
  const toFrame = -clock.now + clock.runToFrame();
  assert.deepEqual([drawn, heard.length], [[0, 1], 1]);
  clock.tick(100);
  assert.equal(await reported, 100 + toFrame);
  assert.equal(heard.at(-1).type, "painted");
});

test("a hidden page draws at once, and its time away does not count as slow drawing", async (context) => {
  const timings = [];
  const { store, drawn, heard } = counter({ painted: (ms) => timings.push(ms) });
  store.dispatch({ type: "add", effects: [{ do: "await_paint", reply: { type: "painted" } }] });
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  context.after(() => delete document.hidden);
  store.dispatch({ type: "away" });
  await Promise.resolve();
  assert.deepEqual(drawn, [0, 2]);
  while (heard.at(-1).type !== "painted") await new Promise(afterPaint);
  assert.deepEqual(timings, []);
});

test("a limit that is told again stays the same limit, unless it has really changed", () => {
  const limit = limitFrom({ left_ms: 9000, of_ms: 10_000 }, 0);
  assert.equal(limitFrom({ left_ms: 7020, of_ms: 10_000 }, 2000, limit), limit);
  assert.equal(limitFrom({ left_ms: 5000, of_ms: 10_000 }, 8000, limit).ends, 13_000);
});

test("a countdown needs a tick only when its number changes", () => {
  assert.deepEqual(
    [0, 4000, 8000, 8999, 9000].map((now) => nextSecond(9000, now, 5)),
    [4000, 5000, 9000, 9000, Infinity],
  );
});

test("an inner screen starts with the action that calls for it, and ends when its key changes", () => {
  const [root, log] = [newRoot(), []];
  const inner = (name) =>
    simple({
      start: { name },
      view: (state) => state.name,
      open(_, closed) {
        log.push(`open ${name}`);
        closed.addEventListener("abort", () => log.push(`close ${name}`));
      },
    });
  const store = mount(
    root,
    simple({
      start: { name: null },
      inner: ({ name }) => name && [name, () => inner(name)],
      view: (_, __, shown) => shown || "nothing",
    }),
  );
  assert.equal(root.textContent, "nothing");
  for (const name of ["a", "a", "b"]) store.dispatch({ name });
  assert.deepEqual(log, ["open a", "close a", "open b"]);
  clock.runToFrame();
  assert.equal(root.textContent, "b");
  const { state } = store;
  store.dispatch({ name: "b" });
  assert.equal(store.state, state);
  store.close();
  assert.equal(log.at(-1), "close b");
});
