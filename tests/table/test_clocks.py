"""Time in which nobody could play does not count, and a move that is made for someone says so."""

import pytest

from happytable.table.games.market.lesson import card
from tests.support.farms import picking
from tests.support.stalls import at_the_opening, racing
from tests.support.virtual import VirtualTable


@pytest.fixture
def table():
    return VirtualTable("turkey")


def moves(table):
    return len(table.state.playthrough.moves)


def test_the_turn_clock_moves_for_the_slow_and_says_so(table):
    a, *_ = picking(table, turn_clock=15)
    table.wait(14.9)
    assert a.farm["picked"] == [False] * 3
    table.wait(0.2)
    assert moves(table) == 4
    table.restart()
    play = table.open("a").play
    assert [play["events"][index]["type"] for index in play["automatic"]] == [
        "picked",
        "has_picked",
        "has_picked",
    ]


def test_a_clock_starts_when_its_page_shows_the_question(table):
    (a,) = table.seat("a", turn_clock=15)
    a.showing_at_once = False
    a.do("start")
    table.wait(50)
    a.ready({**a.own, "turn": a.own["turn"] + 1})
    assert (moves(table), a.own["clock_waits"], "clocks" in a.view) == (0, True, False)
    a.ready(a.own)
    table.wait(10)
    a.ready(a.own)
    table.wait(4.9)
    assert moves(table) == 0
    table.wait(0.2)
    assert moves(table) == 1


def test_each_person_on_a_shared_device_has_their_own_time_from_lifting_the_curtain(table):
    (a,) = table.seat("a", turn_clock=15)
    a.showing_at_once = False
    a.do("sit", face="dog")
    a.do("start")
    a.move(a.own["choices"][0])
    for seat in (0, 1):
        table.wait(55)
        a.ready(a.play["own"][seat])
        table.wait(14.9)
        assert not a.farm["picked"][seat]
        assert a.refusal(a.move({"type": "pick", "coop": 1}, a.play["own"][seat])) is None


def test_a_curtain_that_comes_down_again_sets_the_clock_back_once_in_a_turn(table):
    (a,) = table.seat("a", turn_clock=15)
    a.showing_at_once = False
    a.do("start")
    for expected in (0, 1):
        a.ready(a.own)
        table.wait(10)
        a.do("ready", seat=0, turn=a.own["turn"], on=False)
        table.wait(5.1)
        assert moves(table) == expected


def test_a_page_that_never_says_it_is_ready_holds_nobody_up_for_long(table):
    (a,) = table.seat("a", turn_clock=15)
    a.showing_at_once = False
    a.do("start")
    table.wait(75.1)
    assert moves(table) == 1


def test_the_clock_of_someone_who_is_away_does_not_wait(table):
    a, b, _ = table.seat("abc", turn_clock=15)
    a.leave()
    table.wait(21)
    b.do("start")
    table.wait(15.1)
    assert moves(table) == 1


@pytest.mark.parametrize("woken_by", ["timer", "pong", "command", "newcomer"])
@pytest.mark.parametrize("game", ["turkey", "market"])
def test_a_server_that_was_stopped_moves_for_nobody_and_drops_nobody(table, game, woken_by):
    table, (a, b, *_) = (table, picking(table, turn_clock=15)) if game == "turkey" else racing()
    table.wait(1)
    before = moves(table)
    table.clock.time += 60
    if woken_by == "pong":
        b.say({"type": "pong", "n": 1})
    elif woken_by == "command":
        a.do("lock", on=True)
    elif woken_by == "newcomer":
        table.open("z")
    table.wait(5)
    assert (moves(table), any(page.closed for page in table.pages)) == (before, False)
    table.wait(20)
    assert moves(table) > before


@pytest.mark.parametrize("used", [10.6, 12, 14.5])
def test_a_stop_of_a_few_seconds_is_noticed_too(table, used):
    picking(table, turn_clock=15)
    table.wait(used)
    table.clock.time += 2.1
    table.wait(10)
    assert moves(table) == 1


@pytest.mark.parametrize("used", range(5, 11))
def test_a_turn_clock_stops_soon_after_everyones_wifi_goes_down(table, used):
    pages = picking(table, turn_clock=15)
    table.wait(used)
    for page in pages:
        page.answering_pings = False
    table.wait(12)
    assert moves(table) == 1


def test_a_host_is_not_missed_for_the_time_that_the_server_was_stopped(table):
    a, b, _ = picking(table)
    a.leave()
    table.clock.time += 60
    table.wait(5)
    assert not b.lobby["acts_as_host"]


def test_bots_do_not_race_on_while_everyones_wifi_is_down():
    table = VirtualTable("market")
    (a,) = table.seat("a")
    a.do("start")
    a.move(a.own["choices"][0])
    a.answering_pings = False
    table.wait(4)
    before = moves(table)
    table.wait(11)
    assert (moves(table), a.closed) == (before, False)
    a.answering_pings = True
    a.say({"type": "pong", "n": 0})
    assert a.view["countdown_ms"] == 3000


def test_a_checkout_that_times_out_gives_the_card_that_was_marked():
    table, (a, *_) = at_the_opening()
    marked, turn = list(card("FL")), a.own["turn"]
    assert a.own["suggestion"]["card"] != marked
    assert a.attempt("mark", seat=0, turn=turn, card=list(card("BCA"))) == "illegal"
    a.do("mark", seat=0, turn=turn, card=marked)
    assert table.open("a").own["suggestion"]["card"] == marked
    table.wait(10.5)
    assert [list(move.card) for move in table.state.playthrough.moves if move.type == "give"] == [marked]


def test_a_clearance_that_times_out_leaves_what_was_chosen_so_far():
    table, (a, b, _) = racing(("CA BF BM", "BCAFML FL CAF", "BM ML"), options={"wild_clearance": True})
    table.wait(2)
    b.grab(card("BCAFML"), 2000)
    table.wait(0.1)
    b.do("mark", seat=1, turn=b.own["turn"], card=["milk"])
    table.wait(20.5)
    assert (a.stall["basket"], b.own["suggestion"]["card"]) == (["milk"], list(card("FL")))


def test_a_pass_that_was_meant_for_the_last_basket_does_not_count_against_the_new_one():
    table, (_, b, c, _) = racing()
    table.wait(2)
    race = c.view["race"]
    b.grab(card("CAF"), 2000)
    while c.view["race"] == race:
        table.wait(0.001)
    table.wait(0.708)
    assert (c.refusal(c.pass_()), c.own["task"]) == ("too_soon", "race")
    table.wait(0.1)
    assert c.refusal(c.pass_()) is None
