import assert from "node:assert/strict";
import { test } from "node:test";
import { annotateWith, h, outdateParts, part, render } from "../../page/lib/dom";
import { equal } from "../../page/lib/values";
import { annotate } from "../../page/lib/zhuyin/annotate";
import { changes, newRoot } from "./browser.js";

test("drawing the same again touches nothing, even with new handlers", () => {
  const root = newRoot();
  const view = () => h("p", { class: "a", style: { "--n": 1 }, onclick() {} }, "one", h("b", {}, 2));
  render(root, view());
  assert.deepEqual(
    changes(root, () => render(root, view())),
    [],
  );
  assert.equal(root.innerHTML, '<p class="a" style="--n: 1;">one<b>2</b></p>');
});

test("only what differs is touched, and what is gone is removed", () => {
  const root = newRoot();
  render(root, h("p", { class: "a", title: "t", style: { "--n": 1 } }, "one", h("b"), h("i")));
  const draw = () => render(root, h("p", { class: "a", "aria-hidden": false }, "two", h("b")));
  assert.deepEqual(changes(root, draw).sort(), [
    "aria-hidden",
    "characterData",
    "childList",
    "style",
    "title",
  ]);
  assert.equal(root.innerHTML, '<p class="a" style="" aria-hidden="false">two<b></b></p>');
});

test("an absent child keeps its siblings' elements, and a new key makes a new one", () => {
  const [root, made] = [newRoot(), []];
  const draw = (first, key) =>
    render(root, first && h("p"), h("button", { key, created: (element) => made.push(element) }));
  draw(true, 1);
  draw(false, 1);
  assert.deepEqual(made, [root.lastChild]);
  draw(false, 2);
  assert.deepEqual([made.length, made[0].isConnected], [2, false]);
});

test("a part is skipped while its inputs are equal, until parts are outdated", () => {
  const root = newRoot();
  let calls = 0;
  const view = ({ cards }) => h("p", { title: ++calls }, cards);
  const draw = (...cards) => render(root, h("div", {}, part(view, { cards })));
  draw("a");
  draw("a");
  assert.equal(calls, 1);
  draw("a", "b");
  assert.deepEqual([calls, root.textContent], [2, "ab"]);
  outdateParts();
  draw("a", "b");
  assert.equal(calls, 3);
});

test("another view with the same inputs is not skipped", () => {
  const root = newRoot();
  for (const words of ["one", "two"])
    render(
      root,
      part(() => h("p", {}, words)),
    );
  assert.equal(root.textContent, "two");
});

test("an event reaches the latest handlers, from the target outwards, with their elements", () => {
  const [root, heard] = [newRoot(), []];
  const note = (name) => (_, element) => heard.push(`${name} ${element.localName}`);
  for (const name of ["old", "new"])
    render(root, h("p", { onclick: note("outer") }, h("button", { onclick: note(name) }, h("i"))));
  root.querySelector("i").click();
  render(root, h("p", {}, h("button", {}, h("i"))));
  root.querySelector("i").click();
  assert.deepEqual(heard, ["new button", "outer p"]);
});

test("text stays text", () => {
  const root = newRoot();
  render(root, h("p", { title: '"><img>' }, "<b>Ada</b>"));
  assert.deepEqual([root.querySelectorAll("*").length, root.textContent], [1, "<b>Ada</b>"]);
});

test("a switch goes back to the state, but a field keeps what was typed", () => {
  const root = newRoot();
  const draw = (name) =>
    render(root, h("input", { type: "checkbox", checked: false }), h("input", { defaultValue: name }));
  draw("Ada");
  root.firstChild.checked = true;
  root.lastChild.value = "小明";
  draw("Bo");
  assert.deepEqual([root.firstChild.checked, root.lastChild.value], [false, "小明"]);
});

test("an unmanaged element keeps what other code put in it, and a drawing is SVG throughout", () => {
  const root = newRoot();
  const draw = () => render(root, h("div", { unmanaged: true }), h("svg", {}, h("g", {}, h("path"))));
  draw();
  root.firstChild.append("mine");
  draw();
  assert.deepEqual(
    [root.textContent, root.querySelector("path").namespaceURI],
    ["mine", "http://www.w3.org/2000/svg"],
  );
});

test("an annotated string is one element, which is kept while its words are, and goes with the switch", () => {
  const root = newRoot();
  const view = (words) => h("p", {}, words, h("b", {}, "Ada"));
  const draw = (words) => render(root, part(view, words));
  const tags = () => [...root.firstChild.childNodes].map((node) => node.nodeName);
  draw("買 2 樣！");
  annotateWith(annotate);
  draw("買 2 樣！");
  assert.deepEqual([tags(), root.textContent], [["ZHUYIN-TEXT", "B"], "買 2 樣！Ada"]);
  assert.deepEqual(
    [root.querySelectorAll("zhuyin-pair").length, root.querySelector("b").innerHTML],
    [2, "Ada"],
  );
  outdateParts();
  assert.deepEqual(
    changes(root, () => draw("買 2 樣！")),
    [],
  );
  draw("<i>退</i>");
  assert.deepEqual([root.textContent, root.querySelector("i")], ["<i>退</i>Ada", null]);
  annotateWith(null);
  draw("<i>退</i>");
  assert.deepEqual(tags(), ["#text", "B"]);
});

test("an option, a drawing and what is only for a screen reader are not annotated", () => {
  const root = newRoot();
  annotateWith(annotate);
  render(
    root,
    h("select", {}, h("option", {}, "買")),
    h("svg", {}, h("text", {}, "退")),
    h("span", { class: "unseen" }, "換"),
  );
  annotateWith(null);
  assert.deepEqual([root.textContent, root.querySelector("zhuyin-text")], ["買退換", null]);
});

test("equality tells apart what a view would", () => {
  const different = [
    null,
    undefined,
    0,
    "",
    [],
    {},
    [null],
    [[]],
    { a: null },
    { a: 1, b: 2 },
    { a: 1 },
    { 0: null },
  ];
  for (const [i, a] of different.entries())
    for (const [j, b] of different.entries())
      assert.equal(equal(a, structuredClone(b)), i === j, `${i} and ${j}`);
});
