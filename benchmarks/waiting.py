"""How long a player of turkey spends watching. page.py gives the method."""

from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

from lockstep import Lockstep
from reporting import note
from turkey_player import QUESTION, answer_at_once

import happytable as ht
from happytable.core.types import Observation
from happytable.table.lobby.ladder import STRENGTH_IN_A_MIX
from happytable.table.timing import Timing
from tests.support.laid import TOKEN
from tests.support.person import Person, preferring
from tests.support.served import Served

MAX_GAME_S = 600
PARTS = {
    "question": QUESTION,
    "bots": ".board:not(.acting)",
    "ending": ".banner, .feast",
    "count": ".count-aloud",
    "inspections": ".coop.inspected",
    "meals": ".laid .token:not(.down)",
    "diets_and_deals": ".board",
}
"""A frame belongs to the first of these that it shows."""
# The page changes its elements only in a frame.
STOPWATCH = """(parts) => {
  const spent = {};
  let part, since;
  new MutationObserver((_, watcher) => {
    const now = performance.now();
    if (part) spent[part] = (spent[part] ?? 0) + (now - since) / 1000;
    [part, since] = [parts.find(([, selector]) => document.querySelector(selector))?.[0] ?? part, now];
    if (!document.querySelector(".results")) return;
    watcher.disconnect();
    window.spent = spent;
  }).observe(document, { subtree: true, childList: true, attributes: true });
}"""


def one_game(browser: Any, seed: int, real_time: bool, hurried: bool) -> dict[str, float]:
    """Seconds by part. It has a server to itself, since a server's tables share one random generator."""
    bot, chosen = ht.make_bot("turkey", "normal", seed), []

    def choose(observation: Observation) -> Any:
        chosen.append(bot.choose(observation))
        return chosen[-1]

    with TemporaryDirectory() as data, Served(Path(data), Timing(), seed=seed) as server:
        me = Person(browser, quick=hurried, token=TOKEN)
        me.context.add_init_script(preferring(settings={"turkey": {"strength": STRENGTH_IN_A_MIX["normal"]}}))
        me.page.goto(server.url)
        me.tap("turkey.name")
        me.tap("way.solo")
        lockstep = None if real_time else Lockstep(me.page, "turkey", seed, TOKEN)

        def state() -> Any:
            return lockstep.table.state if lockstep else server.state(me.code)

        me.page.evaluate(STOPWATCH, list(map(list, PARTS.items())))
        answer_at_once(me.page, lambda: state().playthrough.observe(0), choose)
        me.page.locator(".play").dispatch_event("click")
        if lockstep:
            lockstep.run_until("window.spent", MAX_GAME_S)
        else:
            me.page.wait_for_function("() => window.spent", polling=250, timeout=MAX_GAME_S * 1000)
        seconds: dict[str, float] = dict.fromkeys(PARTS, 0) | me.page.evaluate("spent")
        seats, played = state().lobby.seats, state().playthrough
        me.context.close()
    assert [seat.bot for seat in seats] == [None, "normal", "normal", "normal"]
    assert [move for move in played.moves if move.seat == 0] == chosen
    parts = ", ".join(f"{name} {each:.1f}" for name, each in seconds.items())
    note(f"seed {seed}: {watching(seconds):.1f} s, {played.state.round} rounds; {parts}")
    return seconds


def watching(seconds: dict[str, float]) -> float:
    return sum(seconds.values()) - seconds["question"]


def waiting(browser: Any, games: int, real_time: bool, hurried: bool) -> dict[str, Any]:
    played = [one_game(browser, seed, real_time, hurried) for seed in range(1, games + 1)]
    totals = list(map(watching, played))
    return {
        "turkey_waiting_s": mean(totals),
        "turkey_least_s": min(totals),
        "turkey_greatest_s": max(totals),
        "turkey_parts_s": {name: mean(seconds[name] for seconds in played) for name in PARTS},
    }
