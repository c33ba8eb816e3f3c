"""Basket Rush and its ladder, judged by the market's rules."""

from collections import Counter
from itertools import pairwise

import pytest

from benchmarks.tappers import FAVOURITE_SIZES, TIMING, chance_of_a_star
from happytable.games.market.game import MARKET
from happytable.games.market.moves import Give, Open, Shop
from happytable.games.market.pieces import CARDS, Options, Setup
from happytable.practice.market.drills import ladder, level, rush
from happytable.practice.market.ladder import LEVELS

NUMBERS = range(1, len(LEVELS) + 1)
SEEDS = "abcde"


def purchases(basket):
    """What the engine announces for each card that it lets a player buy."""
    spare = CARDS[0]
    hands = (spare,) * 3, tuple(choice.card for choice in basket.hand), (spare,)
    position, _ = MARKET.start(Setup(0, hands), 3, Options())
    position.play(Open(0, spare))
    position.play(Give(0, spare, 2))
    position.basket = basket.goods
    moves = [move for move in position.legal_moves(1) if isinstance(move, Shop)]
    return [position.copy().play(move)[0] for move in moves]


def check(drill, cards):
    for basket in [*drill.baskets, *drill.examples]:
        (bought,) = purchases(basket)
        answer = basket.hand[basket.answer].card
        assert (bought.card, bought.call, bought.ingredient) == (answer, basket.call, basket.ingredient)
        for choice in basket.hand:
            assert choice.card in CARDS
            assert set(choice.extra) == set(choice.card) - set(basket.goods)
            assert set(choice.missing) == set(basket.goods) - set(choice.card)
            assert choice.extra or choice.missing
    assert {len({choice.card for choice in basket.hand}) for basket in drill.baskets} == {cards}
    assert all(one.goods != other.goods for one, other in pairwise(drill.baskets))
    assert {example.call for example in drill.examples} == {basket.call for basket in drill.baskets}


def shape(basket):
    return len(basket.goods), basket.answer, [(len(each.extra), len(each.missing)) for each in basket.hand]


@pytest.mark.parametrize("number", NUMBERS)
def test_each_basket_of_a_level_has_one_card_that_the_engine_accepts(number):
    for seed in SEEDS:
        check(level(number, seed, TIMING), LEVELS[number - 1].difficulty.cards)


@pytest.mark.parametrize("form", [0, 1])
def test_so_does_each_basket_of_a_rush(form):
    check(drill := rush("a", form, TIMING), cards=6)
    assert (drill.length_ms, drill.stars) == (60_000, [])
    assert min(Counter(basket.answer for basket in drill.baskets)[place] for place in range(6)) >= 5


def test_the_forms_of_a_rush_pose_the_same_problems_in_other_ingredients():
    one, other, unmatched = (rush(*each, TIMING).baskets for each in (("a", 0), ("a", 1), ("b", 0)))
    assert list(map(shape, one)) == list(map(shape, other)) != list(map(shape, unmatched))
    assert [basket.call for basket in one] == [basket.call for basket in other]
    assert sum(a.hand == b.hand for a, b in zip(one, other, strict=True)) <= 2


def test_however_far_a_rush_gets_it_has_asked_for_each_call_as_often():
    calls = [basket.call for basket in rush("a", 0, TIMING).baskets]
    assert {frozenset(calls[at : at + 3]) for at in range(0, len(calls), 3)} == {
        frozenset(["buy", "return", "swap"])
    }


def test_the_ladder_teaches_buy_then_return_then_swap_then_larger_hands_then_six_ingredients():
    met, lessons = set(), []
    for chapter in ladder().chapters:
        for number in chapter.levels:
            baskets = level(number, "a", TIMING).baskets
            seen = {name for basket in baskets for choice in basket.hand for name in choice.card}
            needs = {basket.call for basket in baskets}
            needs |= {"more_cards"} if len(baskets[0].hand) > 4 else set()
            needs |= {"six"} if len(seen) == 6 else set()
            assert needs - met == ({chapter.name} if number == chapter.levels[0] else set())
            met |= needs
        lessons.append(chapter.name)
    assert lessons == ["buy", "return", "swap", "more_cards", "six"]
    assert [number for chapter in ladder().chapters for number in chapter.levels] == list(range(1, 21))


@pytest.mark.parametrize("number", NUMBERS)
def test_tapping_at_random_or_by_the_size_of_a_card_earns_no_star(number):
    drills = [level(number, seed, TIMING) for seed in SEEDS]
    for favourite in (None, *FAVOURITE_SIZES):
        assert sum(chance_of_a_star(drill, favourite) for drill in drills) / len(drills) < 1 / 10_000


def test_a_child_who_follows_the_hand_earns_one_star_and_only_the_third_asks_for_speed():
    drill = level(1, "a", TIMING)
    assert [star.helped >= len(drill.baskets) for star in drill.stars] == [True, False, False]
    assert [star.median_ms is None for star in drill.stars] == [True, True, False]
    assert [star.wrong for star in drill.stars] == [2, 1, 0]
