"""How the page loads and answers a tap, in Chromium at phone size. It needs the test packages.

`requests` counts every HTTP request that reaches the server, and the socket, from Home to the first move on a
first visit. `first_load_kb` is every byte sent to the browser meanwhile. `return_requests` counts the same
when that browser comes back. Each is the worst of both games in both languages.

`seat_round_trips` is for a guest who opens an invitation with an empty cache, until the button for sitting
down is drawn. It is the time on a link of 150 ms and 4 Mbit/s (see slow_link.py) less the time on loopback,
in round trips of that link. The two take turns, and their medians are compared.

A tap is timed from the event to the end of the next frame, with the CPU slowed four times and all animation
on. In a game that frame shows the button as pressed and a later one shows the outcome, so both are timed. The
baseline is a page with nothing on it but a button. The three pages take turns, so that a change in the
machine's speed affects them alike.

A whole round of turkey takes ten seconds to act out, so the player taps Skip after watching for up to three
seconds. Those taps land in mid-animation, and count like any other.
"""

import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any, NamedTuple

sys.path.append(str(Path(__file__).parents[1]))

from playwright.sync_api import sync_playwright
from reporting import note, parser, report
from slow_link import link_to

from tests.support.chromium import launch
from tests.support.person import WHERE, Person
from tests.support.served import QUICK, Served
from tests.support.wire import Wire, new_table

GAMES = ("turkey", "market")
ROUND_TRIP, BITS_A_SECOND = 0.15, 4e6
SLOWER = 4
LOOKS_EVERY_MS, QUIET_MS = 200, 500
WATCHES_SECONDS = (0.2, 3.0)
STOPWATCH = """(type) => {
  window.waits = [];
  const painted = () => new Promise((done) => requestAnimationFrame(() => {
    const afterPaint = new MessageChannel();
    afterPaint.port1.onmessage = () => done(performance.now());
    afterPaint.port2.postMessage(0);
  }));
  addEventListener(type, async ({ timeStamp, target }) => {
    const first = await painted();
    let outcome = first;
    while (target.closest("[data-pressed]")?.isConnected) outcome = await painted();
    waits.push([first - timeStamp, outcome - timeStamp]);
  }, true);
}"""
CENTRE = """(selector) => {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
NOTE_THE_SEAT = """requestAnimationFrame(function look() {
  if (document.querySelector(".identity .primary")?.checkVisibility()) window.seatAt = performance.now();
  else requestAnimationFrame(look);
});"""
# Bots slow enough that the player wins races, and so has checkouts to make.
TIMING = replace(QUICK, bots=0.15)

Wait = tuple[float, float]
"""Milliseconds from a tap to the end of the next frame, and to the end of the one that shows its outcome."""


class Size(NamedTuple):
    languages: tuple[str, ...]
    invitations: int
    turns: int
    taps_a_turn: int
    settles_ms: int
    """A new window keeps the browser itself busy for a while."""


FULL, SMOKE = Size(("en", "zh-TW"), 5, 3, 40, 3000), Size(("en",), 1, 1, 2, 0)


class Visit(NamedTuple):
    requests: int
    kb: float


def two_visits(browser: Any, server: Any, game: str, language: str) -> list[Visit]:
    me, visits = Person(browser, language=language, quick=False), []
    with link_to(server.port) as link:
        for _ in range(2):
            link.requests, link.bytes_down = [], 0
            me.open_table(link.url, game, "solo")
            while not me.take_a_turn():
                me.next_frame()
            counted = 0
            while counted < len(link.requests):
                counted = len(link.requests)
                me.page.wait_for_timeout(QUIET_MS)
            visits.append(Visit(counted, link.bytes_down / 1000))
            me.page.close()
            me.open_page()
        me.context.close()
    note(f"{game} {language}: {visits}, lastly {link.requests[-8:]}")
    return visits


def seconds_to_a_seat(browser: Any, invitation: str) -> float:
    me = Person(browser, quick=False)
    me.context.add_init_script(NOTE_THE_SEAT)
    me.page.goto(invitation, wait_until="commit")
    ms = float(me.page.wait_for_function("() => window.seatAt", polling=LOOKS_EVERY_MS).json_value())
    me.context.close()
    return ms / 1000


def loading(browser: Any, server: Any, size: Size) -> dict[str, Any]:
    visits = [two_visits(browser, server, game, language) for game in GAMES for language in size.languages]
    host = Wire(server.url, code := new_table(server.url))
    host.do("sit", name="Ada", face="cat")
    with link_to(server.port, ROUND_TRIP, BITS_A_SECOND) as link:
        times = [
            [seconds_to_a_seat(browser, f"{url}?t={code}") for url in (server.url, link.url)]
            for _ in range(size.invitations)
        ]
    host.close()
    near, far = map(median, zip(*times, strict=True))
    return {
        "requests": max(first.requests for first, _ in visits),
        "return_requests": max(again.requests for _, again in visits),
        "first_load_kb": max(first.kb for first, _ in visits),
        "seat_round_trips": (far - near) / ROUND_TRIP,
        "seat_s": {"loopback": near, "link": far},
    }


def slow_down(me: Any, event: str, size: Size) -> None:
    me.page.wait_for_timeout(size.settles_ms)
    me.context.new_cdp_session(me.page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    me.page.evaluate(STOPWATCH, event)


def waits(me: Any) -> list[Wait]:
    timed: list[Wait] = me.page.evaluate("waits")
    me.context.close()
    return timed


def taps_in_a_game(browser: Any, server: Any, game: str, rng: Random, size: Size) -> list[Wait]:
    me = Person(browser, quick=False)
    me.open_table(server.url, game, "solo")
    slow_down(me, "pointerdown" if game == "market" else "pointerup", size)
    skip_at = 0.0
    while me.page.evaluate("waits.length") < size.taps_a_turn:
        # Nothing is asked of the page just after a tap, or the asking would be timed too.
        if (where := me.page.evaluate(WHERE)) == "over":
            me.tap("results.rematch")
            me.sees(".game")
        elif where:
            me.page.touchscreen.tap(*where)
            skip_at = time.monotonic() + rng.uniform(*WATCHES_SECONDS)
        elif time.monotonic() > skip_at and (
            skip := me.page.evaluate(CENTRE, f"[title='{me.text('app.skip')}']")
        ):
            me.page.touchscreen.tap(*skip)
        me.page.wait_for_timeout(LOOKS_EVERY_MS)
    return waits(me)


def taps_on_a_bare_button(browser: Any, size: Size) -> list[Wait]:
    me = Person(browser)
    me.page.set_content("<button onpointerdown='this.textContent++'>0</button>")
    slow_down(me, "pointerdown", size)
    for _ in range(size.taps_a_turn):
        me.page.touchscreen.tap(16, 16)
        me.page.wait_for_timeout(LOOKS_EVERY_MS)
    me.page.wait_for_function("(taps) => waits.length === taps", arg=size.taps_a_turn)
    return waits(me)


def tapping(browser: Any, server: Any, size: Size) -> dict[str, Any]:
    rng = Random(1)
    taps: dict[str, list[Wait]] = {page: [] for page in (*GAMES, "bare")}
    for _ in range(size.turns):
        for game in GAMES:
            taps[game] += taps_in_a_game(browser, server, game, rng, size)
        taps["bare"] += taps_on_a_bare_button(browser, size)
    first = {page: [ms for ms, _ in timed] for page, timed in taps.items()}
    p95 = {page: quantiles(timed, n=20)[-1] for page, timed in first.items()}
    baseline = p95.pop("bare")
    return {
        "tap_ratio": max(p95.values()) / baseline,
        "tap_to_paint_ms": max(p95.values()),
        "taps_ms": p95,
        "bare_button_ms": baseline,
        "median_ms": {page: median(timed) for page, timed in first.items()},
        "outcomes_ms": {game: quantiles([ms for _, ms in taps[game]], n=20)[-1] for game in GAMES},
    }


def trace(browser: Any, server: Any, size: Size, folder: Path) -> None:
    for game in GAMES:
        browser.start_tracing(path=folder / f"{game}.json")
        taps = taps_in_a_game(browser, server, game, Random(1), size)
        browser.stop_tracing()
        note(f"{game}: {sorted(round(ms) for ms, _ in taps)}")


def main() -> None:
    asked = parser(__doc__)
    asked.add_argument("--trace", metavar="FOLDER", type=Path, help="save a trace of each game there instead")
    flags = asked.parse_args()
    size = SMOKE if flags.smoke else FULL
    with (
        tempfile.TemporaryDirectory() as data,
        Served(Path(data), TIMING) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        if flags.trace:
            trace(browser, server, size, flags.trace)
        else:
            report(loading(browser, server, size) | tapping(browser, server, size), flags.json)


if __name__ == "__main__":
    main()
