"""Twin games that differ only in what is hidden send each viewer the same traffic, over real sockets."""

import re
from itertools import islice
from random import Random, SystemRandom

import pytest

import happytable as ht
from happytable.server.app import Tuning
from happytable.server.codes import device_of
from happytable.table.arrangement import Arrangement, Seat, Settings
from happytable.table.effects import Effects
from happytable.table.room import Dealt
from tests.support.games import wander
from tests.support.redraw import redraw
from tests.support.served import Served
from tests.support.wire import Wire, token_of

VIEWERS = {"player": 1, "spectator": None, "big screen": None}


def make(wire, move):
    wire.catch_up()
    race = wire.latest["play"].get("race", {}).get("id")
    if move["type"] == "shop":
        wire.do("grab", seat=move["seat"], race=race, card=move["card"], ms=500)
    elif move["type"] == "pass":
        wire.do("pass", seat=move["seat"], race=race)
    else:
        assert wire.move(move) is None


def traffic(folder, match, viewer):
    """All that the viewer is sent, through the game and on reconnecting, less pings and time left."""
    record = ht.to_json(match.to_record())
    seats = tuple(Seat(n, name, "cat", device_of(token_of(name))) for n, name in enumerate(record["players"]))
    room = Arrangement(
        match.game, seats[0].device, seats, settings=Settings(record["options"], pace="brisk", cap_ms=0)
    )
    with Served(folder) as server:
        server.storage.commit(
            [("CODE7", 0, Effects([room, Dealt("twin", 1, {**record, "moves": []})], True))]
        )
        players = [Wire(server.url, "CODE7", name) for name in record["players"]]
        for player in players:
            player.until("play")
        # The big screen is a second tab on a player's own device.
        how = {"name": "Z" if viewer == "spectator" else "P2", "hello": {"screen": viewer == "big screen"}}
        watcher = Wire(server.url, "CODE7", **how)
        watcher.until("play")
        for move in record["moves"]:
            make(players[move["seat"]], move)
        for _ in record["moves"]:
            watcher.until("play")
        for card in (["fish", "milk"], ["apple", "flour", "milk"]):
            watcher.attempt("move", id="probe", seat=2, turn=0, move={"type": "give", "card": card, "to": 0})
        again = Wire(server.url, "CODE7", **how)
        again.until("play")
        heard = [notice for notice in watcher.heard + again.heard if notice["type"] != "ping"]
    return re.sub(r"'left_ms': \d+", "", str(heard))


@pytest.mark.parametrize("viewer", VIEWERS)
@pytest.mark.parametrize(("game", "moves"), [("turkey", 29), ("market", 45)])
def test_twin_games_send_the_same(tmp_path, game, moves, viewer):
    ready = (m for m in islice(wander(game, seed=3), moves, None) if game == "market" or len(m.to_move) == 2)
    match = next(ready)
    twin = redraw(match, VIEWERS[viewer], Random(1))
    assert twin.to_record().setup != match.to_record().setup
    assert traffic(tmp_path / "one", match, viewer) == traffic(tmp_path / "two", twin, viewer)


def test_the_comparison_notices_what_a_viewer_may_see(tmp_path):
    match = next(islice(wander("market"), 5, None))
    twin = redraw(match, None, Random(1))
    assert traffic(tmp_path / "one", match, "player") != traffic(tmp_path / "two", twin, "player")


def test_tables_are_dealt_from_the_systems_random_source():
    assert type(Tuning().rng) is SystemRandom
