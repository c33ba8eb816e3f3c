"""Presets, and who starts a children's game."""

from itertools import permutations

import pytest

from tests.support.evenings import at_pebbles, play_at_random
from tests.support.games import both_games
from tests.support.virtual import VirtualTable

CHANGES = {
    "turkey": {
        "quick": {"turn_clock": 15},
        "box": {},
        "child": {"options": {"open_piles": True}, "hints": True},
        "grandparents": {"hints": True},
    },
    "market": {
        "quick": {},
        "box": {"call_it": True},
        "child": {"options": {"kids": True}, "pace": "relaxed", "even_out": True},
        "grandparents": {"pace": "relaxed", "even_out": True},
    },
}
NAMES = list(CHANGES["turkey"])


def host_of(game, people=1):
    page = VirtualTable(game).open("a")
    for _ in range(people):
        page.do("sit", face="cat")
    return page


def levels(page):
    return [seat["bot"] for seat in page.lobby["seats"] if seat["bot"]]


@both_games
def test_each_sets_its_own_and_undoes_the_others(game):
    a = host_of(game)
    assert a.lobby["preset"] == {"turkey": "box", "market": "quick"}[game]
    a.do("configure", settings={"first": 0, "level": "expert"})
    usual = a.lobby["settings"]
    for before, name in permutations(NAMES, 2):
        a.do("preset", name=before)
        a.do("preset", name=name)
        assert (a.lobby["preset"], a.lobby["settings"]) == (name, usual | CHANGES[game][name])


@pytest.mark.parametrize(
    ("game", "settings", "name"),
    [
        ("turkey", {"hints": True}, "grandparents"),
        ("turkey", {"turn_clock": 30}, None),
        ("turkey", {"options": {"refill_inspected": True}}, None),
        ("market", {"call_it": False, "pace": "brisk", "cap_ms": 80}, "quick"),
        ("market", {"call_it": False, "options": {"kids": True}, "even_out": True}, "child"),
        ("market", {"pace": "relaxed"}, None),
    ],
)
def test_the_one_shown_is_what_the_settings_amount_to(game, settings, name):
    a = host_of(game)
    a.do("preset", name="box")
    a.do("configure", settings=settings)
    assert a.lobby["preset"] == name


@both_games
@pytest.mark.parametrize("name", ["child", "grandparents"])
def test_bots_whose_level_nobody_chose_follow_it(game, name):
    a = host_of(game)
    for fields in ({}, {"level": "normal"}, {}):
        a.do("add_bot", **fields)
    a.do("set_seat", seat=3, level="expert")
    a.do("preset", name=name)
    a.do("add_bot")
    assert levels(a) == ["easy", "normal", "expert", "easy"]
    a.do("preset", name="quick")
    assert levels(a) == ["normal", "normal", "expert", "normal"]


@pytest.mark.parametrize(
    ("settings", "level"), [({"turn_clock": 60}, "easy"), ({"level": "normal"}, "normal")]
)
def test_the_bots_that_fill_a_table_stay_easy_until_the_host_chooses_a_level(settings, level):
    a = host_of("turkey")
    a.do("preset", name="child")
    a.do("configure", settings=settings)
    a.do("start")
    assert levels(a) == [level] * 2


def test_it_carries_over_a_change_of_game_unless_that_game_was_set_later():
    a = host_of("turkey")
    a.do("preset", name="child")
    a.do("change_game", game="market")
    assert a.lobby["preset"] == "child"
    a.do("configure", settings={"call_it": True, "cap_ms": 80})
    a.do("change_game", game="turkey")
    a.table.restart()
    (a := a.table.open("a")).do("change_game", game="market")
    assert (a.lobby["preset"], a.lobby["settings"]["call_it"]) == (None, True)
    a.do("change_game", game="turkey")
    a.do("preset", name="quick")
    a.do("change_game", game="market")
    assert (a.lobby["preset"], a.lobby["settings"]["cap_ms"]) == ("quick", 80)


def test_who_may_choose_one_and_when():
    table, a, b, _ = at_pebbles()
    assert (a.lobby["preset"], a.attempt("preset", name="box")) == (None, "not_now")
    a.do("change_game", game="turkey")
    assert (b.attempt("preset", name="box"), a.attempt("preset", name="hard")) == ("host_only", "malformed")
    a.leave()
    table.wait(21)
    b.do("preset", name="quick")
    b.do("start")
    assert b.attempt("preset", name="box") == "not_now"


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
