"""Every page at a table of turkey is given one moment at which to turn the tokens."""

import pytest

from happytable.games.turkey.moves import Pick
from happytable.table.games.turkey.count import BEATS, GATHERING, MARGIN, MAX_ONE_WAY
from happytable.table.timing import Timing
from tests.support.farms import picking
from tests.support.virtual import VirtualTable
from tests.support.virtual_class import VirtualClass

COUNT = BEATS * Timing.count_beat
ROUNDING = 0.002


@pytest.fixture
def table():
    return VirtualTable("turkey")


def pick(pages, coops=(1, 2, 3)):
    seats = [(page, own) for page in pages for own in page.play["own"]]
    for (page, own), coop in zip(seats, coops, strict=True):
        assert page.refusal(page.move(Pick(own["seat"], coop), own)) is None


def wait_given(page):
    """From the latest notice's arrival to the turn, as the page works it out."""
    return (page.play["view"]["turn_at_ms"] - page.play["clock_ms"]) / 1000


def plays(page):
    return [notice for notice in page.heard if notice["type"] == "play"]


def reveals(page):
    return [play for play in plays(page) if any(event["type"] == "revealed" for event in play["events"])]


def test_near_and_far_pages_get_one_moment_and_the_furthest_can_count_from_one(table):
    tv = table.open("tv", screen=True, round_trip=0.1)
    phones = picking(table, round_trips={"a": 0.0, "b": 0.04, "c": 0.6})
    pick(phones)
    pages = [tv, *phones]
    turns = [page.round_trip / 2 + wait_given(page) for page in pages]
    assert turns == pytest.approx([turns[0]] * 4, abs=ROUNDING)
    assert min(map(wait_given, pages)) == pytest.approx(MARGIN + COUNT, abs=ROUNDING)


def test_a_far_tv_is_waited_for_too(table):
    tv = table.open("tv", screen=True, round_trip=0.8)
    pick(picking(table))
    assert wait_given(tv) == pytest.approx(MARGIN + COUNT, abs=ROUNDING)


def test_a_page_that_is_very_far_away_holds_up_the_rest_only_so_long(table):
    phones = picking(table, round_trips={"c": 5.0})
    table.wait(5)
    pick(phones)
    assert wait_given(phones[0]) == pytest.approx(MAX_ONE_WAY + MARGIN + COUNT, abs=ROUNDING)


def test_every_round_has_its_own_count(table):
    phones = picking(table)
    while table.state.stage == "playing":
        table.wait(5)
        page = next(page for page in phones if "choices" in page.own)
        page.move(page.own["choices"][0])
    timed = [play for play in plays(phones[0]) if play["view"].get("turn_at_ms", 0) > play["clock_ms"]]
    assert timed == reveals(phones[0])
    # The last round ends in its deal.
    assert len(timed) == table.position.round - 1
    waits = [(play["view"]["turn_at_ms"] - play["clock_ms"]) / 1000 for play in timed]
    assert waits == pytest.approx([MARGIN + COUNT] * len(timed), abs=ROUNDING)


def test_a_choice_of_food_during_the_count_does_not_move_it(table):
    phones = picking(table)
    pick(phones, [1, 1, 1])
    table.wait(5)
    phones[1].move(phones[1].own["choices"][0])
    mixed = next(number for number, cards in enumerate(phones[0].farm["coops"], 1) if len(set(cards)) > 1)
    pick(phones, [mixed] * 3)
    moment, eater = phones[0].view["turn_at_ms"], phones[phones[0].farm["meal"]["seat"]]
    table.wait(0.5)
    assert eater.refusal(eater.move(eater.own["choices"][0])) is None
    assert [page.view["turn_at_ms"] for page in phones] == [moment] * 3


def test_a_lone_page_counts_by_itself(table):
    (a,) = picking(table, "a")
    pick([a], [1])
    table.wait(5)
    assert reveals(a)
    assert not any("turn_at_ms" in play["view"] for play in plays(a))


def test_nobody_counts_together_where_only_bots_play(table):
    phones = picking(table)
    for seat, page in enumerate(phones):
        page.do("stand_in", seat=seat, on=True)
    table.wait(10)
    assert reveals(phones[0])
    assert not any("turn_at_ms" in play["view"] for page in phones for play in plays(page))


def test_a_shared_device_gets_time_to_be_put_down(table):
    a, b = table.seat("ab")
    a.do("sit", face="dog")
    a.do("start")
    a.move(a.own["choices"][0])
    pick([a, b])
    assert [wait_given(a), wait_given(b)] == pytest.approx([GATHERING + COUNT] * 2, abs=ROUNDING)


def test_a_page_that_connects_during_the_count_waits_and_a_later_one_does_not(table):
    phones = picking(table)
    pick(phones)
    table.wait(1)
    during = table.open("tv", screen=True)
    assert during.play["fresh"]
    assert wait_given(during) == pytest.approx(wait_given(phones[0]) - 1, abs=ROUNDING)
    table.wait(1)
    assert wait_given(table.open("d")) < 0


def test_a_table_in_a_class_counts_together():
    room = VirtualClass()
    teacher, pupils = room.fill(4)
    teacher.deal()
    room.play()
    moments = [[play["view"]["turn_at_ms"] for play in reveals(page)] for page in pupils]
    assert moments[0]
    assert moments == [moments[0]] * 4
    for play in reveals(pupils[0]):
        wait = (play["view"]["turn_at_ms"] - play["clock_ms"]) / 1000
        assert wait == pytest.approx(MARGIN + COUNT, abs=ROUNDING)


def test_the_count_says_nothing_of_the_picks():
    def heard_by_the_tv(coops):
        table = VirtualTable("turkey")
        tv = table.open("tv", screen=True)
        pick(picking(table), coops)
        *before, reveal = plays(tv)
        assert not any("turn_at_ms" in play["view"] for play in before)
        return before, reveal["view"]["turn_at_ms"], reveal["clock_ms"]

    assert heard_by_the_tv([1, 2, 3]) == heard_by_the_tv([4, 4, 4]) == heard_by_the_tv([None, 5, None])
