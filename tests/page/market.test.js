import assert from "node:assert/strict";
import { test } from "node:test";
import { game } from "../../page/games/market/index";
import { render } from "../../page/lib/dom";
import { t } from "../../page/lib/i18n";
import { changes, newRoot, Player } from "./browser.js";
import {
  AFTER_BUYING,
  answer,
  BOUGHT,
  CLOCK,
  commands,
  drawn,
  HAND,
  HIDDEN,
  play,
  seated,
  touch,
  WRONG,
} from "./market.js";

test("a grab is timed from the paint, and a second tap sends nothing", () => {
  const me = seated();
  assert.deepEqual(commands(touch(me, 2, 2234)), [
    { type: "grab", seat: 0, race: 7, card: HAND[2], ms: 1234, food: undefined },
  ]);
  assert.equal(me.status, t("market.reaching"));
  assert.deepEqual([touch(me, 2).sent, me.do({ type: "pass", seat: 0 }).sent], [[], []]);
});

test("a touch on a card that has since left its place does nothing", () => {
  const me = seated().do(play({ own: { hand: [["milk", "flour"], HAND[1], HAND[2]] } }));
  assert.deepEqual(touch(me, 0).sent, []);
});

test("a wrong card is explained for three seconds, or until the basket changes", () => {
  const wrong = () => {
    const me = touch(seated({ own: { clock: CLOCK } }), 1);
    return answer(me, me.sent[0], WRONG);
  };
  const me = wrong();
  assert.equal(me.status, t("market.wrong.count", { count: 2 }));
  assert.match(me.effects.find((effect) => effect.do === "announce").text, /milk, flour/);
  assert.deepEqual([me.wake().wake().now, me.status], [4000, t("market.do.race")]);
  assert.equal(wrong().do(play({ race: 8 })).status, t("market.do.race"));
});

test("with no clock, as in the lesson, a wrong card stays explained", () => {
  const me = touch(seated(), 1);
  assert.equal(game.board.wakeAt(answer(me, me.sent[0], WRONG).state), Infinity);
});

test("the table is told which card is marked at a checkout, once", () => {
  const me = touch(seated({ task: "give", own: { clock: CLOCK } }), 1);
  assert.deepEqual(commands(me), [{ type: "mark", seat: 0, turn: 1, card: HAND[1] }]);
  assert.deepEqual(touch(me, 1).sent, []);
});

test("a late grab is not remarked on, but an unexpected refusal is", () => {
  const effects = (code) => {
    const me = touch(seated(), 0);
    return answer(me, me.sent[0], { code, params: {} }).effects.map((effect) => effect.do);
  };
  assert.deepEqual(
    [effects("late").includes("explain"), effects("paused").includes("explain")],
    [false, true],
  );
});

test("a locked seat cannot grab until the lock ends", () => {
  const me = seated({ locked_ms: [1500, 0, 0] });
  assert.deepEqual(touch(me, 0).sent, []);
  assert.deepEqual([me.wake().now, me.wake().now, touch(me, 0).sent.length], [1500, 2500, 1]);
});

test("a checkout gives the suggested card or the chosen one, once, and the race goes on without waiting", () => {
  const paying = () =>
    seated({ task: "give", own: { suggestion: { type: "give", seat: 0, card: HAND[1], to: 1 } } });
  const give = (me) => commands(me.do({ type: "give", seat: 0, to: 2 })).map(({ move }) => move.card);
  assert.deepEqual(give(paying()), [HAND[1]]);
  const me = touch(paying(), 0);
  assert.deepEqual(give(me), [HAND[0]]);
  const [gift] = me.sent;
  assert.deepEqual([give(me), me.status], [[], t("market.do.race")]);
  assert.equal(answer(me, gift, { code: "paused", params: {} }).status, t("market.do.give"));
});

test("a card that is slid to someone is the one that they get", () => {
  const me = seated({ task: "give", own: { suggestion: { type: "give", seat: 0, card: HAND[1], to: 1 } } });
  const [{ move }] = commands(me.do({ type: "give", seat: 0, card: HAND[2], to: 2 }));
  assert.deepEqual([move.card, move.to], [HAND[2], 2]);
});

test("a finger that was going for the race does not make the offer", () => {
  const me = seated().do(play({ race: null, task: "offer", own: { clock: CLOCK } }));
  assert.deepEqual(touch(me, 0, 1499).sent, []);
  assert.equal(commands(touch(me, 0, 1500))[0].move.type, "offer");
});

test("even with animations skipped, the results wait for a finger that was going for a card", () => {
  const me = Object.assign(seated(), { hurried: true });
  const over = play({
    race: null,
    task: null,
    stall: { phase: "over", result: { scores: [], winners: [] } },
  });
  me.do({ ...over, events: [{ type: "ended", went_out: 1 }] });
  assert.deepEqual([game.board.ending(me.state), me.wake().now], [null, 1500]);
  assert.ok(game.board.ending(me.state));
});

test("a clearance needs an ingredient, and lists them in their fixed order", () => {
  const me = seated({ race: null, task: "clear" });
  assert.deepEqual(me.do({ type: "push", seat: 0 }).sent, []);
  for (const ingredient of ["milk", "fish", "apple", "fish"]) me.do({ type: "flip", seat: 0, ingredient });
  assert.deepEqual(commands(me.do({ type: "push", seat: 0 }))[0].move.basket, ["apple", "milk"]);
});

test("a race needs a tick only for each pip and each of its last five seconds", () => {
  const me = seated({ own: { clock: CLOCK } });
  assert.deepEqual(
    [1, 2, 3, 4, 5].map(() => me.wake().now),
    [3400, 5800, 8000, 8200, 9000],
  );
  assert.equal(game.board.wakeAt(seated().state), Infinity);
});

test("drawing changes no state, and the same message again touches no element", () => {
  const [me, root, dispatch] = [seated(), newRoot(), () => assert.fail("drawing dispatched")];
  const draw = () => render(root, game.board.view(me.state, me.company, dispatch));
  draw();
  assert.equal(root.querySelectorAll(".held.playable").length, 3);
  me.do(play());
  assert.deepEqual(changes(root, draw), []);
});

const moodOf = (me) => drawn(me).querySelector(".keeper").classList[1];
const feelings = (me) =>
  me.effects
    .filter((effect) => effect.do === "react")
    .map(({ seat, feeling, count }) => [seat, feeling, count]);

test("the keeper calls out, is pleased for a moment, refuses, rings and yawns", () => {
  const me = seated().do({ ...play({ stall: AFTER_BUYING }), events: [BOUGHT] });
  assert.deepEqual([moodOf(me), moodOf(me.wake())], ["pleased", "calling"]);
  const moods = [
    { locked_ms: [0, 3000, 0] },
    { race: null, task: null, stall: { phase: "clear", actor: 1 } },
    { stall: { passed: [true, true, false] } },
    { race: null, task: null, stall: HIDDEN },
  ].map((message) => moodOf(seated(message)));
  assert.deepEqual(moods, ["refusing", "ringing", "yawning", "waiting"]);
});

test("a buyer is glad, whoever they overtake is envious, and a lock is sad once", () => {
  const purchase = { ...play({ stall: { ...AFTER_BUYING, hand_sizes: [3, 2, 3] } }), events: [BOUGHT] };
  assert.deepEqual(feelings(seated().do(purchase)), [
    [2, "worried", 2],
    [0, "envious", 2],
    [1, "glad", 2],
  ]);
  assert.deepEqual(feelings(seated().do({ ...purchase, fresh: true })), []);
  const me = seated().do(play({ locked_ms: [0, 0, 3000] }));
  assert.deepEqual([feelings(me), feelings(me.do(play({ locked_ms: [0, 0, 2900] })))], [[[2, "sad", 0]], []]);
});

test("games that differ only in secrets have the reactions and the keeper that a spectator sees", () => {
  // The buyer alone knows whether the hidden purchase is a clearance, and which card they gave.
  const story = (secrets) => {
    const me = new Player(game.board, seated().company);
    const gift = { type: "gave", seat: 1, to: 0, card: secrets?.hand[0] ?? null };
    const steps = [
      [play(), "race"],
      [play({ race: null, stall: HIDDEN }), secrets?.task],
      [{ ...play({ race: 8, stall: AFTER_BUYING }), events: [BOUGHT, gift] }, null],
    ];
    return steps.map(([message, task]) => {
      me.do({
        ...message,
        own: secrets ? [{ seat: 1, turn: 1, hand: secrets.hand, task, clock: null }] : [],
      });
      const root = drawn(me);
      return [feelings(me), root.querySelector(".keeper").outerHTML, root.querySelector(".cry").textContent];
    });
  };
  const watched = story(null);
  assert.deepEqual([watched[1][0], watched[2][0].length], [[], 2]);
  assert.deepEqual(story({ hand: HAND, task: "give" }), watched);
  assert.deepEqual(story({ hand: [["milk", "flour"]], task: "clear" }), watched);
});

test("a gift flies only on a device where nobody is looking for a card", () => {
  const gift = (message) => ({ ...play(message), events: [{ type: "gave", seat: 1, to: 2, card: null }] });
  const flights = (message) => drawn(seated().do(message)).querySelectorAll(".flight").length;
  assert.deepEqual([{ ...gift(), own: [] }, gift({ task: null }), gift()].map(flights), [1, 1, 0]);
});

test("only a leader has a crown, and only a bad link is marked", () => {
  const marked = (me, mark) =>
    [...drawn(me).querySelectorAll(".shopper")].map((each) => !!each.querySelector(mark));
  assert.deepEqual(marked(seated(), ".crown, .weak-signal"), [false, false, false]);
  const me = seated({ stall: AFTER_BUYING });
  assert.deepEqual(marked(me, ".crown"), [false, true, false]);
  const company = { ...me.company, weak: [false, false, true] };
  assert.deepEqual(marked({ state: me.state, company }, ".weak-signal"), [false, false, true]);
});

test("a sticker takes a face's place, unless that face is being chosen", () => {
  const stickers = (task) => {
    const { state, company } = seated({ task });
    const said = [null, { key: 1, sticker: "clap" }, null];
    return drawn({ state, company: { ...company, said } }).querySelectorAll(".portrait .sticker").length;
  };
  assert.deepEqual([stickers("race"), stickers("give")], [1, 0]);
});

test("people who share a device have one basket and one score each, and can do different things at once", () => {
  const own = ["give", "clear", "give"].map((task, seat) => ({
    seat,
    turn: 1,
    hand: HAND,
    task,
    clock: null,
  }));
  const root = drawn(seated().do({ ...play({ race: null }), own }));
  const counts = [
    ".the-basket",
    ".strip > .shopper",
    ".takes",
    ".pickers button",
    ".panel-1 .doing-clear > .push",
  ];
  assert.deepEqual(
    counts.map((selector) => root.querySelectorAll(selector).length),
    [1, 3, 4, 6, 1],
  );
});

test("the voice says a call and what to do next, explains the race once, and is hushed by a new one", () => {
  const said = (me) => me.effects.filter((effect) => effect.do === "speak").map(({ text }) => text);
  const bought = { type: "purchased", seat: 0, card: HAND[1], call: "buy", ingredient: "milk" };
  const me = seated({ race: null, task: null });
  assert.deepEqual(said(me.do(play())), [t("market.do.race")]);
  assert.deepEqual(said(me.do(play())), []);
  me.do({ ...play({ race: 8, task: "give" }), events: [bought] });
  assert.deepEqual(said(me), [`Buy milk! ${t("market.do.give")}`]);
  assert.deepEqual(said(me.do(play({ race: 9 }))), [""]);
  assert.deepEqual(said(me.do({ ...play({ race: 9 }), events: [bought], fresh: true })), []);
});

test("the voice names neither a card that was given nor one that was wrong", () => {
  const gift = { type: "gave", seat: 1, to: 0, card: HAND[1] };
  const me = seated().do({ ...play(), events: [gift] });
  const heard = [...me.effects, ...answer(me, touch(me, 1).sent[0], WRONG).effects];
  assert.deepEqual(
    heard.filter((effect) => effect.do === "speak"),
    [{ do: "speak", text: t("market.keeper.refusing") }],
  );
});

test("the voice does not give away a clearance that the table has not been shown", () => {
  const said = (actions) => {
    const me = seated();
    return actions.flatMap((action) => me.do(action).effects.filter((effect) => effect.do === "speak"));
  };
  const checkout = play({ race: 8, task: "give", own: { turn: 3 } });
  const clearance = [
    play({ race: 8, task: "clear", own: { turn: 2 } }),
    { type: "flip", seat: 0, ingredient: "milk" },
    { type: "push", seat: 0 },
  ];
  assert.deepEqual(said([...clearance, checkout]), [{ do: "speak", text: t("market.do.give") }]);
  assert.deepEqual(said([...clearance, checkout]), said([checkout]));
});
