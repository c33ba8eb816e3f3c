"""The market for a child or a grandparent: head starts, patient bots, and a child's lesson."""

import pytest

import happytable as ht
from happytable.games.market.pieces import call_for
from happytable.table.games.market.lesson import card, write_childrens_lesson
from happytable.table.games.market.timing import RaceTiming
from tests.support.stalls import racing
from tests.support.virtual import VirtualTable

YOUNG, MORE_TIME = {"young": True}, {"settings": {"more_time": True}}


def alone_with_bots(help, *levels):
    table = VirtualTable("market")
    (a,) = table.seat("a")
    for level in levels:
        a.do("add_bot", level=level)
    a.do("set_seat", seat=0, **help)
    return table, a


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
    for settings in ({"more_time": 1}, {"strength": 9}):
        assert a.attempt("set_seat", seat=1, settings=settings) == "malformed"
    a.do("set_seat", seat=2, **MORE_TIME)
    assert a.lobby["details"]["delays_ms"] == [0, 0, 0]


@pytest.mark.parametrize("help", [YOUNG, MORE_TIME])
def test_bots_whose_level_nobody_chose_become_easy(help):
    _, a = alone_with_bots(help, None, "normal")
    assert [seat["bot"] for seat in a.lobby["seats"]] == [None, "easy", "normal"]
    a.do("set_seat", seat=0, young=False, settings={"more_time": False})
    assert [seat["bot"] for seat in a.lobby["seats"]] == [None, "normal", "normal"]


def test_a_child_alone_needs_no_head_start_over_rivals_that_match_them():
    assert alone_with_bots(YOUNG, None, None, "easy")[1].lobby["details"]["delays_ms"] == [0, 0, 0, 1700]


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
