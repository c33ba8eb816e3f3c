import assert from "node:assert/strict";
import { test } from "node:test";
import { t } from "../../page/lib/i18n";
import {
  AFTER_BUYING,
  answer,
  BOUGHT,
  commands,
  drawn,
  HAND,
  HIDDEN,
  play,
  seated,
  touch,
} from "./market.js";

const BY_HAND = { own: { by_hand: true } };

/** At 2000 ms someone takes the basket, which the page paints at once. */
function snatched(me, message, event = BOUGHT) {
  me.now = 2000;
  const stall = { ...AFTER_BUYING, supplier: event.seat };
  const verdict = { race: 7, winner: event.seat, margin_ms: null };
  me.do({ ...play({ race: 8, lands_ms: 800, stall, verdict, ...message }), events: [event] });
  return Object.assign(me, { effects: [me.effects, me.do({ type: "painted", race: 8 })][0] });
}

function at(me, now) {
  return Object.assign(me, { now }).do({ type: "tick" });
}

const call = (me, food, more) => me.do({ type: "call", seat: 0, food, time: me.now, ...more });
const sounds = (me) => me.effects.filter((effect) => effect.do === "sound").map(({ name }) => name);
const textOf = (me, selector) => drawn(me).querySelector(selector)?.textContent;
const spot = (me) => [...drawn(me).querySelector(".basket-spot").classList].slice(1).join(" ");

test("the basket is snatched, slid back and landed, each with its sound", () => {
  const me = snatched(seated());
  const story = [[me.now, spot(me), sounds(me)]];
  while (spot(me)) story.push([me.wake().now, spot(me), sounds(me)]);
  assert.deepEqual(story, [
    [2000, "away", ["till", "snatch"]],
    [2400, "away", []],
    [2500, "away returning", ["shove"]],
    [2800, "", ["thud"]],
  ]);
});

test("a screen reader is told of the landing once", () => {
  const me = at(snatched(seated()), 2799);
  const told = (now) =>
    at(me, now)
      .effects.filter((effect) => effect.do === "announce")
      .map(({ text }) => text);
  assert.deepEqual([2799, 2800, 2801].map(told), [[], [t("market.tell.landed")], []]);
});

test("the call names the buyer and shows the food, which is marked in the basket until it lands", () => {
  const me = snatched(seated({ stall: { basket: ["carrot", "apple"] } }));
  assert.deepEqual([textOf(me, ".shout .name"), textOf(me, ".shout b")], ["Bo", "Buy fish!"]);
  const marks = () =>
    [".called .fish", ".carried .extra.fish"].map((each) => !!drawn(me).querySelector(each));
  assert.deepEqual(
    [marks(), at(me, 2800) && marks()],
    [
      [true, true],
      [true, false],
    ],
  );
});

test("a touch before the landing is ignored, and one after it is timed from the sight of the foods", () => {
  const me = at(snatched(seated()), 2799);
  assert.deepEqual([touch(me, 0).effects, me.do({ type: "pass", seat: 0 }).effects], [[], []]);
  at(me, 2810);
  assert.deepEqual(touch(me, 0, 2799).effects, []);
  const [{ race, ms }] = commands(touch(me, 0, 2805));
  assert.deepEqual([race, ms], [8, 805]);
});

test("a later message does not move the landing, but a push does", () => {
  const me = snatched(seated(), { lands_ms: 2800, holder: 1 });
  const told = (now, view) => at(me, now).do(play({ race: 8, stall: AFTER_BUYING, ...view })).state.landsAt;
  assert.equal(told(2500, { lands_ms: 2350, holder: 1 }), 4800);
  assert.equal(told(3000, { lands_ms: 300 }), 3300);
});

test("a finger that was on its way to the old basket arrives too late, and is told by how much", () => {
  const me = touch(at(snatched(seated()), 2150), 2);
  const [{ race, ms }] = commands(me);
  assert.deepEqual([race, ms, textOf(me, ".late")], [7, 1150, t("market.late")]);
  answer(me, me.sent[0], { code: "late", params: { margin_ms: 120 } });
  assert.match(textOf(me, ".late"), /^0\.12\ss too late/);
  assert.equal(commands(touch(at(me, 2800), 0))[0].race, 8);
  me.do(play({ race: 9, lands_ms: 800, verdict: { race: 8, winner: 2, margin_ms: null } }));
  assert.equal(me.state.panels[0].late, null);
});

test("a late card that did not fit is not shown as beaten", () => {
  const me = touch(at(snatched(seated()), 2150), 1);
  assert.equal(textOf(answer(me, me.sent[0], { code: "late", params: {} }), ".late"), undefined);
});

test("by hand a card can be chosen early, but only a touch on the landed basket grabs", () => {
  const me = at(snatched(seated(BY_HAND), BY_HAND), 2600);
  assert.deepEqual([touch(me, 1).sent, call(me, "milk").sent], [[], []]);
  const [{ race, card, food, ms }] = commands(call(at(me, 2900), "milk"));
  assert.deepEqual([race, card, food, ms], [8, HAND[1], "milk", 900]);
});

test("by hand a place needs a card, which a new basket forgets unless it is being slid", () => {
  assert.deepEqual(call(seated(BY_HAND), "fish").sent, []);
  const me = at(snatched(touch(seated(BY_HAND), 2), BY_HAND), 2900);
  assert.deepEqual(call(me, "fish").sent, []);
  assert.deepEqual(commands(call(me, "fish", { card: HAND[0] }))[0].card, HAND[0]);
});

test("a wrong call shows the place that was touched and the one that was due", () => {
  const me = call(touch(seated(BY_HAND), 2), "milk");
  answer(me, me.sent[0], { code: "wrong_call", params: { call: "buy", ingredient: "fish" } });
  const foods = [".miscalled", ".due"].map((each) => drawn(me).querySelector(each).dataset.food);
  assert.deepEqual([foods, me.status], [["milk", "fish"], t("market.wrong.call", { call: "Buy fish!" })]);
});

test("a buyer pushes once, and can check out from then on", () => {
  const mine = { task: "give", lands_ms: 2800, holder: 0, ...BY_HAND };
  const me = snatched(seated({ task: null }), mine, { ...BOUGHT, seat: 0 });
  const push = () => commands(me.do({ type: "push", seat: 0 }));
  assert.deepEqual([me.status, me.do({ type: "give", seat: 0, to: 1 }).sent], [t("market.do.push"), []]);
  assert.deepEqual(
    [push(), push(), me.status],
    [[{ type: "push", seat: 0, race: 8 }], [], t("market.do.give")],
  );
});

test("the table pushes for a buyer who holds on", () => {
  const mine = { task: "give", lands_ms: 2800, holder: 0 };
  const me = snatched(seated({ task: null }), mine, { ...BOUGHT, seat: 0 });
  assert.deepEqual([spot(at(me, 4499)), spot(at(me, 4500))], ["away near", "away near returning"]);
  assert.deepEqual([me.do({ type: "push", seat: 0 }).sent, me.status], [[], t("market.do.give")]);
});

test("the buyer's checkout is asked for with the call, and not over it", () => {
  const me = snatched(seated({ task: null }), { task: "give" }, { ...BOUGHT, seat: 0 });
  const said = () => me.effects.filter((effect) => effect.do === "speak").map(({ text }) => text);
  assert.deepEqual([said(), at(me, 2500) && said()], [[`Buy fish! ${t("market.do.give")}`], []]);
});

test("a checkout that began while the purchase was held back goes on when it is shown", () => {
  const me = seated({ race: null, task: "give", held_back: true, stall: { ...HIDDEN, supplier: 0 } });
  snatched(me, { task: "give" }, { ...BOUGHT, seat: 0 });
  assert.equal(commands(me.do({ type: "give", seat: 0, card: HAND[0], to: 1 })).length, 1);
});

test("the basket stays with whoever holds a clearance or a covered purchase, but a pause moves nothing", () => {
  const words = (message) => {
    const me = seated({ race: null, task: null, ...message });
    return [spot(me), textOf(me, ".shout .name"), textOf(me, ".shout b")];
  };
  assert.deepEqual(words({ stall: { phase: "clear", actor: 1 } }), [
    "away busy",
    "Bo",
    t("market.call.cleared"),
  ]);
  assert.deepEqual(words({ stall: HIDDEN, held_back: true }), ["away busy", "Bo", t("market.call.got")]);
  assert.deepEqual(words({ stall: HIDDEN }), ["", undefined, undefined]);
});

test("a hand can be too late for a clearance too", () => {
  const me = snatched(seated(), { race: null, lands_ms: 0, task: null, stall: { phase: "clear", actor: 1 } });
  assert.deepEqual([commands(touch(at(me, 2100), 2))[0].race, textOf(me, ".late")], [7, t("market.late")]);
  assert.deepEqual(touch(at(me, 2400), 0).sent, []);
});

test("a child's hand points only when the basket has landed", () => {
  const me = seated();
  me.company = { ...me.company, seats: me.company.seats.map((seat) => ({ ...seat, young: true })) };
  snatched(me, { own: { suggestion: { type: "shop", seat: 0, card: HAND[0] } } });
  const pointing = () => drawn(me).querySelectorAll(".pointed").length;
  assert.deepEqual([pointing(), at(me, 2800) && pointing()], [0, 1]);
});

test("on a shared device only the buyer's cards close up, and only while they have the basket", () => {
  const own = (hand) => [0, 1].map((seat) => ({ seat, turn: hand.length, hand, task: "race", clock: null }));
  const me = seated().do({
    ...play({ race: null }),
    own: own(HAND).map((each) => ({ ...each, task: null })),
  });
  const places = () => [0, 1].map((seat) => me.state.panels[seat].places);
  me.do({ ...play({ race: 8, lands_ms: 800, stall: AFTER_BUYING }), own: own(HAND.slice(1)) });
  assert.deepEqual(places(), [[null, ...HAND.slice(1)], HAND.slice(1)]);
});
