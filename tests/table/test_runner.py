"""Store, then send: with a storage that takes its time, or fails."""

import json

import pytest

from happytable.table import broadcast
from happytable.table.games.turkey.driver import TurkeyDriver
from happytable.table.protocol.refusals import Refusal
from tests.support.simulation import MemoryStorage
from tests.support.virtual import VirtualTable

PICK = {"type": "pick", "coop": 1}


class SlowStorage(MemoryStorage):
    """Once `pending` is a list, commits wait in it."""

    pending = None

    def store(self, code, commits, done):
        if self.pending is None:
            super().store(code, commits, done)
        else:
            self.pending.append((commits, done))

    def finish_one(self):
        super().store("", *self.pending.pop(0))


@pytest.fixture
def picking():
    table = VirtualTable("turkey", storage=SlowStorage)
    pages = table.seat("abc")
    pages[0].do("start")
    pages[0].move(pages[0].own["choices"][0])
    return table, *pages


def test_nobody_hears_of_a_move_until_it_is_stored_and_later_steps_keep_their_order(picking):
    table, a, b, c = picking
    table.storage.pending, heard = [], len(c.heard)
    first, second, refused = a.move(PICK), b.move(PICK), c.ask("lock", on=True)
    assert (c.heard[heard:], len(table.storage.pending)) == ([], 1)
    table.storage.finish_one()
    assert (a.refusal(first), b.refusal(second), c.farm["picked"]) == (
        None,
        "unanswered",
        [True, False, False],
    )
    assert c.refusal(refused) == "unanswered"
    table.storage.finish_one()
    assert (b.refusal(second), c.refusal(refused), c.farm["picked"]) == (
        None,
        "host_only",
        [True, True, False],
    )


def test_a_commit_that_fails_undoes_the_steps_behind_it_too(picking):
    table, a, b, c = picking
    table.storage.pending = []
    first, second = a.move(PICK), b.move(PICK)
    (_, done), table.storage.pending = table.storage.pending[0], None
    done(Refusal("storage", why="full"))
    assert (a.refusal(first), b.refusal(second), c.farm["picked"]) == ("storage", "storage", [False] * 3)
    assert b.refusal(b.move(PICK)) is None
    assert table.stored_state().playthrough.moves == table.state.playthrough.moves


def test_a_table_that_fails_stores_what_came_before_and_then_closes_its_pages(picking, monkeypatch):
    table, a, b, _ = picking
    table.storage.pending, table.stopped = [], lambda: None
    first = a.move(PICK)
    with monkeypatch.context() as broken:
        broken.setattr(TurkeyDriver, "public_view", None)
        b.move(PICK)
    assert not a.closed
    table.storage.finish_one()
    assert (a.refusal(first), a.closed, b.closed) == (None, True, True)
    table.restart()
    assert table.open("b").farm["picked"] == [True, False, False]


def test_the_public_view_is_built_and_encoded_once_a_step_however_many_pages_there_are(picking, monkeypatch):
    table, a, *_ = picking
    for watcher in "vwxyz":
        table.open(watcher)
    encoded, encode = [], broadcast.encode
    monkeypatch.setattr(broadcast, "encode", lambda view: encoded.append(encode(view)) or encoded[-1])
    a.move(PICK)
    assert [[page.view] for page in table.pages] == [list(map(json.loads, encoded))] * 8


@pytest.mark.parametrize("game", ["turkey", "market"])
def test_a_page_that_connects_changes_nothing_for_the_others(game):
    def plays(visitors):
        table = VirtualTable(game)
        (a,) = table.seat("a", **({"turn_clock": 5} if game == "turkey" else {}))
        a.do("start")
        for _ in range(30):
            table.wait(2)
            if visitors:
                table.open("z").leave()
        return [notice for notice in a.heard if notice["type"] == "play"]

    assert plays(visitors=True) == plays(visitors=False)
    assert len(plays(visitors=False)) > 8
