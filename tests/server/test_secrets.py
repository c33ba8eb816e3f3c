"""Twin games that differ only in what is hidden send each viewer the same traffic, over real sockets."""

import re
from dataclasses import replace
from itertools import islice
from random import Random, SystemRandom

import pytest

import happytable as ht
from happytable.server.app import Tuning
from happytable.table.codes import device_of
from happytable.table.evening.tally import Evening, Line
from tests.support.games import wander
from tests.support.redraw import redraw
from tests.support.served import QUICK, Served
from tests.support.stalls import held_back_purchases
from tests.support.stored import store_table
from tests.support.wire import Wire, token_of

VIEWERS = {"player": 1, "spectator": None, "big screen": None}
CHATTY = replace(QUICK, sticker_every=0)
EVENING = Evening(games=1, target=2, lines=(Line(0, "P1", "cat", 1, 1), Line(1, "P2", "cat", 0, 1)))


def make(wire, move):
    wire.catch_up()
    race = wire.view.get("race")
    if move["type"] == "shop":
        wire.do("grab", seat=move["seat"], race=race, card=move["card"], ms=500)
    elif move["type"] == "pass":
        wire.do("pass", seat=move["seat"], race=race)
    else:
        assert wire.move(move) is None


def stopped(view):
    return not any(view.get("clocks", ()))


def traffic(folder, match, viewer, pace="brisk"):
    """All that the viewer is sent, through the game and on reconnecting, less pings and clocks."""
    record = ht.to_json(match.to_record())
    seats = [(name, "cat", device_of(token_of(name))) for name in record["players"]]
    settings = {"pace": pace, "cap_ms": 0} if match.game == "market" else {"turn_clock": 600}
    with Served(folder, CHATTY) as server:
        store_table(server.storage, "CODE7", match, seats, with_moves=False, evening=EVENING, **settings)
        players = [Wire(server.url, "CODE7", name) for name in record["players"]]
        for player in players:
            player.until("play")
        # The big screen is a second tab on a player's own device.
        how = {"name": "Z" if viewer == "spectator" else "P2", "hello": {"screen": viewer == "big screen"}}
        watcher = Wire(server.url, "CODE7", **how)
        watcher.until("play")
        for number, move in enumerate(record["moves"]):
            make(players[move["seat"]], move)
            if number % 4 == 0:
                players[number % 3].do("sticker", seat=number % 3, name="think")
        # A spectator is told late, and a pause is the last thing that it can be told.
        players[0].do("pause", on=True)
        watcher.until("play", lambda play: not play["events"] and stopped(play["view"]))
        for card in (["fish", "milk"], ["apple", "flour", "milk"]):
            watcher.attempt("move", id="probe", seat=2, turn=0, move={"type": "give", "card": card, "to": 0})
        again = Wire(server.url, "CODE7", **how)
        again.until("play")
        heard = [notice for notice in watcher.heard + again.heard if notice["type"] != "ping"]
    assert (watcher.latest["sticker"]["name"], again.latest["lobby"]["evening"]["games"]) == ("think", 1)
    # A spectator's plays are delayed and its other notices are not, so only the order within a kind is fixed.
    return re.sub(r"'(left|clock)_ms': \d+", "", str(sorted(heard, key=lambda notice: notice["type"])))


@pytest.mark.parametrize("viewer", VIEWERS)
@pytest.mark.parametrize(("game", "moves"), [("turkey", 29), ("market", 45)])
def test_twin_games_send_the_same(tmp_path, game, moves, viewer):
    ready = (m for m in islice(wander(game, seed=3), moves, None) if game == "market" or len(m.to_move) == 2)
    match = next(ready)
    twin = redraw(match, VIEWERS[viewer], Random(1))
    assert twin.to_record().setup != match.to_record().setup
    assert traffic(tmp_path / "one", match, viewer) == traffic(tmp_path / "two", twin, viewer)


@pytest.mark.parametrize("viewer", VIEWERS)
def test_at_the_relaxed_pace_a_purchase_is_secret_until_an_earlier_buyers_checkout(tmp_path, viewer):
    """Seat 2 buys one of two cards, of which one is a clearance."""
    usual, sale = held_back_purchases(2, {"wild_clearance": True})
    sale.play(sale.legal_moves(2)[0])
    one, two = (traffic(tmp_path / f"{n}", each, viewer, "relaxed") for n, each in enumerate((usual, sale)))
    assert one == two
    assert traffic(tmp_path / "2", usual, viewer) != traffic(tmp_path / "3", sale, viewer)


def test_the_comparison_notices_what_a_viewer_may_see(tmp_path):
    match = next(islice(wander("market"), 5, None))
    twin = redraw(match, None, Random(1))
    assert traffic(tmp_path / "one", match, "player") != traffic(tmp_path / "two", twin, "player")


def test_tables_are_dealt_from_the_systems_random_source():
    assert type(Tuning().rng) is SystemRandom
