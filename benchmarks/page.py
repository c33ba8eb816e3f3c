"""How the page loads, answers a tap and paces a game, in Chromium at phone size. It needs the test packages.

`requests` counts every HTTP request that reaches the server, and the socket, from Home to the first move on a
first visit. `first_load_kb` is every byte sent to the browser meanwhile. `return_requests` counts the same
when that browser comes back. Each is the worst of both games in both languages.

`seat_round_trips` is for a guest who opens an invitation with an empty cache, until the button for sitting
down is drawn. It is the time on a link of 150 ms and 4 Mbit/s (see slow_link.py) less the time on loopback,
in round trips of that link. The two take turns, and their medians are compared.

`tap_ratio` counts the taps that decide something: a `pick` of a token in turkey, a `grab` in the market, and
a `call` in the market played by hand. Every other tap that the game needs is made but not timed, and turkey's
scenes are skipped. The basket comes back sooner than in a real game, to save time. The ratio is the worst of
the three 95th percentiles, over that of a page with nothing on it but a button.

A tap is timed from the event to the end of the next frame, with the CPU slowed four times and all animation
on. In a game that frame shows the button as pressed and a later one shows the outcome, so both are timed. The
four pages take turns, so that a change in the machine's speed affects them alike.

`turkey_waiting_s` is the time that a player spends watching a game of turkey. They start Home's usual solo
game, against three `normal` bots, with the table's real timing and all animation on. They answer each
question as soon as it is drawn, as a seeded `normal` bot would from their observation. The time runs from the
board's first frame to the results' first frame, less the time in which a question was up, and the figure is
the mean of 12 seeded games. The page and the table share a controlled clock (see lockstep.py), so the figure
is the same on any machine. `--real-time` plays the same games over a real socket by the real clock, which
takes half an hour for all 12.
"""

import sys
import tempfile
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from typing import Any, NamedTuple

sys.path.append(str(Path(__file__).parents[1]))

from playwright.sync_api import sync_playwright
from reporting import note, parser, report
from slow_link import link_to
from waiting import waiting

from happytable.table.games.market.timing import RaceTiming
from tests.support.chromium import launch
from tests.support.person import WHERE, Person
from tests.support.served import NO_HURRY, QUICK, Served
from tests.support.wire import Wire, new_table

GAMES = ("turkey", "market")
ROUND_TRIP, BITS_A_SECOND = 0.15, 4e6
LOOKS_EVERY_MS, QUIET_MS = 200, 500
STOPWATCH = """([type, selector]) => {
  window.waits = [];
  const painted = () => new Promise((done) => requestAnimationFrame(() => {
    const afterPaint = new MessageChannel();
    afterPaint.port1.onmessage = () => done(performance.now());
    afterPaint.port2.postMessage(0);
  }));
  addEventListener(type, async ({ timeStamp, target }) => {
    if (!target.closest(selector)) return;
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
# Bots slow enough that a player has time to choose a card and call.
TIMING = replace(QUICK, bots=0.25)
RACE = RaceTiming(NO_HURRY, NO_HURRY, beat=0.4, dead_heat=0)

Wait = tuple[float, float]
"""Milliseconds from a tap to the end of the next frame, and to the end of the one that shows its outcome."""


class Tap(NamedTuple):
    game: str
    switches: tuple[str, ...]
    event: str
    target: str


TAPS = {
    "pick": Tap("turkey", (), "pointerup", ".pick[aria-disabled=false]"),
    "grab": Tap("market", (), "pointerdown", ".doing-race .held.playable"),
    "call": Tap(
        "market", ("market.option.call_it",), "pointerdown", ".doing-race .food-place[aria-disabled=false]"
    ),
}


class Size(NamedTuple):
    visits: tuple[tuple[str, str], ...]
    """The game and the language of each."""
    invitations: int
    turns: int
    taps_a_turn: int
    settles_ms: int
    """A new window keeps the browser itself busy for a while."""
    slower: int
    skips_animations: bool
    games: int


FULL = Size(
    tuple(product(GAMES, ("en", "zh-TW"))), 5, 3, 20, 3000, slower=4, skips_animations=False, games=12
)
SMOKE = Size((("turkey", "en"),), 1, 1, 1, 0, slower=1, skips_animations=True, games=1)


class Visit(NamedTuple):
    requests: int
    kb: float


def two_visits(browser: Any, server: Any, game: str, language: str, size: Size) -> list[Visit]:
    me, visits = Person(browser, language=language, quick=size.skips_animations), []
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
    visits = [two_visits(browser, server, game, language, size) for game, language in size.visits]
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


def slow_down(me: Any, event: str, target: str, size: Size) -> None:
    me.page.wait_for_timeout(size.settles_ms)
    me.context.new_cdp_session(me.page).send("Emulation.setCPUThrottlingRate", {"rate": size.slower})
    me.page.evaluate(STOPWATCH, [event, target])


def waits(me: Any) -> list[Wait]:
    timed: list[Wait] = me.page.evaluate("waits")
    me.context.close()
    return timed


def taps_in_a_game(browser: Any, server: Any, tap: Tap, size: Size) -> list[Wait]:
    me = Person(browser, quick=size.skips_animations)
    me.page.goto(server.url)
    me.choose_on_home(tap.game, "solo", switches=tap.switches)
    me.sees(".game")
    slow_down(me, tap.event, tap.target, size)
    while me.page.evaluate("waits.length") < size.taps_a_turn:
        # Nothing is asked of the page just after a tap, or the asking would be timed too.
        if (where := me.page.evaluate(WHERE)) == "over":
            me.tap("results.rematch")
            me.sees(".game")
        elif where := where or me.page.evaluate(CENTRE, f"[title='{me.text('app.skip')}']"):
            me.page.touchscreen.tap(*where)
        me.page.wait_for_timeout(LOOKS_EVERY_MS)
    return waits(me)


def taps_on_a_bare_button(browser: Any, size: Size) -> list[Wait]:
    me = Person(browser)
    me.page.set_content("<button onpointerdown='this.textContent++'>0</button>")
    slow_down(me, "pointerdown", "button", size)
    for _ in range(size.taps_a_turn):
        me.page.touchscreen.tap(16, 16)
        me.page.wait_for_timeout(LOOKS_EVERY_MS)
    me.page.wait_for_function("(taps) => waits.length === taps", arg=size.taps_a_turn)
    return waits(me)


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1] if len(times) > 1 else times[0]


def tapping(browser: Any, server: Any, size: Size) -> dict[str, Any]:
    taps: dict[str, list[Wait]] = {name: [] for name in (*TAPS, "bare")}
    for _ in range(size.turns):
        for name, tap in TAPS.items():
            taps[name] += taps_in_a_game(browser, server, tap, size)
        taps["bare"] += taps_on_a_bare_button(browser, size)
    first = {name: [ms for ms, _ in timed] for name, timed in taps.items()}
    for name, timed in first.items():
        note(f"{name}: {list(map(round, timed))}")
    slowest, baseline = {name: p95(first[name]) for name in TAPS}, p95(first["bare"])
    return {
        "tap_ratio": max(slowest.values()) / baseline,
        "tap_to_paint_ms": max(slowest.values()),
        "taps_ms": slowest,
        "bare_button_ms": baseline,
        "median_ms": {name: median(timed) for name, timed in first.items()},
        "outcomes_ms": {name: p95([ms for _, ms in taps[name]]) for name in TAPS},
    }


def trace(browser: Any, server: Any, size: Size, folder: Path) -> None:
    for name, tap in TAPS.items():
        browser.start_tracing(path=folder / f"{name}.json")
        taps = taps_in_a_game(browser, server, tap, size)
        browser.stop_tracing()
        note(f"{name}: {sorted(round(ms) for ms, _ in taps)}")


def main() -> None:
    asked = parser(__doc__)
    asked.add_argument("--trace", metavar="FOLDER", type=Path, help="save a trace of each tap there instead")
    asked.add_argument("--only", choices=("loading", "tapping", "waiting"), help="measure one part")
    asked.add_argument("--games", type=int, help="play this many for `turkey_waiting_s`")
    asked.add_argument("--real-time", action="store_true", help="play them by the real clock")
    flags = asked.parse_args()
    size = SMOKE if flags.smoke else FULL
    with (
        tempfile.TemporaryDirectory() as data,
        Served(Path(data), TIMING, race=RACE) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        if flags.trace:
            trace(browser, server, size, flags.trace)
            return
        figures: dict[str, Any] = {}
        if flags.only in (None, "loading"):
            figures |= loading(browser, server, size)
        if flags.only in (None, "tapping"):
            figures |= tapping(browser, server, size)
        if flags.only in (None, "waiting"):
            figures |= waiting(browser, flags.games or size.games, flags.real_time, size.skips_animations)
        report(figures, flags.json)


if __name__ == "__main__":
    main()
