"""The switch for a child, and who starts a children's game."""

import pytest

from tests.support.evenings import at_pebbles, play_at_random
from tests.support.games import both_games
from tests.support.virtual import VirtualTable

OWN = {"turkey": {"turn_clock": 30}, "market": {"call_it": True}}
CHANGES = {
    "turkey": {"options": {"open_piles": True}, "hints": True},
    "market": {"options": {"kids": True}, "pace": "relaxed", "even_out": True},
}


def host_of(game, people=1):
    page = VirtualTable(game).open("a")
    for _ in range(people):
        page.do("sit", face="cat")
    return page


@both_games
def test_it_sets_the_childs_game_and_undoes_that_and_every_mark(game):
    a = host_of(game)
    a.do("configure", settings={"first": 0, "strength": 3} | OWN[game])
    usual = a.lobby["settings"]
    a.do("for_a_child", on=True)
    a.do("set_seat", seat=0, young=True)
    assert (a.lobby["for_a_child"], a.lobby["settings"]) == (True, usual | CHANGES[game])
    a.do("for_a_child", on=False)
    assert (a.lobby["for_a_child"], a.lobby["settings"], a.lobby["seats"][0]["young"]) == (
        False,
        usual,
        False,
    )


@both_games
def test_it_is_on_wherever_a_release_left_the_childs_rules(game):
    a = host_of(game)
    a.do("configure", settings={"options": CHANGES[game]["options"]})
    assert a.lobby["for_a_child"]


def test_it_carries_over_a_change_of_game_and_no_other_setting_does():
    a = host_of("turkey")
    a.do("for_a_child", on=True)
    a.do("change_game", game="market")
    assert a.lobby["for_a_child"]
    a.do("configure", settings={"call_it": True, "cap_ms": 80, "strength": 30})
    a.do("change_game", game="turkey")
    assert a.lobby["settings"]["strength"] is None
    a.table.restart()
    (a := a.table.open("a")).do("change_game", game="market")
    assert (a.lobby["for_a_child"], a.lobby["settings"]["call_it"]) == (True, True)
    a.do("change_game", game="turkey")
    a.do("for_a_child", on=False)
    a.do("change_game", game="market")
    assert (a.lobby["for_a_child"], a.lobby["settings"]["cap_ms"]) == (False, 80)


def test_who_may_use_it_and_when():
    table, a, b, _ = at_pebbles()
    a.do("change_game", game="turkey")
    assert b.attempt("for_a_child", on=True) == "host_only"
    a.leave()
    table.wait(21)
    b.do("for_a_child", on=True)
    b.do("start")
    assert b.attempt("for_a_child", on=False) == "not_now"


@pytest.mark.parametrize(
    ("kids", "first", "young", "starters"),
    [
        (True, 1, [2], [1, 1, 1]),
        (True, None, [2], [2, 2, 2]),
        (True, None, [1, 3], [1, 3, 1]),
        (False, 1, [3], [1, 2, 1]),
    ],
)
def test_the_youngest_starts_a_childrens_game(kids, first, young, starters):
    """A game, a rematch, and another after a visit to the other game."""
    table = VirtualTable("market")
    a, *_ = table.seat("abcd", first=first, options={"kids": kids})
    for seat in young:
        a.do("set_seat", seat=seat, young=True)
    for number, starter in enumerate(starters):
        for game in ("turkey", "market") if number == 2 else ():
            a.do("change_game", game=game)
        a.do("start")
        assert table.position.first == starter
        play_at_random(table)


def test_with_no_child_named_a_childrens_rematch_goes_clockwise():
    table = VirtualTable("market")
    a, *_ = table.seat("abc", first=None, options={"kids": True})
    a.do("start")
    first = table.position.first
    play_at_random(table)
    a.do("start")
    assert table.position.first == (first + 1) % 3
