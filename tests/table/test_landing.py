"""The basket's landing opens a race. Seats are the pages a, b, c and d; a has supplied carrot and apple."""

from collections import Counter

import pytest

import happytable as ht
from happytable.games.market import reaction_times
from happytable.games.market.pieces import CALLS
from happytable.table.games.market.lesson import card, write_lesson
from happytable.table.games.market.timing import RaceTiming
from tests.support.stalls import at_the_opening, give, racing
from tests.support.virtual import VirtualTable

WILD = {"hands": ("CA BF BM", "BCAFML FL CAF", "BM ML"), "options": {"wild_clearance": True}}


def basket(page):
    return page.view["lands_ms"], page.view["holder"]


def about(ms):
    """The table rounds up."""
    return pytest.approx(ms + 0.5, abs=0.5)


def until_the_next_race(table, page):
    race = page.view["race"]
    while page.view["race"] == race:
        table.wait(0.001)


def grabs(table):
    return [grab for race in table.state.record()["races"] for grab in race["grabs"]]


# Before the landing.


def test_an_opening_shows_its_foods_a_beat_before_the_race_opens():
    table, (_, b, *_) = racing()
    assert (b.stall["basket"], basket(b)) == (list(card("CA")), (about(800), None))
    table.wait(0.799)
    assert [b.refusal(b.grab(card("CAF"), 799)), b.refusal(b.pass_())] == ["too_soon"] * 2
    table.wait(0.002)
    assert b.refusal(b.pass_()) is None


@pytest.mark.parametrize("by_hand", [False, True])
def test_an_early_touch_costs_nothing_and_tells_nothing(by_hand):
    def after(letters, food):
        table, pages = racing(call_it=by_hand)
        table.wait(0.5)
        rows, b = list(table.storage.rows), pages[1]
        assert b.refusal(b.grab(card(letters), 500, food=food)) == "too_soon"
        assert table.storage.rows == rows
        table.wait(2.5)
        grab = b.grab(card("CAF"), 3000, food="fish")
        table.wait(0.5)
        assert b.refusal(grab) is None
        return [page.heard for page in pages]

    assert after("CAF", "fish") == after("CAF", "milk") == after("BM", "milk")


def test_no_claim_makes_an_early_touch_count():
    table, (_, b, *_) = racing(round_trips={"b": 0.3})
    table.wait(0.7)
    assert b.refusal(b.grab(card("CAF"), 5000)) == "too_soon"


def test_a_page_that_reloads_is_told_what_is_left_of_the_wait():
    table, _ = racing()
    table.wait(0.5)
    assert basket(table.open("b")) == (about(300), None)
    table.wait(0.5)
    assert basket(table.open("b")) == (0, None)


def test_the_wait_is_not_taken_from_the_time_for_the_race():
    tapping, by_hand = (racing(call_it=on)[1][1].own["clock"]["of_ms"] for on in (False, True))
    assert (tapping, by_hand) == (800 + 9500, 2800 + 9500)


# The dead heat.


def winners(first_ms, second_ms, **how):
    """Of twenty races, in which b grabs first and then c."""
    won = Counter()
    for seed in range(20):
        table, (a, b, c, _) = racing(seed=seed, **how)
        table.wait(first_ms / 1000)
        b.grab(card("CAF"), first_ms, food="fish")
        table.wait((second_ms - first_ms) / 1000)
        c.grab(card("CAM"), second_ms, food="milk")
        table.wait(1)
        won["abcd"[a.view["verdict"]["winner"]]] += 1
    return won


@pytest.mark.parametrize(("by_hand", "lands", "ends"), [(False, 800, 1100), (True, 2800, 3200)])
def test_all_who_were_waiting_for_the_landing_tie_and_after_a_long_hold_for_longer(by_hand, lands, ends):
    tied = winners(lands + 1, ends, call_it=by_hand)
    assert min(tied["b"], tied["c"]) >= 5
    assert winners(lands + 1, ends + 2, call_it=by_hand) == {"b": 20}


def test_a_delay_is_added_after_the_dead_heat():
    assert winners(801, 1100, seats={1: {"settings": {"delay_ms": 100}}}) == {"c": 20}


def test_a_grab_from_a_slow_network_is_in_the_dead_heat_and_the_record_keeps_the_true_times():
    table, (a, b, c, _) = racing(round_trips={"c": 0.3})
    table.wait(0.85)
    b.grab(card("CAF"), 850)
    table.wait(0.5)
    c.grab(card("CAM"), 1050)
    table.wait(0.1)
    assert (a.view["verdict"]["margin_ms"], [grab["ms"] for grab in grabs(table)]) == (0, [850, 1050])


def test_each_loser_alone_is_told_its_own_margin():
    table, (a, b, c, d) = racing(round_trips={"a": 0.3, "c": 0.3, "d": 0.3})
    race = a.view["race"]
    table.wait(2)
    won = b.grab(card("CAF"), 2000)
    table.wait(0.1)
    beaten = c.grab(card("CAM"), 2100)
    table.wait(0.3)
    wrong, late = d.grab(card("BM"), 2400, race=race), d.grab(card("CF"), 2400, race=race)
    told = [b.answers[won], c.answers[beaten]["params"], d.answers[late]["params"]]
    assert told == [None, {"margin_ms": 100}, {"margin_ms": 400}]
    assert (d.refusal(wrong), d.answers[wrong].get("params", {})) == ("late", {})
    assert (a.view["verdict"]["margin_ms"], a.view["locked_ms"]) == (100, [0] * 4)
    assert not any(notice.get("refused") for page in (a, b) for notice in page.heard)


# By hand.


@pytest.mark.parametrize(("pushed", "lands"), [(0, 800), (0.5, 800), (1.5, 1800), (2.499, 2799)])
def test_a_basket_lands_a_slide_after_its_push_but_never_before_the_beat(pushed, lands):
    table, (a, b, *_) = racing(call_it=True)
    assert basket(b) == (about(2800), 0)
    table.wait(pushed)
    assert a.refusal(a.push()) is None
    assert basket(b) == (about(lands - 1000 * pushed), None)
    table.wait(lands / 1000 - pushed - 0.001)
    assert b.refusal(b.pass_()) == "too_soon"
    table.wait(0.002)
    assert b.refusal(b.pass_()) is None


def test_the_table_pushes_for_a_holder_whose_own_push_is_then_late_and_changes_nothing():
    table, (a, b, *_) = racing(call_it=True)
    table.wait(2.6)
    shown = b.play
    assert (a.refusal(a.push()), b.play is shown) == ("late", True)
    table.wait(0.199)
    assert b.refusal(b.pass_()) == "too_soon"
    table.wait(0.002)
    assert b.refusal(b.pass_()) is None


def test_only_the_holder_pushes_once_and_for_this_race():
    _, (a, b, *_) = racing(call_it=True)
    race = a.view["race"]
    assert [b.refusal(b.push()), a.refusal(a.push(race + 1))] == ["late"] * 2
    assert b.attempt("push", seat=0, race=race) == "not_your_seat"
    assert basket(b) == (about(2800), 0)
    assert [a.refusal(a.push()), a.refusal(a.push())] == [None, "late"]


def test_nobody_pushes_when_the_table_moves_the_basket():
    _, (a, *_) = racing()
    assert (a.refusal(a.push()), "by_hand" in a.own) == ("late", False)


@pytest.mark.parametrize(
    ("letters", "call", "food", "wrong"),
    [("CAF", "buy", "fish", "carrot"), ("CF", "swap", "fish", "apple"), ("CAF", "buy", "fish", None)],
)
def test_a_wrong_place_is_a_wrong_call(letters, call, food, wrong):
    table, (a, b, _) = racing(("CA BF BM", "CAF CF BM", "BM ML"), call_it=True)
    table.wait(3)
    grab = b.grab(card(letters), 3000, food=wrong)
    assert b.answers[grab] == {"code": "wrong_call", "params": {"call": call, "ingredient": food}}
    assert a.view["locked_ms"] == [0, 3000, 0]
    table.wait(3)
    b.grab(card(letters), 6000, food=food)
    until_the_next_race(table, a)
    assert (a.stall["basket"], basket(a)) == (list(card(letters)), (about(2800), 1))


def test_a_wild_card_takes_any_place_and_its_clearance_needs_no_second_push():
    table, (a, b, _) = racing(**WILD, call_it=True)
    table.wait(4)
    b.grab(card("BCAFML"), 4000, food="carrot")
    table.wait(0.1)
    assert (a.view["race"], b.own["task"]) == (None, "clear")
    b.move({"type": "clear", "basket": card("ML")})
    assert basket(a) == (about(800), None)


@pytest.mark.parametrize(("by_hand", "away"), [(False, (about(800), None)), (True, (about(2800), 0))])
def test_an_offer_moves_the_basket_as_a_purchase_does(by_hand, away):
    table, (a, *others) = racing(call_it=by_hand)
    table.wait(3)
    for page in others:
        page.pass_()
    a.move({"type": "offer", "card": card("ML")})
    assert basket(others[0]) == away


def test_a_young_child_only_taps_and_the_table_pushes():
    table, (a, b, c, _) = racing(call_it=True, seats={1: {"young": True}})
    assert ("by_hand" in b.own, c.own["by_hand"]) == (False, True)
    table.wait(4)
    b.grab(card("CAF"), 4000)
    until_the_next_race(table, a)
    assert (a.stall["supplier"], basket(a)) == (1, (about(800), None))


@pytest.mark.parametrize("interruption", ["pause", "restart"])
def test_a_held_basket_is_back_on_the_counter_after_a_countdown(interruption):
    table = VirtualTable("market")
    a, *_ = table.seat("abc", call_it=True)
    a.do("start")
    a.move(a.own["suggestion"])
    old = a.view["race"]
    if interruption == "pause":
        a.do("pause", on=True)
        assert (a.view["race"], basket(a)) == (None, (0, None))
        a.do("pause", on=False)
    else:
        table.restart()
    a, b = table.open("a"), table.open("b")
    assert a.refusal(a.push(old)) == "late"
    table.wait(3)
    assert (b.view["race"], basket(b), b.refusal(b.pass_())) == (old + 1, (0, None), None)


def test_a_bot_that_stands_in_for_the_holder_pushes_at_once():
    table, (a, b, *_) = racing(call_it=True)
    table.wait(1)
    a.do("stand_in", seat=0, on=True)
    assert basket(b) == (about(300), None)


def test_every_page_hears_when_the_host_turns_to_play_by_hand():
    _, (a, b, *_) = racing()
    a.do("configure", settings={"call_it": True})
    assert b.own["by_hand"]


def test_the_lesson_has_the_learner_call_the_right_place_and_push():
    steps = ht.to_json(write_lesson(RaceTiming()))["steps"]
    shown, asked = None, []
    for step in steps:
        shown = step["frames"][-1] if step["frames"] else shown
        (own,), view, move = shown["own"], shown["view"], step["move"] or {"type": None}
        assert own.get("by_hand", False) == (move["type"] == "call")
        assert (view["holder"] == 0) == (move["type"] == "push")
        if move["type"] == "call":
            asked.append(CALLS[tuple(view["stall"]["basket"])][tuple(move["card"])])
            assert (move["food"], move["card"] in own["hand"]) == (asked[-1][1], True)
        elif move["type"] == "push":
            asked.append("push")
    assert asked == [("swap", "carrot"), "push", ("return", "fish")]


# Bots and checkouts.


def test_a_bot_waits_for_the_landing_and_then_only_ties_with_a_player_who_was_ready(monkeypatch):
    monkeypatch.setattr(reaction_times, "reaction", lambda *_: 0.1)
    table, (a, b, c, _) = at_the_opening(call_it=True)
    b.do("stand_in", seat=1, on=True)
    table.wait(3.1)
    assert a.view["verdict"] is None
    c.grab(card("CAM"), 3100, food="milk")
    table.wait(0.2)
    assert a.view["verdict"]["margin_ms"] == 0


@pytest.mark.parametrize("hand", ["CAF BM ML", "BL BM ML"])
def test_bots_alone_neither_buy_nor_pass_before_the_landing(monkeypatch, hand):
    monkeypatch.setattr(reaction_times, "reaction", lambda *_: 0.1)
    table, (_, *others) = at_the_opening(("CA BF BM", hand, hand))
    for seat, page in enumerate(others, start=1):
        page.do("stand_in", seat=seat, on=True)
    table.wait(1.09)
    assert len(table.state.playthrough.moves) == 1
    table.wait(0.02)
    assert len(table.state.playthrough.moves) > 1


def test_a_checkout_overlaps_the_next_race():
    table, (a, b, c, _) = at_the_opening()
    table.wait(2)
    b.grab(card("CAF"), 2000)
    until_the_next_race(table, c)
    assert (a.own["task"], b.own["task"], c.own["task"]) == ("give", "give", "race")
    give(a, "BF", 3)
    assert (a.own["task"], basket(a)[0] > 700) == ("race", True)


def test_at_the_relaxed_pace_the_latest_buyers_checkout_holds_nothing_back():
    table, (a, b, *_) = racing(pace="relaxed")
    table.wait(2)
    b.grab(card("CAF"), 2000)
    until_the_next_race(table, a)
    assert (a.stall["basket"], basket(a), b.own["task"]) == (list(card("CAF")), (about(800), None), "give")


def test_a_basket_that_was_held_back_still_has_to_be_pushed():
    table, (a, b, c, _) = at_the_opening(pace="relaxed", call_it=True)
    table.wait(4)
    b.grab(card("CAF"), 4000, food="fish")
    table.wait(5)
    assert (c.view["race"], basket(c)) == (None, (0, None))
    give(a, "BF", 3)
    assert basket(c) == (about(2800), 1)


@pytest.mark.parametrize(("pace", "waits"), [("relaxed", True), ("brisk", False)])
def test_at_the_relaxed_pace_bots_that_have_the_race_to_themselves_wait_for_a_checkout(pace, waits):
    table, (a, b, c) = at_the_opening(("CA BF BM", "CAF BM ML", "CAM BL ML"), pace=pace)
    for seat, page in ((1, b), (2, c)):
        page.do("stand_in", seat=seat, on=True)
    # This is longer than the race would last, but not than the checkout may.
    table.wait(24 if waits else 9)
    assert (len(table.state.playthrough.moves) == 1) == waits
    give(a, "BF", 1)
    table.wait(10)
    assert any(a.stall["bought"][1:])
