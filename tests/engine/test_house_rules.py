"""Each house rule of docs/rules/, and how options are read."""

import copy
import pickle
from collections import Counter
from itertools import combinations, product

import numpy as np
import pytest

import happytable as ht
from happytable.games.market.moves import Give, Offer, Open, Pass, Shop
from happytable.games.turkey import events as ev
from happytable.games.turkey import packed, pieces
from happytable.games.turkey.moves import Pick
from happytable.games.turkey.rules import State
from happytable.table.games.market.lesson import card
from tests.engine.test_market_rules import market, refused
from tests.engine.test_turkey_rules import deal, ending, farm, pick
from tests.support.games import BAD_OPTIONS, finished, mixture, wander


def fines_in(events):
    return [(event.seat, event.tokens, event.place) for event in events if type(event) is ev.Fined]


def test_with_three_coops_three_are_dealt_and_the_fourth_cannot_be_picked():
    state = State(3, pieces.Options(coops=3), 0, ("cake", "candy", "corn", "beer"))
    deal(state)
    assert (state.coops, state.cards_left) == ([("cake",), ("candy",), ("corn",)], 68)
    assert [move.coop for move in state.legal_moves(0)] == [1, 2, 3, None]
    with pytest.raises(ht.IllegalMove, match="there is no coop 4: this game has 3"):
        state.play(Pick(0, 4))


@pytest.mark.parametrize(("feeds", "inspected"), [(2, [1]), (3, [2]), (4, [3])])
def test_a_coop_is_inspected_when_it_reaches_that_many_feeds(feeds, inspected):
    coops = ["candy", "candy corn", "candy corn beer"][: feeds - 1]
    events = deal(farm(coops=coops, inspection_at=feeds))
    assert [event.coop for event in events if type(event) is ev.Inspected] == inspected


def test_a_coop_of_three_feeds_offers_each_distinct_portion():
    state = farm(coops=["candy corn corn"], inspection_at=4)
    deal(state)
    pick(state, 1, 1, 2)
    portions = [" ".join(move.feed) for move in state.legal_moves(0)]
    assert portions == ["cake candy", "cake corn", "candy corn", "corn corn"]


def test_portions_are_the_distinct_combinations_in_their_order_however_large_the_coop():
    for counts in product(range(4), repeat=3):
        cards = pieces.cards_of([*counts, 0, 0])
        for size in range(len(cards) + 1):
            assert pieces.portions(cards, size) == tuple(dict.fromkeys(combinations(cards, size)))
    assert len(pieces.portions(pieces.cards_of([14, 14, 14, 0, 0]), 21)) == 169


@pytest.mark.parametrize(
    ("fines", "fined"),
    [
        ((2, 1), [(2, 2, None), (0, 1, None)]),
        ((5,), [(2, 5, 1)]),
        ((3, 2, 1), [(2, 3, 1), (0, 2, 2), (1, 1, 3)]),
        ((0, 4), [(0, 4, 2)]),
        ((0,), []),
    ],
)
def test_fines_go_down_the_order_of_weight_at_an_inspection_and_at_the_end(fines, fined):
    piles = ("cake", "", "cake cake")
    assert fines_in(deal(farm(piles, ["candy corn"], fines=fines))) == fined
    assert fines_in(deal(farm(piles, deck="slaughter", fines=fines))) == fined


@pytest.mark.parametrize("tokens", [0, 1, 5])
def test_the_rebound(tokens):
    state = farm(rebound=tokens)
    deal(state)
    events = pick(state, None, 1, 2)
    assert (state.fat, len(fines_in(events))) == ([tokens, 0, 0], bool(tokens))


def test_sets_are_split_largest_first_even_where_singles_would_score_more():
    piles = ("cake cake candy corn beer chocolate", "cake cake cake", "")
    result = ending(piles=piles, fat=(0, 0, 9), set_points=(5, 4, 3, 2, 1))
    assert (result.scores, result.winners) == ([1 + 5, 15, 0], [1])


def test_the_sets_shown_add_up_to_the_score_in_the_engine_and_in_the_batch():
    for seed in range(20):
        match = finished("turkey", 3, mixture("turkey", seed), seed)
        view = match.observe(None).view
        shown = [sum(each.points for each in sets) for sets in view.sets]
        assert (
            packed.score(np.array([packed.pack(pile) for pile in view.piles]), view.options).tolist() == shown
        )
        shown[match.result.slaughtered] = 0
        assert match.result.scores == shown


def test_when_nothing_scores_everyone_but_the_slaughtered_wins():
    assert ending(fat=(0, 9, 0), set_points=(0,) * 5).winners == [0, 2]


def test_a_short_deck_still_has_the_slaughter_card_among_its_last_nine():
    decks = [ht.Match.new("turkey", 3, seed, {"feed_cards": 6}).to_record().setup.deck for seed in range(200)]
    assert Counter(decks[0]) == {**dict.fromkeys(pieces.FEEDS, 6), "slaughter": 1}
    assert {deck.index("slaughter") + 1 for deck in decks} == set(range(23, 32))


@pytest.mark.parametrize(
    ("players", "kids", "each"), [(3, False, 22), (4, False, 16), (5, False, 13), (3, True, 9), (5, True, 5)]
)
def test_singles_are_dealt_evenly_after_the_first_players_two(players, kids, each):
    setups = [
        ht.Match.new("market", players, seed, {"singles": True, "kids": kids}).to_record().setup
        for seed in range(20)
    ]
    for setup in setups:
        assert [len(hand) for hand in setup.hands] == [each + 2 * (n == setup.first) for n in range(players)]
        assert all(setup.without not in held for hand in setup.hands for held in hand)
    assert len({held for setup in setups for hand in setup.hands for held in hand if len(held) == 1}) == 6


def test_a_single_is_a_return_or_a_swap_and_cannot_open():
    state = market("A BC", "C F M", "F BM", singles=True)
    assert state.play(Shop(1, card("C")))[0].call == "return"
    assert state.play(Shop(2, card("F")))[0].call == "swap"
    assert state.scores == [0, 1, 1]
    refused(market("A BC", "C", "F", basket="", singles=True), Open(0, card("A")), "two ingredients")


@pytest.mark.parametrize(
    ("hands", "moves", "scores"),
    [
        (("BC", "CAF", "BM"), [Shop(1, card("CAF"))], [0, 3 + 7, 0]),
        (("BC", "CAF ML", "BM"), [Shop(1, card("CAF")), Give(1, card("ML"), 0)], [0, 3 + 7, 0]),
        (("BC", "ML", "BM"), [Pass(1), Pass(2), Offer(0, card("BC"))], [7, 0, 0]),
    ],
)
def test_the_bonus_goes_to_whoever_goes_out_however_the_last_card_left(hands, moves, scores):
    state = market(*hands, going_out_bonus=7)
    events = [event for move in moves for event in state.play(move)]
    assert state.result.scores == list(events[-1].scores) == scores
    assert state.result.winners == [moves[-1].seat]


@pytest.mark.parametrize(("game", "options", "line"), BAD_OPTIONS)
def test_a_bad_option_is_refused_in_the_same_line_by_the_library_and_a_record(game, options, line):
    with pytest.raises(ValueError, match="options") as by_the_library:
        ht.Match.new(game, options=options)
    with pytest.raises(ht.BadRecord) as in_a_record:
        ht.Match.from_record({**ht.to_json(ht.Match.new(game).to_record()), "options": options})
    assert str(by_the_library.value) == str(in_a_record.value) == line


def test_defaults_that_are_spelt_out_make_the_same_game_and_the_same_observations():
    spelt = {
        "coops": np.int64(5),
        "fines": [2, 1],
        "set_points": (1, 3, 6, 10, 15),
        "slaughter_tie": "Nearest",
    }
    for one, other in zip(wander("turkey", 4, spelt), wander("turkey", 4), strict=True):
        assert ht.to_json(one.observe(0)) == ht.to_json(other.observe(0))
    assert one.options == one.to_record().options == {}
    assert all("place" not in event for event in ht.to_json(one.observe(0))["events"])


@pytest.mark.parametrize("restore", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_restored_options_gain_no_defaults(restore):
    view = ht.Match.new("turkey", options={"fines": [3]}).observe(0).view
    assert ht.to_json(restore(view))["options"] == {"fines": [3]}
