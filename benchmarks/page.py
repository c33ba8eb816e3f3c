"""The page's weight and its answer to a tap, in Chromium at phone size. It needs the test packages.

The weight is every byte sent to the browser, from the home screen to the first move, with an empty cache.
A tap is timed from the event to the end of the next frame, with the CPU slowed four times; the baseline is
a page with nothing on it but a button.
"""

import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import quantiles
from typing import Any

sys.path.append(str(Path(__file__).parents[1]))

from playwright.sync_api import sync_playwright
from reporting import note, parser, report

from tests.support.chromium import launch
from tests.support.person import Person
from tests.support.proxy import delaying_proxy
from tests.support.served import QUICK, Served

TAPS = 120
SLOWER = 4
STOPWATCH = """(type) => {
  window.waits = [];
  addEventListener(type, (event) => requestAnimationFrame(() => {
    const afterPaint = new MessageChannel();
    afterPaint.port1.onmessage = () => waits.push(performance.now() - event.timeStamp);
    afterPaint.port2.postMessage(0);
  }), true);
}"""
# Bots slow enough that the player wins races, and so has checkouts to make.
TIMING = replace(QUICK, bots=0.15)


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


def slowed(me: Any, event: str) -> None:
    me.context.new_cdp_session(me.page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    me.page.evaluate(STOPWATCH, event)


def p95(me: Any) -> float:
    waits = me.page.evaluate("waits")
    me.context.close()
    return float(quantiles(waits, n=20)[-1])


def tap_to_paint_ms(browser: Any, server: Any, game: str) -> float:
    me = Person(browser, quick=game == "turkey", reduced_motion=None)
    me.open_table(server.url, game, "solo")
    slowed(me, "pointerdown" if game == "market" else "click")
    while me.page.evaluate("waits.length") < TAPS:
        if me.take_a_turn() == "over":
            me.tap("results.rematch")
            me.sees(".game")
        me.page.wait_for_timeout(200)
    return p95(me)


def bare_button_ms(browser: Any) -> float:
    me = Person(browser)
    me.page.set_content("<button onpointerdown='this.textContent++'>0</button>")
    slowed(me, "pointerdown")
    for _ in range(TAPS):
        me.page.touchscreen.tap(16, 16)
        me.page.wait_for_timeout(50)
    return p95(me)


def main() -> None:
    flags, games = parser(__doc__).parse_args(), ("turkey", "market")
    with (
        tempfile.TemporaryDirectory() as data,
        Served(Path(data), TIMING) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        loads = {
            f"{game} {tongue}": first_load_kb(browser, server, game, tongue)
            for game in games
            for tongue in ("en", "zh-TW")
        }
        note(str(loads))
        taps = {game: tap_to_paint_ms(browser, server, game) for game in games}
        baseline = bare_button_ms(browser)
    worst = {"first_load_kb": max(loads.values()), "tap_to_paint_ms": max(taps.values())}
    report({**worst, "loads_kb": loads, "taps_ms": taps, "bare_button_ms": baseline}, flags.json)


if __name__ == "__main__":
    main()
