"""The score pad's answers, from the server and from the pocket edition's host."""

import json
from types import SimpleNamespace

import httpx
import pytest

from happytable.core.types import to_json
from happytable.games.turkey.events import Fined
from happytable.games.turkey.pieces import FEEDS
from happytable.pocket.table_worker import TableWorker
from tests.support.games import VARIANTS, finished
from tests.support.wire import DIRECT, post

WORKER = TableWorker(SimpleNamespace(build="build"))


def request(piles, fat, farmer=0, **options):
    turkeys = [{"pile": pile, "fat": tokens} for pile, tokens in zip(piles, fat, strict=True)]
    return {"game": "turkey", "options": options, "entered": {"turkeys": turkeys, "farmer": farmer}}


def answer(asked):
    return json.loads(WORKER.answer("pad", json.dumps(asked).encode()))["answer"]


def cakes(*weights):
    return [[weight, 0, 0, 0, 0] for weight in weights]


def weighing(reckoning):
    return [tuple(row.values()) for row in reckoning["weighing"]]


@pytest.mark.parametrize(("players", "options"), [each[1:] for each in VARIANTS if each[0] == "turkey"])
def test_it_ends_a_played_game_as_the_game_ended(players, options):
    for seed in range(8):
        seen = finished("turkey", players, options, seed).observe(None)
        farm = seen.view
        fines = {
            each.seat: each.tokens for each in seen.events if type(each) is Fined and each.why == "final"
        }
        piles = [[pile.count(feed) for feed in FEEDS] for pile in farm.piles]
        before = [fat - fines.get(seat, 0) for seat, fat in enumerate(farm.fat)]
        reckoning = answer(request(piles, before, farm.farmer, **options))
        assert reckoning["farm"]["result"] == to_json(farm.result)
        assert reckoning["farm"]["sets"] == json.loads(json.dumps(to_json(farm.sets)))
        assert {row["seat"]: row["fine"] for row in reckoning["weighing"] if row["fine"]} == fines
        assert farm.result.slaughtered in reckoning["tied"]


@pytest.mark.parametrize(
    ("fines", "expected"),
    [
        ([2, 1], [(2, 3, 2, [3, 0]), (3, 3, 1, [0]), (0, 3, 0, []), (1, 1, 0, [])]),
        ([1, 1, 1], [(2, 3, 1, []), (3, 3, 1, []), (0, 3, 1, []), (1, 1, 0, [])]),
        ([0, 4], [(2, 3, 0, [3]), (3, 3, 4, [0]), (0, 3, 0, []), (1, 1, 0, [])]),
        ([0], [(2, 3, 0, []), (3, 3, 0, []), (0, 3, 0, []), (1, 1, 0, [])]),
    ],
)
def test_nearness_is_named_only_where_it_changed_a_fine(fines, expected):
    assert weighing(answer(request(cakes(3, 1, 3, 3), [0] * 4, farmer=1, fines=fines))) == expected


@pytest.mark.parametrize(
    ("weights", "fat", "tie", "expected"),
    [
        ((1, 2, 3), (1, 5, 2), "heaviest", (1, "most", [1])),
        ((1, 2, 3), (4, 0, 4), "nearest", (0, "nearest", [0, 2])),
        ((1, 2, 3), (4, 0, 4), "heaviest", (2, "heaviest", [0, 2])),
        ((1, 3, 3), (4, 4, 4), "heaviest", (1, "heaviest_nearest", [0, 1, 2])),
    ],
)
def test_the_slaughter_has_its_reason(weights, fat, tie, expected):
    reckoning = answer(request(cakes(*weights), fat, fines=[0], slaughter_tie=tie))
    assert (reckoning["farm"]["result"]["slaughtered"], reckoning["why"], reckoning["tied"]) == expected


def test_more_of_a_feed_than_the_deck_has_is_a_miscount():
    piles = [[5, 7, 0, 0, 9], [5, 7, 0, 0, 9], [5, 0, 0, 0, 0]]
    totals = {"cake": 15, "chocolate": 18}
    assert answer(request(piles, [0] * 3)) == {"type": "miscount", "totals": totals, "most": 14}
    assert answer(request(cakes(2, 2, 3), [0] * 3, feed_cards=6))["totals"] == {"cake": 7}
    assert answer(request(cakes(2, 2, 2), [0] * 3, feed_cards=6))["type"] == "reckoning"


def test_the_server_and_the_host_answer_and_refuse_alike(served):
    good = request(cakes(1, 2, 3), [0, 1, 2])
    assert post(served.url, "pad", good).json() == answer(good)
    refused = {
        "no_such_game": [{**good, "game": "chess"}, {**good, "game": "market"}],
        "bad_option": [{**good, "options": each} for each in ({"fines": []}, {"feed_cards": 15}, {"x": 1})],
        "malformed": [
            [],
            {"game": "turkey", "options": {}},
            {**good, "entered": {}},
            request(cakes(1, 2), [0] * 2),
            request(cakes(*[1] * 6), [0] * 6),
            request([[1] * 4] * 3, [0] * 3),
            *(request(cakes(1, 2, 3), [0] * 3, farmer) for farmer in (-1, 3, None)),
            *(request(cakes(1, 2, count), [0] * 3) for count in (-1, 1.5, "1", True, 10**30)),
            *(request(cakes(1, 2, 3), [0, 0, count]) for count in (-1, 1000)),
        ],
    }
    bodies = [(code, json.dumps(body)) for code, each in refused.items() for body in each]
    for code, body in [*bodies, ("malformed", "{")]:
        response = httpx.post(f"{served.url}api/pad", content=body, **DIRECT)
        assert (response.status_code, response.json()["code"]) == (404 if "game" in code else 400, code), body
        assert json.loads(WORKER.answer("pad", body.encode()))["refused"]["code"] == code, body
