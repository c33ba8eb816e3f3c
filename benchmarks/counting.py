"""Whether screens count to three together, and keep the winner back. It needs the test packages.

A TV and two phones, in Chromium with all animation on, play the last five rounds of a seeded game of turkey
at a real server on loopback. A scripted third player has no screen. Everyone answers at once. One phone's
socket goes through a proxy, which holds each message for 300 ms each way in `one_way` and for 150 ms each way
in `round_trip`. `alone` is the baseline. It has the slower proxy and `count_beat=0`, so each page counts by
itself.

Each page notes the system's time at the end of the first frame that shows "1", "2", "3" and a face-up token.
A spread is the latest of the three pages' times less the earliest. `turn_spread_ms` is the worst round's for
the tokens, and `beat_spread_ms` is the worst for a number. `missed` counts the numbers and turns that a page
never drew.

Both phones open the whole farm and press Skip during one inspection, which leaves the TV behind.
`behind_spread_ms` is the worst spread of the count that follows. The nearer phone also skips the ending, so
it knows the winner long before the others. `early_winner` lists each sign of the winner that a page had
before its own count of the scores was over, and by how many seconds: a star in the tally, a crown, or the
results' heading in any text or label, or from the voice.
"""

import sys
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any, NamedTuple

sys.path.append(str(Path(__file__).parents[1]))

from playwright.sync_api import sync_playwright
from reporting import note, parser, report
from turkey_player import answer_at_once

import happytable as ht
from happytable.table.codes import device_of
from happytable.table.timing import Timing
from tests.support.chromium import launch
from tests.support.laid import FACES, SHORT_NAMES
from tests.support.person import PHONE, TV, Person, preferring
from tests.support.proxy import delaying_proxy
from tests.support.served import QUICK, Served
from tests.support.speech import give_voices
from tests.support.stored import store_table
from tests.support.wire import Wire

CODE, NEAR, FAR, SCRIPTED = "HAT10", 0, 1, 2
TOKENS = [str(seat) * 32 for seat in (NEAR, FAR, SCRIPTED)]
LOOKS_EVERY_MS, MAX_SECONDS = 100, 300
MARKS = ("1", "2", "3", "turn")
WATCH = """(heading) => {
  const has = (selector) => Boolean(document.querySelector(selector));
  const labels = () => [...document.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel);
  const signs = {
    counted: () => has(".results:not(.counting)"),
    star: () => has(".tally .star:not(.unwon)"),
    crown: () => has(".crown, .crowned"),
    heading: () => [document.title, document.body.textContent, ...labels()].join().includes(heading),
    voice: () => heard.said.join().includes(heading),
  };
  const marks = {
    ...Object.fromEntries([1, 2, 3].map((n) => [n, `.count-aloud .now:nth-child(${n})`])),
    turn: ":is(.laid, .controller) .token:not(.down)",
  };
  window.seen = { marks: [], signs: {} };
  let showing = [];
  function look() {
    const [before, now] = [showing, Date.now()];
    showing = Object.keys(marks).filter((mark) => has(marks[mark]));
    for (const mark of showing.filter((each) => !before.includes(each))) {
      const afterPaint = new MessageChannel();
      afterPaint.port1.onmessage = () => seen.marks.push([mark, Date.now()]);
      afterPaint.port2.postMessage(0);
    }
    for (const [sign, shows] of Object.entries(signs))
      if (!seen.signs[sign] && shows()) seen.signs[sign] = now;
  }
  const changes = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(look).observe(document, changes);
  const { speak } = speechSynthesis;
  speechSynthesis.speak = (words) => (speak(words), queueMicrotask(look));
}"""
SKIP = "(title) => document.querySelector(`[title='${title}']`)?.click()"
PROGRESS = """() => ({
  turns: seen.marks.filter(([mark]) => mark === "turn").length,
  inspecting: Boolean(document.querySelector(".coop.inspected")),
  over: Boolean(seen.signs.counted),
})"""


class Way(NamedTuple):
    one_way: float
    count_beat: float


WAYS = {
    "one_way": Way(0.3, Timing.count_beat),
    "round_trip": Way(0.15, Timing.count_beat),
    "alone": Way(0.3, 0),
}


class Script(NamedTuple):
    start: ht.Match
    moves: list[Any]
    """Those that are left."""
    rounds: int
    skipped_in: int | None
    """The round with the inspection that is skipped, from 0."""
    winner: int


def script(rounds: int) -> Script:
    """From a pick. Of several rounds, the third has an inspection."""
    for seed in count():
        match, bot = ht.Match.new("turkey", len(TOKENS), seed), ht.make_bot("turkey", "normal", seed)
        moves: list[Any] = []
        picks, inspected, told = [], [], 0
        while not match.over:
            if len(match.to_move) == len(TOKENS):
                events = match.observe(None).events
                picks.append((match.copy(), len(moves)))
                inspected.append(any(event.type == "inspected" for event in events[told:]))
                told = len(events)
            moves.append(bot.choose(match.observe(match.to_move[0])))
            match.play(moves[-1])
        assert match.result
        skipped_in = 2 if rounds > 2 else None
        if len(match.result.winners) == 1 and (not skipped_in or inspected[skipped_in - rounds]):
            start, made = picks[-rounds]
            return Script(start, moves[made:], rounds, skipped_in, match.result.winners[0])
    raise AssertionError


def open_screens(browser: Any, url: str, far_url: str, game: Script) -> dict[str, Any]:
    screens: dict[str, Any] = {
        "tv": Person(browser, TV, quick=False),
        "near": Person(browser, PHONE, quick=False, token=TOKENS[NEAR]),
        "far": Person(browser, PHONE, quick=False, token=TOKENS[FAR]),
    }
    for name, me in screens.items():
        give_voices(me, "en-US")
        me.context.add_init_script(preferring(voice="on"))
        me.visit(far_url if name == "far" else url, f"{CODE}&screen=1" if name == "tv" else CODE)
    for name, me in screens.items():
        me.sees(".farm" if name == "tv" else ".controller")
        me.page.evaluate(WATCH, me.text("results.won.one", names=SHORT_NAMES[game.winner]))
    return screens


def play(server: Any, screens: dict[str, Any], game: Script, skip_the_ending: list[str]) -> None:
    moves = [iter([move for move in game.moves if move.seat == seat]) for seat in range(len(TOKENS))]
    scripted: Any = Wire(server.url, CODE, TOKENS[SCRIPTED])
    played, skipped = server.state(CODE).playthrough, False

    def next_move(seat: int, _: object = None) -> Any:
        return next(moves[seat])

    for seat, name in ((NEAR, "near"), (FAR, "far")):
        answer_at_once(screens[name].page, partial(played.observe, seat), partial(next_move, seat))

    def skip(names: list[str]) -> None:
        for name in names:
            me = screens[name]
            # A controller has no Skip.
            me.page.locator(".controller .button").evaluate_all("(found) => found[0]?.click()")
            me.next_frame()
            me.page.evaluate(SKIP, me.text("app.skip"))

    ends = monotonic() + MAX_SECONDS
    while monotonic() < ends:
        if SCRIPTED in played.state.to_move():
            scripted.catch_up()
            assert scripted.move(ht.to_json(next_move(SCRIPTED))) is None
        now = {name: me.page.evaluate(PROGRESS) for name, me in screens.items()}
        if all(each["over"] for each in now.values()):
            assert skipped or game.skipped_in is None, "the inspection was not skipped"
            scripted.close()
            return
        if now["tv"]["inspecting"] and now["tv"]["turns"] == game.skipped_in and not skipped:
            skip(["near", "far"])
            skipped = True
        skip([name for name in skip_the_ending if now[name]["turns"] == game.rounds])
        screens["tv"].page.wait_for_timeout(LOOKS_EVERY_MS)
    raise TimeoutError("the game did not end")


def counts(marks: list[tuple[str, int]]) -> list[dict[str, int]]:
    """The times of each count's marks. A new count begins wherever they do not go up."""
    found: list[dict[str, int]] = []
    for mark, at in marks:
        if not found or MARKS.index(mark) <= max(map(MARKS.index, found[-1])):
            found.append({})
        found[-1][mark] = at
    return found


def figures(seen: dict[str, Any], game: Script) -> dict[str, Any]:
    pages, spreads, missed = [counts(each["marks"]) for each in seen.values()], [], 0
    assert {len(page) for page in pages} == {game.rounds}, f"a page missed a whole count: {seen}"
    for shown in zip(*pages, strict=True):
        times = {mark: [page[mark] for page in shown if mark in page] for mark in MARKS}
        missed += sum(len(pages) - len(each) for each in times.values())
        spreads.append({mark: max(each, default=0) - min(each, default=0) for mark, each in times.items()})
        late = {
            name: page.get("turn", 0) - min(times["turn"]) for name, page in zip(seen, shown, strict=True)
        }
        note(f"  spreads {spreads[-1]}, turned after the first by {late}")
    early: dict[str, float] = {}
    for name, each in seen.items():
        signs = each["signs"]
        assert signs.keys() >= {"star", "crown", "heading", "voice"}, f"{name} was not seen to tell: {signs}"
        ahead = {f"{name} {sign}": (signs["counted"] - at) / 1000 for sign, at in signs.items()}
        early |= {sign: seconds for sign, seconds in ahead.items() if seconds > 0}
    return {
        "turn_spread_ms": max(each["turn"] for each in spreads),
        "beat_spread_ms": max(each[mark] for each in spreads for mark in MARKS[:-1]),
        "behind_spread_ms": None if game.skipped_in is None else max(spreads[game.skipped_in].values()),
        "missed": missed,
        "early_winner": early,
    }


def measure(browser: Any, way: Way, game: Script, skip_the_ending: list[str]) -> dict[str, Any]:
    with (
        TemporaryDirectory() as data,
        # The scripted player answers no pings, and these timings do not hang up on it.
        Served(Path(data), replace(QUICK, count_beat=way.count_beat)) as server,
        delaying_proxy(server.port, way.one_way, only_sockets=True) as far_port,
    ):
        seats = [(SHORT_NAMES[seat], FACES[seat], device_of(token)) for seat, token in enumerate(TOKENS)]
        store_table(server.storage, CODE, game.start, seats)
        screens = open_screens(browser, server.url, f"http://127.0.0.1:{far_port}/", game)
        play(server, screens, game, skip_the_ending)
        seen = {name: me.page.evaluate("seen") for name, me in screens.items()}
        for me in screens.values():
            me.context.close()
    return figures(seen, game)


def main() -> None:
    flags = parser(__doc__).parse_args()
    ways, rounds, skipping = (
        (["round_trip"], 1, ["tv", "near", "far"]) if flags.smoke else ([*WAYS], 5, ["near"])
    )
    game, measured = script(rounds), {}
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for name in ways:
            note(name)
            measured[name] = measure(browser, WAYS[name], game, skipping)
    report(measured, flags.json)


if __name__ == "__main__":
    main()
