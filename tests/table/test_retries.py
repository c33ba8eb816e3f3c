from random import Random

import pytest

import happytable as ht
from happytable.table.games.registry import PLUGINS
from happytable.table.protocol.refusals import Refusal
from happytable.table.retries import Retry, first_entries
from tests.support.games import RECORDS
from tests.support.virtual import VirtualTable


def record_in(file):
    return ht.to_json(ht.Match.from_record(file.read_bytes()).to_record())


def retried(record, number, **how):
    entries = first_entries(PLUGINS[record["game"]], "a", Retry(record, number, "fox", **how), Random(0))
    return VirtualTable(record["game"], entries=entries)


@pytest.mark.parametrize("file", sorted(RECORDS.glob("*.json")), ids=lambda file: file.stem)
def test_the_player_has_the_same_choice_again_and_the_game_can_be_finished(file):
    record = record_in(file)
    for number in (1, len(record["moves"]) // 2, len(record["moves"])):
        seat, table = record["moves"][number - 1]["seat"], retried(record, number)
        before = ht.Match.from_record({**record, "moves": record["moves"][: number - 1]})
        assert table.state.playthrough.observe(seat) == before.observe(seat)
        page = table.open("a")
        assert [each["id"] for each in page.lobby["seats"] if not each["bot"]] == [page.own["seat"]] == [seat]
    page.do("stand_in", seat=seat, on=True)
    table.wait(900)
    assert page.lobby["stage"] == "over"
    assert ht.Match.from_record(table.finished[0].record).over
    page.do("start")


def test_no_bot_takes_the_basket_before_the_player_has_had_their_go():
    record = record_in(RECORDS / "market-4-wild.json")
    number = next(n for n, move in enumerate(record["moves"], 1) if n > 20 and move["type"] == "shop")
    move, table = (
        record["moves"][number - 1],
        retried(record, number, settings={"level": "expert", "strength": 40}),
    )
    page = table.open("a")
    table.wait(200)
    table.finish_thinking()
    page.grab(move["card"], 15_000)
    table.wait(2)
    purchases = [each for each in table.state.playthrough.moves[number - 1 :] if each.type == "shop"]
    assert ht.to_json(purchases) == [move]
    table.wait(120)
    assert any(each.type == "shop" for each in table.state.playthrough.moves[number + 1 :])


def test_a_race_that_another_won_can_be_run_again():
    record = record_in(RECORDS / "market-4-wild.json")
    number, move = next((n, m) for n, m in enumerate(record["moves"], 1) if n > 20 and m["type"] == "shop")
    loser = (move["seat"] + 1) % 4
    assert retried(record, number, seat=loser).open("a").own["seat"] == loser
    with pytest.raises(Refusal, match="not_now"):
        retried(record, number, seat=4)


@pytest.mark.parametrize("pace", ["brisk", "relaxed"])
def test_a_gift_is_retried_with_the_scores_showing_and_no_clock(pace):
    record = record_in(RECORDS / "market-4-wild.json")
    number = next(n for n, move in enumerate(record["moves"], 1) if n > 30 and move["type"] == "give")
    table = retried(record, number, settings={"pace": pace}, automatic=frozenset({2}))
    scores, page = table.position.scores.copy(), table.open("a")
    table.wait(200)
    assert (page.stall["scores"], page.own["task"], page.own.get("clock")) == (scores, "give", None)
    assert table.state.record()["automatic"] == [2]


def test_bots_keep_their_names_and_a_name_that_no_seat_may_have_gives_way_to_the_faces():
    record = {**record_in(RECORDS / "turkey-4-heaviest.json"), "players": ["Ada", "Boba", "Boba", "Ben"]}
    number = next(n for n, move in enumerate(record["moves"], 1) if move["seat"] == 3)
    seats = retried(record, number, name="x" * 99, young=True).state.lobby.seats
    assert [(seat.name, seat.bot) for seat in seats] == [
        *((name, "easy") for name in ("Mochi", "Boba", "Taro")),
        ("Fox", None),
    ]


def test_no_bot_has_the_name_of_a_player_who_is_called_after_one():
    record = {**record_in(RECORDS / "turkey-3.json"), "players": ["Ada", "Boba", "Ben"]}
    number = next(n for n, move in enumerate(record["moves"], 1) if move["seat"] == 2)
    for name in ("Boba", "Mochi"):
        seats = retried(record, number, name=name).state.lobby.seats
        assert [seat.face for seat in seats if seat.name == name] == ["fox"]


def test_a_bad_record_or_a_move_that_it_lacks_is_refused():
    record = record_in(RECORDS / "turkey-3.json")
    with pytest.raises(Refusal, match="not_now"):
        retried(record, len(record["moves"]) + 1)
    with pytest.raises(Refusal, match="bad_record"):
        retried({**record, "game": "market"}, 1)
