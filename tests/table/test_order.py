"""The host can keep order."""

import pytest

from happytable.table.connections import MAX_PAGES_PER_DEVICE
from happytable.table.protocol.refusals import Refusal
from tests.support.farms import names, picking, play_out
from tests.support.virtual import VirtualTable


@pytest.fixture
def table():
    return VirtualTable("turkey")


def farewell(page):
    return page.closed and page.heard[-1]["reason"]["code"]


def test_a_removed_player_stays_out_on_every_tab_until_the_host_lets_them_back(table):
    a, b, _ = picking(table)
    screen = table.open("b", screen=True)
    a.do("remove", seat=1)
    assert [farewell(b), farewell(screen)] == ["removed"] * 2
    a.do("lock", on=True)
    table.restart()
    for as_a_screen in (False, True):
        with pytest.raises(Refusal, match="removed"):
            table.open("b", screen=as_a_screen)
    a = table.open("a")
    assert (a.lobby["removed"], table.open("c").lobby["removed"]) == ([{"id": "b", "name": "B"}], [])
    a.do("let_back", watcher="b")
    assert table.open("b").play["own"] == []


def told(page):
    return {notice["type"] for notice in page.heard}


@pytest.mark.parametrize("screen", [False, True])
@pytest.mark.parametrize("playing", [False, True])
def test_a_removed_players_private_window_hears_and_does_nothing_until_it_is_let_in(table, playing, screen):
    a, _, _ = picking(table) if playing else table.seat("abc")
    a.do("remove", seat=1)
    table.restart()
    window = table.open("z", screen=screen)
    table.wait(600)
    a, c = table.open("a"), table.open("c")
    a.do("sticker", seat=0, name="wow")
    assert (
        window.attempt("sit", face="fox") == window.attempt("admit", watcher="z", allow=True) == "unanswered"
    )
    assert (told(window), window.closed) == ({"welcome", "knocked", "ping"}, False)
    assert not any(notice.get("round_trips") for notice in window.heard)
    assert (a.lobby["knocking"], c.lobby["knocking"], a.lobby["watchers"]) == (["z"], [], [])
    assert c.attempt("admit", watcher="z", allow=True) == "host_only"
    a.do("admit", watcher="z", allow=True)
    assert (window.lobby["me"], bool(window.play), a.lobby["knocking"]) == ("z", playing, [])
    assert a.attempt("admit", watcher="z", allow=False) == "not_now"
    a.do("change_game", game="market") if not playing else a.do("back_to_lobby")
    table.restart()
    assert (bool(table.open("z").lobby), table.open("y").lobby) == (True, None)


def test_whoever_is_turned_away_cannot_knock_again_until_let_back(table):
    a, _ = table.seat("ab")
    a.do("remove", seat=1)
    tabs = [table.open("z"), table.open("z")]
    assert a.lobby["knocking"] == ["z"]
    a.do("admit", watcher="z", allow=False)
    assert list(map(farewell, tabs)) == ["removed"] * 2
    with pytest.raises(Refusal, match="removed"):
        table.open("z")
    a.do("let_back", watcher="z")
    assert table.open("z").lobby


def test_those_who_were_here_at_a_removal_never_knock(table):
    a, _, c = table.seat("abc")
    table.open("t", screen=True)
    c.leave()
    a.do("remove", seat=1)
    table.open("c").do("remove", seat=2)
    table.restart()
    assert all(table.open(device).lobby for device in "act")


def test_nobody_knocks_where_people_only_left_or_once_everyone_is_let_back(table):
    a, b, _ = table.seat("abc")
    b.do("remove", seat=1)
    assert table.open("y").lobby
    a.do("remove", seat=2)
    waiting = table.open("z")
    assert not waiting.lobby
    a.do("let_back", watcher="c")
    assert (bool(waiting.lobby), bool(table.open("x").lobby)) == (True, True)


def test_a_lock_sends_away_whoever_is_knocking_and_unlocking_lets_nobody_in(table):
    a, _ = table.seat("ab")
    a.do("remove", seat=1)
    window = table.open("z")
    a.do("lock", on=True)
    assert (farewell(window), a.lobby["knocking"]) == ("locked", [])
    a.do("lock", on=False)
    assert not table.open("z").lobby


def test_an_acting_host_answers_a_knock_and_a_page_that_has_gone_stops_knocking(table):
    a, _, c = table.seat("abc")
    a.do("remove", seat=1)
    a.leave()
    left, silent, waiting = map(table.open, "xyz")
    left.leave()
    silent.answering_pings = False
    table.wait(40)
    assert c.lobby["knocking"] == ["z"]
    c.do("admit", watcher="z", allow=True)
    waiting.do("sit", face="fox")


def test_a_bot_in_a_removed_players_seat_plays_under_its_own_name(table):
    a, _, c = picking(table)
    a.do("remove", seat=1)
    play_out(table, [a, c])
    assert names(a) == table.finished[0].record["players"] == ["A", "Mochi", "C"]
    assert "automatic" not in table.finished[0].record


def test_someone_who_leaves_after_the_end_keeps_their_name_on_the_results(table):
    a, b, c = picking(table)
    play_out(table, [a, b, c])
    b.do("remove", seat=1)
    assert names(a) == ["A", "B", "C"]
    a.do("start")
    assert names(a) == ["A", "C", "Mochi"]


def test_watchers_are_seen_by_all_and_can_be_removed(table):
    a, b = table.seat("ab")
    tabs = [table.open("y"), table.open("y", screen=True), table.open("z", screen=True)]
    assert [(each["id"], each["screen"]) for each in b.lobby["watchers"]] == [("y", False), ("z", True)]
    assert a.attempt("remove_watcher", watcher="b") == "not_now"
    a.do("remove_watcher", watcher="y")
    assert (list(map(farewell, tabs)), len(b.lobby["watchers"])) == (["removed", "removed", False], 1)
    with pytest.raises(Refusal, match="removed"):
        table.open("y")


def test_one_watchers_tabs_cannot_fill_the_table(table):
    tabs = [table.open("z", screen=number % 2 == 0) for number in range(100)]
    assert (
        list(map(farewell, tabs))
        == ["too_many_pages"] * (100 - MAX_PAGES_PER_DEVICE) + [False] * MAX_PAGES_PER_DEVICE
    )
    table.open("b").do("sit", face="cat")


def test_a_crowd_of_watchers_keeps_nobody_from_their_seat(table):
    _, b = table.seat("ab")
    b.leave()
    for number in range(63):
        table.open(f"w{number}")
    with pytest.raises(Refusal, match="too_many_connections"):
        table.open("z")
    assert table.open("b").lobby["seats"][1]["mine"]


@pytest.mark.parametrize("late", [False, True])
def test_a_guest_cannot_force_the_childrens_deck_by_sitting_twice(late):
    table = VirtualTable("market")
    (a,), guest = table.seat("a"), table.open("b")
    if late:
        a.do("start")
    assert [guest.attempt("sit", face="dog", screen_size="small") for _ in range(2)] == [
        None,
        "shared_needs_kids",
    ]
    if late:
        a.do("back_to_lobby")
    assert a.lobby["settings"]["options"] == {}
    a.do("configure", settings={"options": {"kids": True}})
    guest.do("sit", face="dog", screen_size="small")
