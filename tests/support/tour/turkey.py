"""Happy Turkey Day's board."""

from functools import partial

import msgspec

import happytable as ht
from tests.support.laid import TOKEN, late_pick, position
from tests.support.wire import Wire

BIG_SCREEN_FROM_PX, MAX_PHONE_PX = 1600, 500
# Plays a beat a frame, and holds the one that shows `holdAt`.
# Longer timers are the connection's, and instant ones are axe's.
FAST_FORWARD = """(holdAt) => {
  localStorage["happytable.quick"] = "false";
  addEventListener("pagehide", () => localStorage.removeItem("happytable.quick"));
  const later = setTimeout.bind(window);
  let time = performance.now();
  performance.now = () => time;
  const step = (act, due) => requestAnimationFrame(() => {
    if (document.querySelector(window.holdAt)) return step(act, due);
    time = Math.max(time, due);
    act();
  });
  const hurried = (act, ms) => {
    const due = performance.now() + ms;
    return later(() => step(act, due));
  };
  window.holdAt = holdAt;
  window.setTimeout = (act, ms) => (ms > 0 && ms <= 3000 ? hurried : later)(act, ms);
}"""


def before(kind, players, wanted):
    """A position, and a move by one of the other seats that brings an event of this kind."""
    for seed in range(1000):
        match, bot = ht.Match.new("turkey", players, seed), ht.make_bot("turkey", "normal", seed)
        while not match.over:
            seat, earlier = match.to_move[0], match.copy()
            match.play(move := bot.choose(match.observe(seat)))
            events = match.observe(None).events[len(earlier.observe(None).events) :]
            if seat != 0 and any(event.type == kind for event in events) and wanted(match):
                return earlier, move
    raise AssertionError("no game has such a move")


def late(match):
    return match.observe(None).view.round > 6


def tied(match):
    return match.result.fat.count(max(match.result.fat)) > 1


def before_the_count(players, last, wanted):
    """A position in which only the seat `last` has yet to pick, and a pick that brings `wanted` events."""
    for seed in range(1000):
        match, bot = ht.Match.new("turkey", players, seed), ht.make_bot("turkey", "easy", seed)
        while not match.over:
            seat, earlier = max(match.to_move, key=lambda each: each != last), match.copy()
            match.play(move := bot.choose(match.observe(seat)))
            seen = match.observe(None)
            events = seen.events[len(earlier.observe(None).events) :]
            picks = next((event.picks for event in events if event.type == "revealed"), None)
            if picks and seen.view.phase == "diet" and wanted(picks, events, seen.view.round - 1):
                return earlier, move
    raise AssertionError("no game has such a round")


def is_plain(picks, events, round):
    return round > 3 and None not in picks and len(set(picks)) == len(picks)


def is_a_clash(picks, events, round):
    shared = [event for event in events if event.type == "ate" and picks.count(event.coop) > 1]
    return round > 3 and None not in picks and sum(bool(event.feed) for event in shared) > 1


def has_a_failed_diet(picks, events, round):
    return round > 3 and picks.count(None) == 1 and any(event.type == "fined" for event in events)


def is_a_tie(picks, events, round):
    return round == 1 and None not in picks and len(set(picks)) == len(picks) - 1


def is_a_tv(visitor):
    return visitor.person.page.viewport_size["width"] > BIG_SCREEN_FROM_PX


def arrive(visitor, match):
    code = visitor.visit(match, ".farm", "&screen=1" if is_a_tv(visitor) else "")
    if is_a_tv(visitor):
        # Or the first seat would be away.
        visitor.others[0] = Wire(visitor.server.url, code, TOKEN)
    visitor.person.page.wait_for_load_state("networkidle")


def make(visitor, move):
    if move.seat == 0:
        visitor.person.page.tap(f".pick-{move.coop or 'diet'}")
    else:
        wire = visitor.others[move.seat]
        wire.catch_up()
        assert wire.move(msgspec.to_builtins(move)) is None


def set_off(visitor, match, move, hold_at=None):
    arrive(visitor, match)
    if hold_at:
        visitor.person.page.evaluate(FAST_FORWARD, hold_at)
    make(visitor, move)


def scenes(visitor):
    for name, wanted, seconds in (
        ("plain-round", is_plain, 5),
        ("clash", is_a_clash, 6),
        ("failed-diet", has_a_failed_diet, 8),
        ("tie", is_a_tie, 6.5),
    ):
        match, move = before_the_count(visitor.players, int(is_a_tv(visitor)), wanted)
        arrive(visitor, match)
        yield f"turkey-{name}", seconds, {0.5: partial(make, visitor, move)}
    for name, kind, wanted, seconds in (("inspection", "inspected", late, 9), ("ending", "ended", tied, 24)):
        set_off(visitor, *before(kind, visitor.players, wanted))
        yield f"turkey-{name}", seconds, {}


def screens(visitor):
    person, players, visit = visitor.person, visitor.players, visitor.visit
    picking = position("turkey", players, late_pick)
    code = visit(picking, ".pickable[aria-disabled=false]", hints=True)
    yield "turkey-pick"
    person.tap("turkey.ask_hint")
    person.sees(".advice")
    yield "turkey-hint"
    for key in ("menu.title", "rules.title"):
        person.tap(key)
        yield f"turkey-{key.partition('.')[0]}"
        person.tap("app.close")
    person.tap("recap.title")
    person.sees(".last-round")
    yield "turkey-last-round"
    person.tap("app.close")
    if min(person.page.viewport_size.values()) < MAX_PHONE_PX:
        tv = Wire(visitor.server.url, code, "tv", hello={"screen": True})
        person.sees(".controller")
        yield "turkey-controller"
        tv.close()
    naming = position("turkey", players, lambda m, v: v.phase == "diet" and v.farmer == 0 and v.round > 3)
    visit(naming, ".option")
    yield "turkey-diet"
    sharing = position(
        "turkey", players, lambda m, v: v.meal and m.to_move == [0] and v.round > 6, {"open_piles": True}
    )
    visit(sharing, ".option")
    yield "turkey-portion"
    unpicked = position("turkey", players, lambda m, v: v.phase == "pick" and not any(v.picked))
    visit(unpicked, ".curtain", mine=2, turn_clock=600)
    yield "turkey-curtain"
    visit(picking, ".farm", "&screen=1")
    yield "turkey-big-screen"
    with person.glimpses(".saying.right .sticker"):
        for seat, name in ((1, "laugh"), (players - 1, "wow")):
            visitor.others[seat].do("sticker", seat=seat, name=name)
    yield "turkey-stickers"
    set_off(visitor, *before_the_count(players, 1, is_a_clash), hold_at=".count-aloud .turn.now")
    person.sees(".count-aloud .turn.now")
    yield "turkey-count"
    set_off(visitor, *before("ended", players, tied), hold_at=".with-dish")
    person.sees(".is-served")
    yield "turkey-dinner"
    person.page.evaluate("holdAt = '.spread li:last-child .set'")
    person.sees(".spread li:last-child .set")
    yield "turkey-sets"
    yield from visitor.lesson("turkey")
