"""The page's weight and its answer to a tap, in Chromium at phone size. It needs the test packages.

The weight is every byte sent to the browser, from the home screen to the first move, with an empty cache.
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
from typing import Any

sys.path.append(str(Path(__file__).parents[1]))

from playwright.sync_api import sync_playwright
from reporting import note, parser, report

from tests.support.chromium import launch
from tests.support.person import WHERE, Person
from tests.support.proxy import delaying_proxy
from tests.support.served import QUICK, Served

GAMES = ("turkey", "market")
TURNS, TAPS_A_TURN = 3, 40
SLOWER = 4
SETTLES_MS, LOOKS_EVERY_MS = 3000, 200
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
# Bots slow enough that the player wins races, and so has checkouts to make.
TIMING = replace(QUICK, bots=0.15)

Wait = tuple[float, float]
"""Milliseconds from a tap to the end of the next frame, and to the end of the one that shows its outcome."""


def first_load_kb(browser: Any, server: Any, game: str, language: str) -> float:
    traffic: list[int] = []
    with delaying_proxy(server.port, 0, traffic) as port:
        me = Person(browser, language=language, quick=False)
        me.open_table(f"http://127.0.0.1:{port}/", game, "solo")
        while not me.take_a_turn():
            me.next_frame()
        me.page.wait_for_load_state("networkidle")
        me.context.close()
    return sum(traffic) / 1000


def slow_down(me: Any, event: str) -> None:
    # A new window keeps the browser itself busy for a while.
    me.page.wait_for_timeout(SETTLES_MS)
    me.context.new_cdp_session(me.page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    me.page.evaluate(STOPWATCH, event)


def waits(me: Any) -> list[Wait]:
    timed: list[Wait] = me.page.evaluate("waits")
    me.context.close()
    return timed


def taps_in_a_game(browser: Any, server: Any, game: str, rng: Random) -> list[Wait]:
    me = Person(browser, quick=False)
    me.open_table(server.url, game, "solo")
    slow_down(me, "pointerdown" if game == "market" else "pointerup")
    skip_at = 0.0
    while me.page.evaluate("waits.length") < TAPS_A_TURN:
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


def taps_on_a_bare_button(browser: Any) -> list[Wait]:
    me = Person(browser)
    me.page.set_content("<button onpointerdown='this.textContent++'>0</button>")
    slow_down(me, "pointerdown")
    for _ in range(TAPS_A_TURN):
        me.page.touchscreen.tap(16, 16)
        me.page.wait_for_timeout(LOOKS_EVERY_MS)
    return waits(me)


def main() -> None:
    asked = parser(__doc__)
    asked.add_argument("--trace", metavar="FOLDER", type=Path, help="save a trace of each game there instead")
    flags, rng = asked.parse_args(), Random(1)
    with (
        tempfile.TemporaryDirectory() as data,
        Served(Path(data), TIMING) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        if flags.trace:
            for game in GAMES:
                browser.start_tracing(path=flags.trace / f"{game}.json")
                note(f"{game}: {sorted(round(ms) for ms, _ in taps_in_a_game(browser, server, game, rng))}")
                browser.stop_tracing()
            return
        loads = {
            f"{game} {tongue}": first_load_kb(browser, server, game, tongue)
            for game in GAMES
            for tongue in ("en", "zh-TW")
        }
        note(str(loads))
        taps: dict[str, list[Wait]] = {page: [] for page in (*GAMES, "bare")}
        for _ in range(TURNS):
            for game in GAMES:
                taps[game] += taps_in_a_game(browser, server, game, rng)
            taps["bare"] += taps_on_a_bare_button(browser)
    first = {page: [ms for ms, _ in timed] for page, timed in taps.items()}
    p95 = {page: quantiles(timed, n=20)[-1] for page, timed in first.items()}
    baseline = p95.pop("bare")
    figures = {
        "first_load_kb": max(loads.values()),
        "tap_ratio": max(p95.values()) / baseline,
        "tap_to_paint_ms": max(p95.values()),
        "loads_kb": loads,
        "taps_ms": p95,
        "bare_button_ms": baseline,
        "median_ms": {page: median(timed) for page, timed in first.items()},
        "outcomes_ms": {game: quantiles([ms for _, ms in taps[game]], n=20)[-1] for game in GAMES},
    }
    report(figures, flags.json)


if __name__ == "__main__":
    main()
