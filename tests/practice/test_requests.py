"""Asking for an exercise or a lesson, of the server and of the pocket edition's host alike."""

import json
from hashlib import sha256
from types import SimpleNamespace

import httpx
import pytest

from happytable.pocket.table_worker import TableWorker
from happytable.practice.turkey import search
from happytable.table.games.market.timing import RaceTiming
from happytable.table.games.registry import PLUGINS
from tests.support.pebbles import Pebbles
from tests.support.served import Served
from tests.support.wire import DIRECT, get, post

DAY = "2027-01-01"
REFUSED = {
    "no_such_exercise": [
        {"game": "chess", "kind": "menu"},
        {"game": "pebbles", "kind": "menu"},
        {"game": "turkey", "kind": "rush"},
        {"game": "market", "kind": "puzzle"},
        {"game": "turkey", "kind": "puzzle", "number": 6},
        {"game": "market", "kind": "level", "number": 0},
        {"game": "market", "kind": "level", "number": 21},
    ],
    "malformed": [
        [],
        {"game": "market"},
        {"game": "turkey", "kind": "puzzle", "number": -1},
        {"game": "market", "kind": "level", "number": "1"},
        {"game": "market", "kind": "level", "number": 1.5},
        {"game": "market", "kind": "rush", "number": 10**30},
        {"game": "market", "kind": "rush", "seed": 7},
        {"game": "market", "kind": "rush", "seed": "x" * 65},
        {"game": "market", "kind": "rush", "seed": "\ud800"},
    ],
}
NOT_JSON = ["", "{", '{"game": "market", "kind": "menu", "x": ' + "[" * 4000]


@pytest.fixture
def pocket(monkeypatch):
    monkeypatch.setitem(PLUGINS, "pebbles", Pebbles())
    worker = TableWorker(SimpleNamespace(build="build"))
    return lambda name, body: json.loads(worker.answer(name, body.encode()))


def set_by(pocket, **wanted):
    return pocket("practice", json.dumps(wanted))["answer"]


def digest(value):
    return sha256(json.dumps(value).encode()).hexdigest()[:12]


def test_the_daily_puzzle_comes_from_the_date_alone(pocket):
    """People on different versions compare their answers, so a change to these values is one to announce."""
    puzzle = set_by(pocket, game="turkey", kind="puzzle", seed=DAY)
    (answer,) = (each["coop"] for each in puzzle["answers"] if each["verdict"] == "won")
    assert (puzzle["idea"], puzzle["picks"], answer, digest(puzzle["farm"])) == (
        "deny",
        [3, 2, None],
        2,
        "aed4bdfddf1c",
    )
    assert set_by(pocket, game="turkey", kind="puzzle", seed="2027-01-02")["farm"] != puzzle["farm"]


def test_so_does_the_daily_rush(pocket):
    baskets = set_by(pocket, game="market", kind="rush", seed=DAY)["baskets"]
    cards = [[basket["goods"], *(choice["card"] for choice in basket["hand"])] for basket in baskets]
    assert (baskets[0]["goods"], baskets[0]["call"], digest(cards)) == (
        ["carrot", "apple", "fish", "flour"],
        "swap",
        "92ee9e5cdb8e",
    )
    assert set_by(pocket, game="market", kind="rush", seed="2027-01-02")["baskets"] != baskets


def test_a_drill_has_the_tables_own_lock_and_beat(pocket):
    timing = set_by(pocket, game="market", kind="rush")["timing"]
    assert timing == {"lock_ms": 3000, "beat_ms": 800, "too_soon_ms": 350}


def test_the_server_and_the_pocket_set_and_refuse_the_same_and_the_server_does_it_in_a_worker(
    tmp_path, pocket, monkeypatch
):
    wanted = [
        {"game": "turkey", "kind": "menu"},
        {"game": "turkey", "kind": "puzzle", "seed": DAY},
        {"game": "turkey", "kind": "puzzle", "number": 5, "seed": "雞🦃"},
        {"game": "market", "kind": "menu"},
        {"game": "market", "kind": "level", "number": 20},
        {"game": "market", "kind": "rush", "number": 1, "seed": DAY},
    ]
    exercises = [set_by(pocket, **each) for each in wanted]
    monkeypatch.setattr(search, "Random", None)
    with Served(tmp_path, plugins={"market": PLUGINS["market"], "pebbles": Pebbles()}) as server:
        assert [post(server.url, "practice", each, timeout=None).json() for each in wanted] == exercises
        bodies = [(code, json.dumps(body)) for code, each in REFUSED.items() for body in each]
        for code, body in [*bodies, *(("malformed", body) for body in NOT_JSON)]:
            answer = httpx.post(f"{server.url}api/practice", content=body, timeout=None, **DIRECT)
            assert (answer.status_code, answer.json()["code"]) == (400 if code == "malformed" else 404, code)
            assert pocket("practice", body)["refused"]["code"] == code, body
        assert post(server.url, "practice", {**wanted[0], "x": "x" * 5000}).status_code == 413
        assert (
            post(server.url, "practice", wanted[0], headers={"Origin": "http://else.test"}).status_code == 403
        )
        assert get(server.url, "api/practice").status_code in (404, 405)


def test_both_have_a_childrens_lesson_for_each_game(tmp_path, pocket):
    asked = [{"game": game, "child": child} for game in ("market", "turkey") for child in (False, True)]
    unknown = [{"game": "chess"}, {"game": "pebbles", "child": True}]
    # A lesson's basket lands when a table's would, so the server needs the pocket's timing.
    with Served(tmp_path, race=RaceTiming()) as served:
        lessons = [post(served.url, "lesson", each).json() for each in asked]
        assert [post(served.url, "lesson", each).json()["code"] for each in unknown] == ["no_such_game"] * 2
    assert lessons == [pocket("lesson", json.dumps(each))["answer"] for each in asked]
    assert [lesson["game"] for lesson in lessons] == ["market", "market", "turkey", "turkey"]
    assert len(lessons[1]["steps"]) < len(lessons[0]["steps"])
    for each in unknown:
        assert pocket("lesson", json.dumps(each))["refused"]["code"] == "no_such_game"
