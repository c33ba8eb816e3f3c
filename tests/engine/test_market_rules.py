"""Each rule and ruling of docs/rules/market.md. A card is written by initials, with L for flour: "CAF"."""

from collections import Counter

import pytest

import happytable as ht
from happytable.games.market import events as ev
from happytable.games.market import pieces, views
from happytable.games.market.moves import Clear, Give, Offer, Open, Pass, Shop
from happytable.games.market.rules import State
from happytable.table.games.market.lesson import card

SIX = "BCAFML"


def market(*hands, basket="CA", **options):
    """Seat 0 has supplied the basket, and owes nothing."""
    state = State(pieces.Options(**options), 0, [map(card, hand.split()) for hand in hands])
    if basket:
        state.supply(0, card(basket))
    return state


def refused(state, move, why):
    with pytest.raises(ht.IllegalMove, match=why):
        state.play(move)


def test_the_deck():
    assert Counter(map(len, pieces.DECK)) == {2: 15, 3: 20, 4: 15, 5: 6, 6: 6}


@pytest.mark.parametrize(
    ("players", "kids", "each"), [(3, 0, 20), (4, 0, 15), (5, 0, 12), (3, 1, 8), (4, 1, 6), (5, 1, 4)]
)
def test_the_first_player_gets_two_more_and_can_always_open(players, kids, each):
    for seed in range(200):
        setup = ht.Match.new("market", players, seed, {"kids": bool(kids)}).to_record().setup
        assert [len(hand) - 2 * (seat == setup.first) for seat, hand in enumerate(setup.hands)] == [
            each
        ] * players
        assert any(len(held) == 2 for held in setup.hands[setup.first])
        assert not any(setup.without in held for hand in setup.hands for held in hand)
        assert (setup.without is not None) == kids


def test_the_opening_is_a_two_ingredient_purchase_with_a_checkout():
    state = market("CA CAF BM", "ML", "ML", basket="")
    refused(state, Open(1, card("ML")), "seat 0 must open")
    refused(state, Open(0, card("CAF")), "two ingredients")
    state.play(Open(0, card("CA")))
    assert (state.basket, state.scores[0], state.owes_checkout[0], state.supplier) == (card("CA"), 2, True, 0)


@pytest.mark.parametrize(
    ("played", "call"),
    [("CAFM", ("buy", "milk")), ("CA", ("return", "fish")), ("CAL", ("swap", "flour"))],
)
def test_a_card_one_step_away_fits(played, call):
    state = market("BM", f"{played} BM", "BM", basket="CAF")
    assert state.play(Shop(1, card(played))) == [ev.Purchased(1, card(played), *call)]
    assert (state.basket, state.bought[1], state.scores[1]) == (card(played), (card(played),), len(played))


@pytest.mark.parametrize("played", ["CAF", "CAFML", "CML", "CM", "CAML"])
def test_the_same_card_or_one_two_steps_away_does_not(played):
    refused(market("BM", played, "BM", basket="CAF"), Shop(1, card(played)), "not one step")


def test_the_last_supplier_sits_the_race_out():
    state = market("CAF", "BM", "BM")
    refused(state, Shop(0, card("CAF")), "last supplier")
    refused(state, Pass(0), "last supplier")


def test_others_race_during_a_checkout_so_several_can_owe_one():
    state = market("BM", "CAF CAFML BM", "CAFM BM")
    state.play(Shop(1, card("CAF")))
    state.play(Shop(2, card("CAFM")))
    assert state.owes_checkout == [False, True, True]
    refused(state, Shop(1, card("CAFML")), "owes a checkout")
    refused(state, Pass(1), "owes a checkout")
    state.play(Give(1, card("BM"), 0))
    assert Shop(1, card("CAFML")) in state.legal_moves(1)


def test_a_gift_goes_to_another_player_who_may_use_it_at_once():
    state = market("BM", "CAF CAFM BM", "BM")
    refused(state, Give(1, card("BM"), 2), "owes no checkout")
    state.play(Shop(1, card("CAF")))
    refused(state, Give(1, card("BM"), 1), "another player")
    state.play(Give(1, card("CAFM"), 2))
    assert Shop(2, card("CAFM")) in state.legal_moves(2)
    assert state.legal_moves(1) == []


def test_a_clearance_sets_any_basket_while_nobody_races_and_its_checkout_comes_after():
    state = market("BCAFL", f"{SIX} BM BL", "BM", basket="BCAFM")
    state.play(Shop(1, card(SIX)))
    assert (state.to_move(), len(state.legal_moves(1))) == ([1], 63)
    refused(state, Shop(0, card("BCAFL")), "seat 1 must clear")
    refused(state, Give(1, card("BM"), 0), "clearance comes before")
    state.play(Clear(1, card("B")))
    assert (state.basket, state.owes_checkout[1], state.scores[1]) == (card("B"), True, 6)


def test_a_checkout_may_be_made_during_anothers_clearance():
    state = market("BM", "BCAFM BM BL", f"{SIX} BM", basket="BCAF")
    state.play(Shop(1, card("BCAFM")))
    state.play(Shop(2, card(SIX)))
    assert state.play(Give(1, card("BM"), 0)) == [ev.Gave(1, 0, card("BM"))]


@pytest.mark.parametrize("basket", ["CA", SIX])
def test_a_clearance_card_must_fit_unless_the_option_makes_it_wild(basket):
    refused(market("BM", SIX, "BM", basket=basket), Shop(1, card(SIX)), "not one step")
    assert Shop(1, card(SIX)) in market("BM", SIX, "BM", basket=basket, wild_clearance=True).legal_moves(1)


def test_anyone_may_pass_and_is_then_out_until_the_next_supply():
    state = market("BM", "CAF CF", "CAF BM")
    state.play(Pass(1))
    refused(state, Shop(1, card("CAF")), "has passed")
    refused(state, Pass(1), "has passed")
    state.play(Shop(2, card("CAF")))
    assert Shop(1, card("CF")) in state.legal_moves(1)


def test_no_offer_while_a_checkout_is_owed_and_a_gift_undoes_a_pass():
    state = market("BM", "CAF BM BL", "BM")
    for move in (Shop(1, card("CAF")), Pass(0), Pass(2)):
        state.play(move)
    assert state.phase == "race"
    state.play(Give(1, card("BM"), 2))
    assert state.to_move() == [2]


def test_offers_start_with_the_supplier_and_go_clockwise_and_score_nothing():
    state = market(f"{SIX} BM", "ML BL", "ML BL")
    for move in (Pass(1), Pass(2), Offer(0, card(SIX))):
        state.play(move)
    assert (state.phase, state.scores, state.owes_checkout) == ("race", [0, 0, 0], [False] * 3)
    state.play(Pass(1))
    state.play(Pass(2))
    refused(state, Offer(0, card("BM")), "seat 1 must offer")
    state.play(Offer(1, card("ML")))
    assert (state.supplier, state.to_move(), state.offered) == (1, [0, 2], (card(SIX), card("ML")))


def test_a_purchased_last_card_scores_and_what_is_owed_lapses():
    state = market("BM", SIX, "BM", basket="BCAFM")
    state.play(Shop(1, card(SIX)))
    assert (state.result, state.to_move()) == (ht.Result([0, 6, 0], [1]), [])


def test_a_given_last_card_ends_the_game_and_the_highest_score_wins_whoever_went_out():
    state = market("BM", "CAF BM", "BM")
    state.scores[2] = 9
    state.play(Shop(1, card("CAF")))
    state.play(Give(1, card("BM"), 0))
    assert state.result.winners == [2]


def test_an_offered_last_card_ends_the_game_and_ties_share_the_win():
    state = market("BM", "ML", "ML")
    for move in (Pass(1), Pass(2), Offer(0, card("BM"))):
        state.play(move)
    assert state.result == ht.Result([0, 0, 0], [0, 1, 2])
    refused(state, Pass(1), "over")


def test_only_giver_and_receiver_see_a_gift_and_only_its_owner_a_hand():
    gift = ev.Gave(0, 1, card("BM"))
    assert [views.witness(gift, [seat]).card for seat in range(3)] == [card("BM"), card("BM"), None]
    state = market("BM", "ML BL", "ML")
    assert (views.view(state, 0).hand, views.view(state, None).hand) == ((card("BM"),), None)
    assert views.view(state, None).hand_sizes == (1, 2, 1)
