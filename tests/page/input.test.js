import assert from "node:assert/strict";
import { test } from "node:test";
import { h, render } from "../../page/lib/dom";
import { afterPaint, drawSoon } from "../../page/lib/frame";
import { onPress, onTap } from "../../page/lib/input";
import { clock, newRoot } from "./browser.js";

function button(on, props = {}) {
  const [root, acts] = [newRoot(), []];
  render(root, h("button", { ...props, ...on(() => acts.push("act")) }));
  const element = root.firstChild;
  const fire = (type, fields) => {
    const usual = { button: 0, pointerType: "touch", isPrimary: true, clientX: 25, clientY: 25 };
    element.dispatchEvent(Object.assign(new Event(type, { bubbles: true }), usual, fields));
  };
  return { element, acts, fire };
}

async function frame() {
  clock.runToFrame();
  await new Promise(afterPaint);
}

test("a press acts as the finger lands, and not again when it clicks", () => {
  const { acts, fire } = button(onPress);
  fire("pointerdown");
  assert.equal(acts.length, 1);
  fire("pointerup");
  fire("click");
  assert.equal(acts.length, 1);
});

test("a tap acts as the finger lifts, and not again when it clicks", () => {
  const { acts, fire } = button(onTap);
  fire("pointerdown");
  assert.equal(acts.length, 0);
  fire("pointerup", { clientX: 35 });
  fire("click");
  assert.equal(acts.length, 1);
});

test("a swipe, two fingers, or a finger that rested there from before its turn is no tap", () => {
  const { element, acts, fire } = button(onTap);
  fire("pointerdown");
  fire("pointerup", { clientY: 50 });
  fire("pointerdown");
  fire("pointermove", { clientY: 65 });
  fire("pointerup");
  fire("pointerdown");
  fire("pointerdown", { isPrimary: false });
  fire("pointerup");
  fire("pointerup", { isPrimary: false });
  element.setAttribute("aria-disabled", "true");
  fire("pointerdown");
  element.setAttribute("aria-disabled", "false");
  fire("pointerup");
  assert.deepEqual(acts, []);
});

test("a mouse or a screen reader taps by clicking", () => {
  const { acts, fire } = button(onTap);
  fire("pointerup", { pointerType: "mouse" });
  assert.equal(acts.length, 0);
  fire("click");
  assert.equal(acts.length, 1);
});

test("a touch has one frame to itself, and drumming fingers cannot hold the drawing up for longer", async () => {
  await frame().then(frame);
  const [{ element, fire }, draws] = [button(onPress), []];
  fire("pointerdown");
  drawSoon(() => draws.push("draw"));
  await frame();
  assert.deepEqual([element.hasAttribute("data-pressed"), draws], [true, []]);
  fire("pointerdown");
  await frame();
  assert.deepEqual([element.hasAttribute("data-pressed"), draws], [false, ["draw"]]);
});

test("a touch that is stamped by another clock is timed by ours", () => {
  clock.tick(5000);
  const [root, times, now] = [newRoot(), [], performance.now()];
  render(
    root,
    h(
      "button",
      onPress((time) => times.push(time)),
    ),
  );
  for (const value of [now - 30, now - 4000, now + 60_000, 1.7e12]) {
    const event = Object.assign(new Event("pointerdown", { bubbles: true }), { button: 0 });
    root.firstChild.dispatchEvent(Object.defineProperty(event, "timeStamp", { value }));
  }
  assert.deepEqual(times, [now - 30, now, now, now]);
});

test("a button that can do nothing does not look pressed", () => {
  const { element, fire } = button(onPress, { "aria-disabled": true });
  fire("pointerdown");
  assert.equal(element.hasAttribute("data-pressed"), false);
});
