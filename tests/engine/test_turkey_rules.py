"""Each rule and ruling of docs/rules/turkey.md. Piles and coops are written as words: "cake cake corn"."""

from collections import Counter

import pytest

import happytable as ht
from happytable.games.turkey import events as ev
from happytable.games.turkey import pieces, views
from happytable.games.turkey.moves import Diet, Eat, Pick
from happytable.games.turkey.rules import State
from tests.support.games import finished

QUIET = "cake cake cake cake cake"


def counts(pile):
    return [pile.split().count(feed) for feed in pieces.FEEDS]


def farm(piles=("", "", ""), coops=(), deck=QUIET, farmer=0, fat=None, **options):
    state = State(len(piles), pieces.Options(**options), farmer, tuple(f"{deck} {QUIET}".split()))
    state.piles = [counts(pile) for pile in piles]
    state.weights = [len(pile.split()) for pile in piles]
    state.coops[: len(coops)] = [pieces.in_order(coop.split()) for coop in coops]
    state.fat = list(fat or state.fat)
    return state


def deal(state, diet="corn"):
    return state.play(Diet(state.farmer, diet))


def pick(state, *coops):
    return [event for seat, coop in enumerate(coops) for event in state.play(Pick(seat, coop))]


def weights(state):
    return [state.weight(seat) for seat in range(state.players)]


def ending(**position):
    state = farm(deck="slaughter", **position)
    deal(state)
    return state.result


def test_the_deck_has_fourteen_of_each_feed_and_the_slaughter_card_is_63rd_to_71st_alike():
    decks = [ht.Match.new("turkey", 3, seed).to_record().setup.deck for seed in range(1800)]
    assert Counter(decks[0]) == {**dict.fromkeys(pieces.FEEDS, 14), "slaughter": 1}
    places = Counter(deck.index("slaughter") + 1 for deck in decks)
    assert sorted(places) == list(range(63, 72))
    assert all(150 < count < 250 for count in places.values())


def test_only_the_farmers_holder_names_the_diet():
    with pytest.raises(ht.IllegalMove, match="seat 1 is on duty"):
        farm(farmer=1).play(Diet(0, "corn"))


def test_the_farmer_moves_clockwise_and_the_diet_may_not_be_the_last_rounds():
    state = farm(farmer=2)
    deal(state, "corn")
    pick(state, 1, 2, 3)
    assert state.farmer == 0
    with pytest.raises(ht.IllegalMove, match="last round's diet"):
        deal(state, "corn")
    deal(state, "beer")
    pick(state, 1, 2, 3)
    assert Diet(1, "corn") in state.legal_moves(1)


def test_each_coop_gets_a_card_and_leftovers_stay():
    state = farm(coops=["corn"], deck="cake candy corn beer chocolate")
    deal(state)
    assert state.coops == [("cake", "corn"), ("candy",), ("corn",), ("beer",), ("chocolate",)]


def test_three_cards_of_two_feeds_bring_no_inspection():
    assert ev.Inspected(1) not in deal(farm(coops=["corn corn cake"]))


def test_an_inspection_fines_the_two_heaviest_and_feeds_the_lightest():
    state = farm(["beer beer", "beer", "beer beer beer"], ["corn candy"])
    deal(state)
    assert state.fat == [1, 0, 2]
    assert state.piles[1] == counts("beer cake candy corn")


def test_weight_is_cards_and_never_points():
    state = farm(["cake candy corn", "beer beer beer beer", ""], ["corn candy"])
    deal(state)
    assert state.fat == [1, 2, 0]


def test_ties_go_to_the_nearest_who_may_be_fined_and_fed_at_once():
    state = farm(coops=["corn candy"], farmer=2)
    deal(state)
    assert (state.fat, weights(state)) == ([1, 0, 2], [0, 0, 3])


def test_dealing_goes_on_and_a_second_inspection_uses_the_new_weights():
    state = farm(["beer", "beer beer", ""], ["corn candy", "corn candy"])
    deal(state)
    assert (state.fat, weights(state)) == ([1, 3, 2], [4, 2, 3])


@pytest.mark.parametrize(("refill", "coops"), [(False, [(), ("beer",)]), (True, [("beer",), ("cake",)])])
def test_an_inspected_coop_stays_empty_unless_the_option_refills_it(refill, coops):
    state = farm(coops=["corn candy"], deck="cake beer", refill_inspected=refill)
    deal(state)
    assert state.coops[:2] == coops


def test_the_slaughter_card_ends_the_game_before_the_other_coops_are_dealt():
    state = farm(deck="cake slaughter")
    deal(state)
    assert state.result is not None
    assert state.coops == [("cake",), (), (), (), ()]


def test_an_empty_coop_may_be_picked():
    state = farm(["", "beer", "beer"], ["corn candy"])
    deal(state)
    assert ev.Ate(1, 1, ()) in pick(state, 2, 1, 3)


def test_nobody_picks_twice():
    state = farm()
    deal(state)
    state.play(Pick(1, 1))
    with pytest.raises(ht.IllegalMove, match="already picked"):
        state.play(Pick(1, 2))


def test_a_diet_sheds_every_card_of_its_feed_and_with_none_it_rebounds():
    state = farm(["corn corn beer", "beer", ""])
    deal(state, "corn")
    pick(state, None, None, 1)
    assert (state.piles[:2], state.fat) == ([counts("beer")] * 2, [0, 2, 0])


def test_a_turkey_alone_eats_everything():
    state = farm(coops=["corn corn"])
    deal(state)
    pick(state, 1, 2, 3)
    assert state.piles[0] == counts("cake corn corn")


def test_sharers_eat_lightest_first_half_rounded_up_and_the_last_eats_the_rest():
    state = farm(["beer beer", "", "beer"], ["cake " * 6])
    deal(state)
    meals = [(event.seat, len(event.feed)) for event in pick(state, 1, 1, 1) if isinstance(event, ev.Ate)]
    assert meals == [(1, 4), (2, 2), (0, 1)]


def test_equal_sharers_eat_nearest_first_and_a_share_can_be_nothing():
    state = farm(farmer=1)
    deal(state)
    pick(state, 1, 1, 1)
    assert weights(state) == [0, 1, 0]


def test_the_eater_chooses_among_distinct_portions():
    state = farm(["beer", "", ""], ["cake corn"])
    deal(state)
    pick(state, 1, 1, 2)
    assert state.legal_moves(1) == [Eat(1, ("cake", "cake")), Eat(1, ("cake", "corn"))]
    with pytest.raises(ht.IllegalMove, match="must be 2 of"):
        state.play(Eat(1, ("corn",)))
    state.play(Eat(1, ("corn", "cake")))
    assert (state.piles[0], state.phase) == (counts("beer cake"), "diet")


def test_the_end_fines_the_two_heaviest_and_feeds_nobody():
    result = ending(piles=["beer", "beer beer", ""], coops=["corn candy"])
    assert (result.fat, result.scores, result.slaughtered) == ([1, 2, 0], [1, 0, 0], 1)


def test_the_last_fines_break_ties_from_the_present_farmer():
    assert ending(farmer=1).fat == [0, 2, 1]


@pytest.mark.parametrize(("tie", "slaughtered"), [("nearest", 0), ("heaviest", 2)])
def test_a_tie_for_most_fat(tie, slaughtered):
    result = ending(piles=["", "beer", "beer beer"], fat=[5, 0, 3], slaughter_tie=tie)
    assert (result.fat, result.slaughtered) == ([5, 1, 5], slaughtered)


def test_the_slaughtered_cannot_win_even_when_all_score_nothing():
    assert ending().winners == [1, 2]


@pytest.mark.parametrize(("size", "points"), [(1, 1), (2, 3), (3, 6), (4, 10), (5, 15)])
def test_a_set_scores(size, points):
    assert pieces.score(counts(" ".join(pieces.FEEDS[:size])), pieces.BOX) == points


def test_the_22_point_example():
    pile = counts("cake cake cake candy candy corn corn beer chocolate")
    assert [len(each) for each in pieces.sets_of(pile)] == [5, 3, 1]
    assert pieces.score(pile, pieces.BOX) == 22


def test_ties_share_the_win_and_fat_tokens_never_run_out():
    result = ending(piles=["corn corn", "beer", "cake"], fat=[19, 5, 5])
    assert (result.winners, result.fat) == ([1, 2], [21, 6, 5])


def test_only_its_owner_sees_a_pile_or_a_pick():
    state = farm(["corn", "beer", "cake"])
    deal(state)
    (picked,) = state.play(Pick(1, 4))
    assert views.view(state, 1).pick == 4
    seen = views.view(state, 0)
    assert (seen.piles, seen.sets[1:]) == ((("corn",), None, None), (None, None))
    assert (seen.picked, seen.pick, seen.picks, seen.cards_left) == ((False, True, False), None, None, 66)
    assert views.witness(picked, [0]) == ev.HasPicked(1)


def test_no_event_tells_how_much_a_diet_shed():
    stories = []
    for pile in ("corn", "corn corn corn"):
        state = farm([pile, "", ""])
        deal(state, "corn")
        stories.append(pick(state, None, 1, 2))
    assert stories[0] == stories[1]


def test_piles_are_shown_by_the_option_and_at_the_end():
    assert None not in views.view(farm(open_piles=True), None).piles
    assert None not in finished("turkey").observe(None).view.piles
