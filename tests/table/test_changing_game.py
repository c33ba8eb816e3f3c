"""One table plays one game and then another."""

import pytest

from tests.support.evenings import at_pebbles, play_at_random, win
from tests.support.virtual import VirtualTable


def without(view, *fields):
    return {field: value for field, value in view.items() if field not in fields}


def test_everyone_and_everything_but_the_game_stays():
    table = VirtualTable("turkey")
    a, b = table.seat("ab")
    screen = table.open("tv", screen=True)
    a.do("add_bot", level="random")
    a.do("set_seat", seat=1, young=True)
    a.do("lock", on=True)
    a.do("start")
    play_at_random(table)
    before = [page.lobby for page in table.pages]
    a.do("change_game", game="market")
    changed = (
        "game",
        "stage",
        "game_id",
        "last_game",
        "seats",
        "settings",
        "details",
        "awards",
        "reports",
        "rivals",
    )
    for page, old in zip((a, b, screen), before, strict=True):
        assert (page.closed, page.lobby["game"], page.lobby["stage"]) == (False, "market", "lobby")
        assert without(page.lobby, *changed) == without(old, *changed)
        assert [without(seat, "settings") for seat in page.lobby["seats"]] == [
            without(seat, "settings") for seat in old["seats"]
        ]
    assert a.lobby["last_game"] == table.finished[0].game_id
    a.do("start")
    play_at_random(table)
    assert [game.record["game"] for game in table.finished] == ["turkey", "market"]


def test_each_games_settings_and_handicaps_come_back_through_restarts():
    table = VirtualTable("market")
    a, _, c = table.seat("abc", even_out=True, call_it=True, cap_ms=80, options={"kids": True})
    a.do("set_seat", seat=1, settings={"delay_ms": 500})
    a.do("set_seat", seat=2, settings={"delay_ms": 250, "more_time": True})
    a.do("start")
    play_at_random(table)
    market, learnt = a.lobby, table.state.lobby
    assert [seat["settings"] for seat in market["seats"]] == [
        {"delay_ms": ms, "more_time": ms == 250} for ms in (0, 500, 250)
    ]
    a.do("change_game", game="turkey")
    a.do("configure", settings={"hints": True, "options": {"slaughter_tie": "heaviest"}})
    turkey = a.lobby["settings"]
    assert [seat["settings"] for seat in a.lobby["seats"]] == [{}] * 3
    c.do("remove", seat=2)
    c.do("sit", face="fox")
    table.restart()
    (a := table.open("a")).do("change_game", game="market")
    assert a.lobby["settings"] == market["settings"]
    assert [seat["settings"]["delay_ms"] for seat in a.lobby["seats"]] == [0, 500, 0]
    lobby = table.state.lobby
    assert (lobby.seats[:2], lobby.races_evened) == (learnt.seats[:2], learnt.races_evened)
    assert [seat.skill.games for seat in lobby.seats] == [1, 1, 0]
    assert any(seat.learnt_ms for seat in lobby.seats)
    table.restart()
    (a := table.open("a")).do("change_game", game="turkey")
    assert a.lobby["settings"] == turkey


def test_latecomers_are_seated_and_left_seats_are_dropped():
    table, a, b, _ = at_pebbles()
    win(table, "A")
    table.open("d").do("sit", name="D", face="fox")
    b.do("remove", seat=1)
    a.do("change_game", game="market")
    assert ([seat["name"] for seat in a.lobby["seats"]], a.lobby["waiting"]) == (["A", "C", "D"], [])


@pytest.mark.parametrize(
    ("size", "people", "refused", "options"),
    [
        ("phone", 2, None, {"kids": True}),
        ("phone", 3, "phone_full", {}),
        ("small", 5, None, {"kids": True}),
        ("large", 5, None, {}),
    ],
)
def test_a_shared_device_gets_the_market_that_it_has_room_for(size, people, refused, options):
    table = VirtualTable("turkey")
    a = table.open("a")
    for _ in range(people):
        a.do("sit", face="cat", screen_size=size)
    assert a.attempt("change_game", game="market") == refused
    expected = ("turkey" if refused else "market", options)
    assert (a.lobby["game"], a.lobby["settings"]["options"]) == expected
    a.do("start")


def test_who_may_change_game_and_when():
    table, a, b, _ = at_pebbles()
    assert (b.attempt("change_game", game="turkey"), a.attempt("change_game", game="go")) == (
        *("host_only", "no_such_game"),
    )
    a.do("start")
    assert a.attempt("change_game", game="turkey") == "not_now"
    win(table, "A", start=False)
    a.leave()
    table.wait(21)
    settings = b.lobby["settings"]
    b.do("change_game", game="pebbles")
    assert (b.lobby["stage"], b.lobby["settings"]) == ("lobby", settings)


def test_a_repeated_command_does_not_change_the_game_back():
    table, a, *_ = at_pebbles()
    first = a.ask("change_game", game="turkey")
    a.do("change_game", game="market")
    table.restart()
    (a := table.open("a")).do("change_game", id=first, game="turkey")
    assert a.lobby["game"] == "market"


def test_a_command_of_the_last_game_is_only_late():
    table = VirtualTable("market")
    (a,) = table.seat("a")
    assert a.attempt("hint", seat=0) == "malformed"
    a.do("change_game", game="turkey")
    assert [a.attempt("pass", seat=0, race=race) for race in (1, "one")] == ["late", "malformed"]


def test_the_next_game_waits_for_a_page_that_still_shows_the_last_ones_ending():
    table, a, b, _ = at_pebbles()
    win(table, "A")
    a.do("change_game", game="market")
    b.do("linger", on=True)
    a.do("start")
    table.wait(29)
    assert (table.state.playthrough.moves, a.lobby["seats"][1]["lingering"]) == ([], True)
    b.do("linger", on=False)
    table.wait(21)
    assert table.state.playthrough.moves


def test_pings_follow_the_game():
    table = VirtualTable("turkey")
    (a,) = table.seat("a")
    for game, pings in (("market", 10), ("turkey", 4)):
        a.do("change_game", game=game)
        table.wait(5)
        a.heard.clear()
        table.wait(20)
        assert len(a.heard) == pings
