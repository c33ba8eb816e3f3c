"""Tables laid at a chosen position, with someone at a browser in the first seat."""

import asyncio
import time
from itertools import count
from random import Random

from msgspec.structs import replace

import happytable as ht
from happytable.core.records import read_record
from happytable.registry import GAMES
from happytable.server import logs
from happytable.table.codes import device_of
from happytable.table.evening.tally import Evening, Outcome
from happytable.table.games.registry import PLUGINS
from happytable.table.lobby.lobby import Seat
from happytable.table.log import Commit, Moved, write_row
from tests.support.person import play
from tests.support.stored import commit, store_table
from tests.support.wire import Wire, token_of

TOKEN = "0123456789abcdef" * 2
SHORT_NAMES = ("Ada", "小明", "Mia", "阿嬤", "Leo")
LONG_NAMES = (
    "Maximiliana Featherstone",
    "歐陽娜娜的媽媽的好朋友王小明",
    "Bartholomew III",
    "阿嬤",
    "WWWWWWWWWWWW",
)
FACES = ("fox", "panda", "frog", "rabbit", "tiger")
_codes = count(10)


def position(game, players, wanted, options=None):
    """The first position, in games between normal bots, of which `wanted(match, view of seat 0)` holds."""
    for seed in range(1000):
        match, bot, rng = (
            ht.Match.new(game, players, seed, options),
            ht.make_bot(game, "normal", seed),
            Random(seed),
        )
        while not match.over:
            if wanted(match, match.observe(0).view):
                return match
            match.play(bot.choose(match.observe(rng.choice(match.to_move))))
    raise AssertionError("no game has such a position")


def lay_table(server, match, names=SHORT_NAMES, mine=1, guest=None, **settings):
    """Store a table at this position, with TOKEN's device in the first seats and sockets in the rest.

    With a `guest`, that token has the second seat.
    """
    players, code = len(match.players), f"HAT{next(_codes)}"
    owners = [TOKEN if seat < mine else token_of(f"p{seat}") for seat in range(players)]
    if guest:
        owners[1] = guest
    seats = [(names[n], FACES[n], device_of(owner)) for n, owner in enumerate(owners)]
    store_table(server.storage, code, match, seats, **settings)
    wired = [seat for seat, owner in enumerate(owners) if owner not in (TOKEN, guest)]
    others = {seat: Wire(server.url, code, f"p{seat}") for seat in wired}
    countdowns_ms = [wire.until("play")["view"].get("countdown_ms", 0) for wire in others.values()]
    # A market that is loaded counts down first. A page that came meanwhile would take its last move for news.
    server.run(asyncio.sleep(max(countdowns_ms, default=0) / 1000))
    return code, others


def skip_to_near_the_end(server, code, moves_left=6):
    """Normal bots play most of what is left of the table's game, in its log. Its pages then reconnect."""

    async def skip():
        while code not in server.tables.runners or server.tables.runners[code]._storing:
            await asyncio.sleep(0.01)
        match = ht.Match.from_record(server.state(code).record())
        made = len(match.to_record().moves)
        match.play_out([ht.make_bot(match.game, "normal", 0)] * len(match.players), 0)
        if skipped := ht.to_json(match.to_record())["moves"][made:-moves_left]:
            row = write_row(list(map(Moved, skipped)))
            commit(server.storage, code, Commit(len(server.storage.read(logs.load, code)), (row,)))
            server.tables.runners[code]._stop()

    server.run(skip())


def finish(server, people):
    """They play the last few moves of their game. Returns each one's number of taps."""
    skip_to_near_the_end(server, people[0].code)
    return play(people)


def evening_of(matches, names=SHORT_NAMES, **changes):
    """The evening after these finished games, for `lay_table`."""
    evening = Evening()
    for match in matches:
        plugin, played = PLUGINS[match.game], read_record(match.to_record(), GAMES)
        measures = plugin.measure(played, (), [])
        outcome = Outcome(match.game, plugin.feats, match.result.winners, measures, measures)
        seats = [Seat(n, names[n], FACES[n], "a device") for n in range(len(match.players))]
        evening = evening.after(outcome, seats, time.time())
    return replace(evening, **changes)


def late_pick(match, view):
    return view.phase == "pick" and view.round >= 8 and 0 in match.to_move and any(view.picked)


def early_race(match, view):
    return (
        view.phase == "race" and min(view.scores) > 0 and not any(view.owes_checkout) and 0 in match.to_move
    )
