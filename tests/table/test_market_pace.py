"""Limits, pauses, handicaps and bots at the market."""

from random import Random
from statistics import median

import pytest

from happytable.coach.review import review
from happytable.games.market.coach.races import read_races, study_races
from happytable.games.market.reaction_times import reaction
from happytable.table.games.market.lesson import card
from happytable.table.games.market.speeds import MEDIAN_REACTION
from tests.support.stalls import at_the_opening, give, racing
from tests.support.virtual import VirtualTable


def test_a_page_is_never_told_which_cards_fit():
    _, (_, b, *_) = racing()
    assert b.own["task"] == "race"
    assert b.own.keys() == {"seat", "turn", "hand", "task", "clock"}


def test_a_race_has_the_same_limit_whether_or_not_a_card_fits_and_then_all_pass():
    clocks = []
    for hand in ("CAF BM", "ML BM"):
        table, (a, b, _) = racing(("CA BF BM", hand, "ML BL"))
        clocks.append(b.view["clocks"][1])
        table.wait(clocks[-1]["left_ms"] / 1000)
        assert a.stall["phase"] == "race"
        table.wait(0.5)
        assert a.own["task"] == "offer"
    assert clocks[0] == clocks[1]


def test_a_game_that_nobody_touches_is_played_out_for_them():
    table = VirtualTable("market")
    a, *_ = table.seat("abc", options={"kids": True})
    a.do("start")
    table.wait(3000)
    assert {move["type"] for move in table.finished[0].record["moves"]} == {"open", "give", "pass", "offer"}


def test_an_overdue_clearance_and_checkout_are_made_as_suggested():
    table, (a, b, c) = racing(("CA BF BM", "BCAFML FL CAF", "BM ML"), options={"wild_clearance": True})
    table.wait(2)
    b.grab(card("BCAFML"), 2000)
    table.wait(0.1)
    assert (b.own["task"], a.view["clocks"][1]["of_ms"]) == ("clear", 20_000)
    table.wait(20.5)
    assert (a.stall["basket"], b.own["suggestion"]["to"]) == (list(card("FL")), 2)
    table.wait(10.5)
    assert list(card("FL")) in c.own["hand"]


def test_at_the_relaxed_pace_a_purchase_is_revealed_only_after_an_earlier_buyers_checkout():
    table, (a, b, *_) = at_the_opening(pace="relaxed")
    table.wait(2)
    before = len(a.heard)
    b.grab(card("CAF"), 2000)
    table.wait(5)
    assert (a.stall["basket"], a.stall["scores"][1], a.stall["bought"][1]) == ([], 0, [])
    assert (a.view["race"], a.view["verdict"]["winner"]) == (None, 1)
    assert not any(notice.get("events") for notice in a.heard[before:])
    give(b, "BM", 2)
    assert not any(notice.get("events") for notice in a.heard[before:])
    give(a, "BF", 2)
    assert [event["type"] for event in a.play["events"]] == ["purchased", "gave", "gave"]
    assert (a.stall["basket"], a.own["task"]) == (list(card("CAF")), "race")


def test_at_the_relaxed_pace_a_hidden_clearance_looks_like_any_other_purchase():
    def others_hear(letters):
        hands = ("CA BF BM", f"{letters} FL BL", "BM ML")
        table, (a, b, c) = at_the_opening(hands, pace="relaxed", options={"wild_clearance": True})
        table.wait(2)
        b.grab(card(letters), 2000)
        table.wait(2)
        a.do("pause", on=True)
        a.do("pause", on=False)
        table.wait(4)
        if b.own["task"] == "clear":
            assert b.own["clock"]["of_ms"] == 40_000
            b.move({"type": "clear", "basket": card("ML")})
        assert b.own["task"] == "give"
        table.wait(2)
        a.do("pause", on=True)
        a.do("pause", on=False)
        assert (c.stall["supplier"], c.stall["bought"][1]) == (1, [])
        return c.heard, table.open("c").heard

    assert others_hear("BCAFML") == others_hear("CAF")


def test_the_checkout_clock_that_others_see_starts_again_with_the_buyers_own():
    table, (a, b, *_) = at_the_opening(pace="relaxed")
    table.wait(2)
    b.grab(card("CAF"), 2000)
    table.wait(20)
    for on in (True, False):
        b.do("stand_in", seat=b.lobby["seats"][1]["id"], on=on)
    assert a.view["clocks"][1] == b.own["clock"] == {"left_ms": 25_000, "of_ms": 25_000}
    assert a.view["clocks"][0] == a.own["clock"] == {"left_ms": 3000, "of_ms": 25_000}


def test_the_childrens_game_is_relaxed_unless_the_host_says_otherwise():
    (a,) = VirtualTable("market").seat("a", options={"kids": True})
    assert a.lobby["details"]["relaxed"]
    a.do("configure", settings={"pace": "brisk"})
    assert not a.lobby["details"]["relaxed"]


def test_a_pause_hides_the_basket_and_resuming_counts_down_to_a_new_race():
    table, (a, b, *_) = racing()
    old = b.view["race"]
    a.do("pause", on=True)
    table.wait(100)
    assert (b.stall["basket"], b.refusal(b.grab(card("CAF"), 1, race=old))) == ([], "paused")
    a.do("pause", on=False)
    assert (b.view["countdown_ms"], b.stall["basket"]) == (3000, [])
    table.wait(3)
    assert (b.stall["basket"], b.refusal(b.grab(card("CAF"), 1, race=old))) == (list(card("CA")), "late")


def test_a_pause_settles_a_grab_without_showing_the_next_basket():
    table, (a, b, c, _) = racing()
    table.wait(2)
    grab = b.grab(card("CAF"), 2000)
    a.do("pause", on=True)
    assert (b.refusal(grab), c.stall["bought"][1], c.play["events"]) == (None, [], [])


def test_a_restart_counts_down_to_a_new_race():
    table = VirtualTable("market")
    a, *_ = table.seat("abc")
    a.do("start")
    a.move(a.own["suggestion"])
    old = a.view["race"]
    table.restart()
    b = table.open("b")
    assert (b.view["race"], b.stall["basket"]) == (None, [])
    table.wait(3)
    assert b.view["race"] == old + 1


def test_a_big_screen_gets_a_basket_no_sooner_than_the_slowest_phone():
    table, (_, b, *_) = racing(round_trips={"c": 0.3})
    screen = table.open("b", screen=True)
    table.wait(2)
    b.grab(card("CAF"), 2000)
    while b.stall["basket"] == list(card("CA")):
        table.wait(0.001)
    table.wait(0.3)
    assert (screen.stall["basket"], screen.play["own"]) == (list(card("CA")), [])
    table.wait(0.06)
    assert screen.stall["basket"] == list(card("CAF"))


def test_a_young_child_has_a_head_start_and_after_a_wait_is_shown_a_card():
    table, (_, b, c, _) = racing(seats={1: {"young": True}})
    delays = c.lobby["details"]["delays_ms"]
    assert delays[1] == 0 < delays[0] == delays[2]
    assert "suggestion" not in b.own
    table.wait(3.1)
    assert (b.own["suggestion"]["card"], "suggestion" in c.own) == (list(card("CAF")), False)


def test_even_it_out_delays_a_winner_and_carries_that_into_the_next_game():
    table, (a, b, *_) = racing(even_out=True)
    table.wait(2)
    b.grab(card("CAF"), 2000)
    table.wait(0.1)
    delays = a.lobby["details"]["delays_ms"]
    assert delays[1] == max(delays) > 0
    a.do("back_to_lobby")
    a.do("start")
    table.restart()
    assert table.open("a").lobby["details"]["delays_ms"] == delays


def test_bots_reactions_vary_grow_with_the_hand_and_sharpen_by_level():
    def times(level, cards):
        rng = Random(0)
        return [reaction(MEDIAN_REACTION[level], cards, rng) for _ in range(200)]

    assert median(times("easy", 12)) > median(times("normal", 12)) > median(times("expert", 12))
    assert median(times("normal", 30)) > 1.5 * median(times("normal", 8))
    assert max(times("normal", 12)) > 2 * min(times("normal", 12))


@pytest.mark.parametrize("thinking", [True, False])
def test_bots_race_through_the_referee_even_if_no_worker_answers(thinking):
    table = VirtualTable("market")
    (a,) = table.seat("a", options={"kids": True}, pace="brisk")
    for level in ("expert", "easy"):
        a.do("add_bot", level=level)
    a.do("start")
    while not table.finished:
        table.wait(0.5)
        if thinking:
            table.finish_thinking()
    racers = review(table.finished[0].record).racers
    assert len(racers[1].reaction_ms) >= racers[1].purchases > 0
    assert racers[1].best_ms >= 700
    assert racers[0].reaction_ms == []


def test_a_fitting_card_that_was_never_reached_for_is_a_missed_chance():
    table, (_, b, *_) = racing()
    table.wait(2)
    b.grab(card("CAF"), 2000)
    table.wait(0.1)
    play = table.state.playthrough
    racers = study_races(play, read_races(table.state.record()["races"], play), [])
    assert (racers[1].reaction_ms, racers[2].missed_chances[0].cards) == ([2000], [card("CAM")])


def test_a_suggested_gift_does_not_depend_on_the_basket():
    _, (a, *_) = at_the_opening(("CA CF BM", "ML", "ML"))
    _, (other, *_) = at_the_opening(("CA BM BC", "ML", "ML"))
    assert [page.own["suggestion"]["card"] for page in (a, other)] == [list(card("BM")), list(card("BC"))]
