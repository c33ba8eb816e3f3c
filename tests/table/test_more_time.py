"""The market for a child or a grandparent: head starts, bots that keep their pace, and a child's lesson."""

from random import Random
from statistics import fmean

import pytest

import happytable as ht
from benchmarks.shoppers import Habits, Sitting
from happytable.games.market.pieces import call_for
from happytable.table.games.market.handicaps import Shopper
from happytable.table.games.market.lesson import card, write_childrens_lesson
from happytable.table.games.market.paces import after_looking
from happytable.table.games.market.settings import MarketLobby, MarketSettings
from happytable.table.games.market.timing import RaceTiming
from tests.support.stalls import racing
from tests.support.virtual import VirtualTable

YOUNG, MORE_TIME = {"young": True}, {"settings": {"more_time": True}}


def share_of_wins(people, preset, bots, tables=8):
    settings = MarketSettings(**MarketLobby.PRESETS[preset])
    sittings = [Sitting(people, settings, seed, bots) for seed in range(tables)]
    games = [sitting.play() for sitting in sittings for _ in range(5)]
    return fmean((0 in winners) / len(winners) for winners in games)


def alone_with_bots(help, *levels):
    table = VirtualTable("market")
    (a,) = table.seat("a")
    for level in levels:
        a.do("add_bot", level=level)
    a.do("set_seat", seat=0, **help)
    return table, a


def pace(table, seat=1):
    return table.state.lobby.seats[seat].pace_ms


@pytest.mark.parametrize("median", [3, 7])
def test_a_child_alone_wins_some_games_and_loses_some_whether_quick_or_slow(median):
    """benchmarks/race.py measures this more closely."""
    assert 0.25 < share_of_wins([Habits(median, young=True)], "child", ["easy"] * 3, tables=24) < 0.7


def test_bots_above_easy_keep_their_own_speed():
    assert share_of_wins([Habits(9, young=True)], "quick", ["normal"] * 3, tables=2) < 0.15


def test_more_time_helps_a_grandparent_against_bots():
    unhelped, helped = (
        share_of_wins([Habits(9, more_time=on)], "quick", ["easy"] * 3, tables=4) for on in (False, True)
    )
    assert unhelped < 0.1 < 0.2 < helped


def test_marking_a_child_does_not_delay_a_grandparent_who_has_more_time():
    table, (_, b, c, d) = racing(seats={1: YOUNG, 2: MORE_TIME})
    assert d.lobby["details"]["delays_ms"] == [1700, 0, 0, 1700]
    table.wait(2)
    parents = d.grab(card("CAL"), 2000)
    table.wait(1.5)
    grandparents = c.grab(card("CAM"), 3500)
    table.wait(0.5)
    assert (d.refusal(parents), c.refusal(grandparents)) == ("late", None)
    table.wait(3)
    assert ("suggestion" in b.own, c.own["clock"]["of_ms"]) == (True, 25_000)


def test_more_time_brings_longer_limits_but_no_pointing_hand():
    table, (_, b, *_) = racing(seats={1: MORE_TIME})
    table.wait(15)
    assert (b.own["task"], "suggestion" in b.own) == ("race", False)


def test_more_time_is_the_hosts_to_give_and_gives_a_bot_nothing():
    table = VirtualTable("market")
    a, b = table.seat("ab")
    a.do("add_bot", level="normal")
    assert b.attempt("set_seat", seat=1, **MORE_TIME) == "host_only"
    for settings in ({"more_time": 1}, {"pace_ms": 9000}):
        assert a.attempt("set_seat", seat=1, settings=settings) == "malformed"
    a.do("set_seat", seat=2, **MORE_TIME)
    assert a.lobby["details"]["delays_ms"] == [0, 0, 0]


@pytest.mark.parametrize("help", [YOUNG, MORE_TIME])
def test_bots_whose_level_nobody_chose_become_easy(help):
    _, a = alone_with_bots(help, None, "normal")
    assert [seat["bot"] for seat in a.lobby["seats"]] == [None, "easy", "normal"]
    a.do("set_seat", seat=0, young=False, settings={"more_time": False})
    assert [seat["bot"] for seat in a.lobby["seats"]] == [None, "normal", "normal"]


def test_a_child_alone_needs_no_head_start_over_bots_that_adapt():
    assert alone_with_bots(YOUNG, "easy", "easy")[1].lobby["details"]["delays_ms"] == [0, 0, 0]


def test_a_pace_follows_a_childs_answers_and_outlasts_a_restart():
    table, (_, b, *_) = racing(seats={1: YOUNG})
    before = pace(table)
    table.wait(2)
    b.grab(card("BM"), 2000)
    assert pace(table) == before
    table.wait(10)
    b.grab(card("CAF"), 12_000)
    assert table.stored_state().lobby.seats[1].pace_ms == pace(table) > before == pace(table, seat=2)


def test_a_race_that_is_lost_never_makes_a_child_seem_quicker():
    table, (_, _, c, _) = racing(seats={1: YOUNG})
    before = pace(table)
    table.wait(2)
    c.grab(card("CAM"), 2000)
    table.wait(2)
    assert (c.stall["supplier"], pace(table) >= before) == (2, True)


def test_a_pause_is_not_counted_as_looking():
    table, (a, *_) = racing(seats={1: YOUNG})
    before = pace(table)
    a.do("pause", on=True)
    table.wait(100)
    a.do("pause", on=False)
    table.wait(4)
    assert pace(table) == before


@pytest.mark.parametrize("median", [2500, 9000])
def test_a_pace_is_true_although_the_bots_cut_most_slow_looks_short(median):
    rng, seat, paces = Random(0), Shopper(0, "x", "cat"), []
    for _ in range(400):
        own, rival = median * rng.lognormvariate(0, 0.4), seat.pace_ms * rng.lognormvariate(-0.1, 0.35)
        seat = after_looking(seat, min(own, rival), found=own < rival)
        paces.append(seat.pace_ms)
    assert fmean(paces[10:]) == pytest.approx(median, rel=0.1)


def test_bots_do_not_hurry_on_while_a_child_is_choosing_a_gift():
    def purchases_in_20_seconds(seed):
        table = VirtualTable("market", seed)
        (a,) = table.seat("a")
        a.do("set_seat", seat=0, **YOUNG)
        a.do("start")
        a.move(a.own["suggestion"])
        table.wait(20)
        assert a.own["task"] == "give"
        return sum(map(len, a.stall["bought"][1:]))

    assert max(map(purchases_in_20_seconds, range(5))) <= 5


def test_the_childrens_lesson_is_a_whole_game_in_which_the_child_cannot_go_wrong():
    steps, calls = ht.to_json(write_childrens_lesson(RaceTiming()))["steps"], []
    frames = []
    for step in steps:
        frames += step["frames"]
        shown = frames[-1]
        (own,), basket, move = shown["own"], shown["view"]["stall"]["basket"], step["move"]
        assert step["refused"] is None
        assert move is None or "card" not in move or move["card"] in own["hand"]
        if move and own["task"] == "race":
            fitting = {tuple(each): call[0] for each in own["hand"] if (call := call_for(each, basket))}
            assert list(map(list, fitting)) == ([move["card"]] if move["type"] == "shop" else [])
            calls.append(step["say"].removeprefix("child."))
            assert calls[-1:] == (list(fitting.values()) or ["pass"])
    assert calls == ["buy", "return", "pass", "swap"]
    assert (step["say"], shown["view"]["stall"]["result"]["winners"]) == ("child.end", [0])
