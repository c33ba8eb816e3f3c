"""Who takes the basket. Seats are the pages a, b, c and d; a has supplied carrot and apple."""

from collections import Counter

import pytest

from happytable.table.games.market.lesson import card
from happytable.table.games.market.race import allowance_ms, believed_ms
from tests.support.stalls import at_the_opening, give, racing


@pytest.mark.parametrize(("claim", "believed"), [(0, 1650), (1650, 1650), (1800, 1800), (5000, 2000)])
def test_a_claim_is_believed_only_within_the_allowance(claim, believed):
    assert believed_ms(claim, elapsed=2000, allowance=350) == believed


@pytest.mark.parametrize(
    ("trip", "cap", "allowance"), [(0.01, 400, 60), (0.3, 400, 350), (2, 400, 400), (0.3, 80, 80)]
)
def test_the_allowance_is_the_round_trip_and_50_ms_up_to_the_cap(trip, cap, allowance):
    assert allowance_ms(trip, 0.05, cap) == pytest.approx(allowance)


def test_the_round_trip_is_a_median_and_is_shown_to_all():
    table, (a, b, *_) = racing(round_trips={"b": 0.3})
    b.round_trip = 1.5
    table.wait(4)
    assert [notice for notice in a.heard if notice["type"] == "ping"][-1]["round_trips"] == [0, 300, 0, 0]


def test_the_quicker_eye_wins_though_its_grab_arrives_later_and_all_see_the_margin():
    table, (a, b, c, _) = racing(round_trips={"b": 0.3})
    table.wait(2.1)
    near = c.grab(card("CAM"), 2100)
    table.wait(0.2)
    far = b.grab(card("CAF"), 2000)
    table.wait(0.001)
    assert (b.refusal(far), c.refusal(near)) == (None, "late")
    assert (a.view["verdict"]["winner"], a.view["verdict"]["margin_ms"]) == (1, 100)
    assert a.view["locked_ms"] == [0] * 4


def test_claiming_zero_gains_only_the_allowance():
    table, (_, b, c, _) = racing()
    table.wait(2)
    honest = c.grab(card("CAM"), 1900)
    table.wait(0.0005)
    table.clock.time += 0.01
    liar = b.grab(card("CAF"), 0)
    table.wait(1)
    assert (c.refusal(honest), b.refusal(liar)) == (None, "late")


def test_a_home_network_waits_only_tens_of_milliseconds():
    table, (_, b, *_) = racing(round_trips=dict.fromkeys("abcd", 0.01))
    table.wait(2.01)
    grab = b.grab(card("CAF"), 2000)
    table.wait(0.045)
    assert b.refusal(grab) == "unanswered"
    table.wait(0.01)
    assert b.refusal(grab) is None


def test_nobody_waits_for_the_supplier_or_for_those_who_passed():
    table, (_, b, c, d) = racing(round_trips={"a": 0.3, "c": 0.3, "d": 0.3})
    table.wait(2)
    c.pass_()
    d.pass_()
    grab = b.grab(card("CAF"), 2000)
    table.wait(0)
    assert b.refusal(grab) is None


def test_exact_ties_go_by_lot():
    winners = Counter()
    for seed in range(40):
        table, (a, b, c, _) = racing(seed=seed)
        table.wait(2)
        b.grab(card("CAF"), 2000)
        c.grab(card("CAM"), 2000)
        table.wait(0.1)
        winners[a.view["verdict"]["winner"]] += 1
        assert a.view["verdict"]["margin_ms"] == 0
    assert min(winners[1], winners[2]) >= 10


def test_a_late_grab_costs_nothing_and_never_lands_on_the_next_race():
    table, (a, b, _, d) = racing()
    first = d.view["race"]
    table.wait(2)
    b.grab(card("CAF"), 2000)
    table.wait(0.4)
    assert d.refusal(d.grab(card("CF"), 2400, race=first)) == "late"
    assert (a.stall["basket"], a.view["locked_ms"]) == (list(card("CAF")), [0] * 4)
    assert a.view["verdict"]["margin_ms"] == 400


def test_neither_a_gift_nor_a_reconnect_restarts_the_clock():
    table, (a, b, *_) = at_the_opening()
    table.wait(2)
    give(a, "BF", 1)
    b.leave()
    b = table.open("b")
    b.grab(card("CAF"), 10)
    table.wait(0.1)
    assert table.state.record()["races"][0]["grabs"][0]["ms"] == 1950


def test_a_gift_that_would_end_the_game_waits_for_an_earlier_grab():
    table, (a, b, *_) = at_the_opening(("CA BM", "CAF BL ML", "BM ML"))
    table.wait(2)
    b.grab(card("CAF"), 2000)
    gift = give(a, "BM", 2)
    assert a.refusal(gift) == "unanswered"
    table.wait(0.1)
    assert (a.refusal(gift), a.stall["result"]["scores"]) == (None, [2, 3, 0])


def test_a_grab_may_follow_its_players_own_unacknowledged_gift():
    table, (_, b, c, d) = racing(("CA BF BM", "CAF CAFM CAL BM BL", "CAFL BM", "CAF CAFML BM"), {"b": 0.3})
    table.wait(2.3)
    b.grab(card("CAF"), 2000)
    table.wait(2)
    c.grab(card("CAFL"), 2000)
    table.wait(2.3)
    slower = d.grab(card("CAF"), 1950)
    gift, grab = give(b, "BM", 0), b.grab(card("CAL"), 1800)
    assert b.refusal(gift) == "unanswered"
    table.wait(0.5)
    assert (b.refusal(gift), b.refusal(grab), d.refusal(slower)) == (None, None, "late")


def test_a_wrong_card_says_what_differs_and_locks_the_seat_even_across_baskets():
    table, (a, b, _, d) = racing()
    table.wait(2)
    wrong = d.grab(card("BM"), 2000)
    assert d.answers[wrong]["params"] == {"extra": ["bokchoy", "milk"], "missing": ["carrot", "apple"]}
    assert a.view["locked_ms"] == [0, 0, 0, 3000]
    b.grab(card("CAF"), 2000)
    table.wait(2.9)
    assert d.refusal(d.grab(card("CF"), 2800)) == "locked_out"
    table.wait(0.2)
    grab = d.grab(card("CF"), 3000)
    table.wait(0.1)
    assert d.refusal(grab) is None


@pytest.mark.parametrize("letters", ["BM", "CF"])
def test_a_tap_meant_for_the_old_basket_neither_costs_nor_wins(letters):
    table, (_, b, _, d) = racing()
    table.wait(2)
    b.grab(card("CAF"), 2000)
    table.wait(0.25)
    assert d.refusal(d.grab(card(letters), 200)) == "too_soon"
    assert d.view["locked_ms"] == [0] * 4


def test_a_purchase_cannot_go_round_the_referee():
    _, (_, b, *_) = racing()
    assert b.refusal(b.move({"type": "shop", "card": card("CAF")})) == "illegal"


def test_a_delay_is_shown_to_all_and_added_to_the_grab():
    table, (_, b, c, d) = racing(seats={1: {"settings": {"delay_ms": 2000}}})
    assert d.lobby["details"]["delays_ms"][1] == 2000
    table.wait(2)
    parent = b.grab(card("CAF"), 2000)
    table.wait(1.9)
    assert b.refusal(parent) == "unanswered"
    child = c.grab(card("CAM"), 3900)
    table.wait(0.1)
    assert (b.refusal(parent), c.refusal(child)) == ("late", None)


def test_a_grab_resent_from_a_new_socket_acts_once_and_is_answered_there():
    table, (_, b, *_) = racing(round_trips={"c": 0.3})
    table.wait(2)
    b.grab(card("CAF"), 2000, id="once")
    b.leave()
    b = table.open("b")
    b.grab(card("CAF"), 2000, id="once")
    table.wait(0.5)
    assert (b.refusal("once"), b.stall["scores"][1]) == (None, 3)
