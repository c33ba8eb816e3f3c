"""Someone at Basket Rush, who goes by the pictures. Their page's clock is the test's to move."""

import json
from contextlib import contextmanager
from datetime import date, timedelta
from functools import cache
from random import Random

from playwright.sync_api import expect

from tests.support.page import modules

COUNT = ".count > :last-child"
# The places of the cards that fit, and of those that do not and have not been tried.
LOOK = """() => {
  const goods = (of) => [...of.querySelectorAll(".good:not(.missing)")].map((good) => good.classList[2]);
  const basket = goods(document.querySelector(".the-basket"));
  const places = { fit: [], wrong: [] };
  document.querySelectorAll(".held").forEach((held, place) => {
    const more = goods(held).filter((each) => !basket.includes(each)).length;
    const fewer = basket.filter((each) => !goods(held).includes(each)).length;
    const fits = more <= 1 && fewer <= 1 && more + fewer > 0;
    if (held.matches(".playable")) places[fits ? "fit" : "wrong"].push(place);
  });
  return places;
}"""


def begin_rush(me):
    me.sees(".intro")
    with me.glimpses(".covered", "[123]"):
        me.tap("lobby.start")
    me.page.clock.fast_forward(3000)
    me.sees(".held")


@cache
def _after_paint():
    return modules("lib/frame.ts") + "new Promise(window.lib.afterPaint)"


def think(me, ms):
    me.sees(".held.playable")
    # The page starts a basket's time only once it has been painted.
    me.page.evaluate(_after_paint())
    me.page.clock.fast_forward(ms)


def tap_card(me, which):
    think(me, 1000)
    places = me.page.evaluate(LOOK)
    assert len(places["fit"]) == 1
    me.page.locator(".held").nth(places[which][0]).tap()


@contextmanager
def filling_a_basket(me):
    """Ends when the page has counted it. Until then the old cards are shown, and must not be read as new."""
    before = me.page.locator(COUNT).inner_html()
    yield
    me.page.wait_for_function(
        "([count, was]) => document.querySelector(count)?.innerHTML !== was", arg=[COUNT, before]
    )


def solve(me):
    """One basket of a level or a rush."""
    with filling_a_basket(me):
        tap_card(me, "fit")


def slip(me):
    with me.glimpses(".timer .lock"):
        tap_card(me, "wrong")


def see_the_outcome(me):
    me.sees(".outcome")
    me.page.clock.fast_forward(1000)
    expect(me.page.locator(".outcome .pointed")).to_be_visible()


def stored_progress(me):
    return json.loads(me.page.evaluate("localStorage['happytable.progress'] ?? '[]'"))


def practised(me):
    """Stores someone's progress, and returns it."""
    progress = [{"name": "小安", "face": "frog", "runs": weeks_of_runs(2)}]
    me.page.evaluate("(text) => { localStorage['happytable.progress'] = text }", json.dumps(progress))
    return progress


def weeks_of_runs(days=12):
    """A child who gets quicker and surer, and does not play every day."""
    rng, runs = Random(1), []
    for index in range(days):
        day = date(2026, 3, 1) + timedelta(index * 2)
        for kind, number, score, count in (
            ("level", index // 2 + 1, 1 + index % 3, 10),
            ("rush", 0, 6 + index // 2, 6 + index // 2),
        ):
            items = [
                [call, round(rng.gauss(8000 - 300 * index, 900)), int(rng.random() < 0.4 - index / 40), 0]
                for call in rng.choices(("buy", "return", "swap"), k=count)
            ]
            stamp = {"id": f"{kind}{index}", "at": 1772330000 + index * 172800, "day": str(day)}
            exercise = {"game": "market", "kind": kind, "number": number, "seed": "s", "form": 0}
            runs.append({**stamp, **exercise, "daily": False, "score": score, "items": items})
    return runs


def weeks_of_games(days=8):
    """A shopper who gets quicker, and wins a game in three."""
    runs = []
    for index in range(days):
        won, rivals, score = index % 3 == 1, 12 + index, 18 + index * 7 % 17
        report = {"players": 4, "score": score, "winners": int(won), "rivals": rivals, "young": True}
        report |= {"reaction_ms": 5200 - 210 * index, "uncounted": "house_rules" if index == 6 else None}
        report |= {"rank": won * (2 + (rivals >= 16)), "skill": {"strength": rivals + 1, "games": index + 1}}
        stamp = {
            "id": f"game-{index}",
            "at": 1772330000 + index * 172800,
            "day": f"2026-03-{1 + 2 * index:02}",
        }
        run = {
            "game": "market",
            "kind": "game",
            "number": 0,
            "seed": "",
            "form": 0,
            "daily": False,
            "items": [],
        }
        runs.append({**stamp, **run, "score": score, "report": report})
    return runs
