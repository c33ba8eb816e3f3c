"""A game that the product knows nothing of plays at a table. tests/browser has its page."""

from tests.support.pebbles import PLUGINS
from tests.support.served import Served
from tests.support.virtual import VirtualTable
from tests.support.wire import Wire, get, new_table, post


def test_it_plays_with_its_own_setting_command_entry_and_refusal_through_a_restart():
    table = VirtualTable("pebbles", plugins=PLUGINS)
    a, b = table.seat("ab", seconds=5, options={"greedy": True})
    a.do("start")
    assert a.refusal(a.move({"type": "take", "count": 3})) is None
    b.do("cheer", seat=1)
    assert (a.view["heap"], a.view["cheers"]) == (10, [1])
    assert str(b.own["lucky"]) not in str(a.heard)
    table.restart()
    b = table.open("b")
    assert (b.view["heap"], b.attempt("cheer", seat=1)) == (10, "hoarse")
    table.wait(100)
    record = table.finished[0].record
    assert (record["cheers"], record["automatic"][0], b.view["heap"]) == ([1], 2, 0)


def test_the_server_plays_keeps_and_replays_it(tmp_path):
    with Served(tmp_path, plugins=PLUGINS) as server:
        wire = Wire(server.url, new_table(server.url, "pebbles"))
        wire.do("sit", name="Ada", face="cat")
        wire.do("start")
        while not wire.view["result"]:
            assert wire.move() is None if wire.own["choices"] else wire.until("play")
        record = get(server.url, f"api/games/{wire.latest['lobby']['game_id']}").json()
        opened = post(server.url, "replay", record).json()
        assert (opened["frames"][-1]["view"], opened["review"]) == ({"heap": 0}, None)


def test_its_expert_thinks_in_a_worker():
    table = VirtualTable("pebbles", plugins=PLUGINS)
    (a,) = table.seat("a")
    a.do("add_bot", level="expert")
    a.do("start")
    a.move(a.own["choices"][0])
    table.finish_thinking()
    table.wait(1.7)
    assert [move.seat for move in table.state.playthrough.moves[:2]] == [0, 1]
