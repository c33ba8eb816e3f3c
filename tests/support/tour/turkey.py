"""Happy Turkey Day's board."""

import msgspec

import happytable as ht
from tests.support.laid import late_pick, position

BIG_SCREEN_FROM_PX = 1600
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


def set_off(visitor, match, move, hold_at=None):
    page = visitor.person.page
    visitor.visit(match, ".farm", "&screen=1" if page.viewport_size["width"] > BIG_SCREEN_FROM_PX else "")
    page.wait_for_load_state("networkidle")
    if hold_at:
        page.evaluate(FAST_FORWARD, hold_at)
    wire = visitor.others[move.seat]
    wire.catch_up()
    assert wire.move(msgspec.to_builtins(move)) is None


def scenes(visitor):
    for name, kind, wanted, seconds in (
        ("reveal", "revealed", late, 7),
        ("inspection", "inspected", late, 13),
        ("ending", "ended", tied, 29),
    ):
        set_off(visitor, *before(kind, visitor.players, wanted))
        yield f"turkey-{name}", seconds, {}


def screens(visitor):
    person, players, visit = visitor.person, visitor.players, visitor.visit
    picking = position("turkey", players, late_pick)
    visit(picking, ".pickable[aria-disabled=false]", hints=True)
    person.tap("turkey.ask_hint")
    person.sees(".advice")
    yield "turkey-pick"
    for key in ("menu.title", "rules.title"):
        person.tap(key)
        yield f"turkey-{key.partition('.')[0]}"
        person.tap("app.close")
    person.tap("recap.title")
    person.sees(".last-round")
    yield "turkey-last-round"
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
    for seat, name in ((1, "laugh"), (players - 1, "wow")):
        visitor.others[seat].do("sticker", seat=seat, name=name)
    person.sees(".saying.right .sticker")
    yield "turkey-stickers"
    set_off(visitor, *before("ended", players, tied), hold_at=".with-dish")
    person.sees(".is-served")
    yield "turkey-dinner"
    person.page.evaluate("holdAt = '.spread li:last-child .set'")
    person.sees(".spread li:last-child .set")
    yield "turkey-sets"
    yield from visitor.lesson("turkey")
