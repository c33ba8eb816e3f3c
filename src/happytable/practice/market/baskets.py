"""One basket of a drill, with a hand in which exactly one card fits."""

from collections.abc import Sequence
from random import Random

import msgspec

from happytable.core.game import shuffled
from happytable.games.market.pieces import BASKETS, CALLS, CARDS, INGREDIENTS, Call, Card

CALL_KINDS: tuple[Call, ...] = ("buy", "return", "swap")


class Choice(msgspec.Struct, frozen=True):
    """A card of the hand, and how it differs from the basket."""

    card: Card
    extra: Card
    missing: Card


class Basket(msgspec.Struct, frozen=True):
    goods: Card
    hand: list[Choice]
    answer: int
    """The place of the card that fits."""
    call: Call
    ingredient: str
    """The one that the call names."""


class Difficulty(msgspec.Struct, frozen=True):
    cards: int
    ingredients: int
    """How many of the six are in play."""
    sizes: tuple[int, ...]
    """The sizes that a basket may have."""
    near_misses: int
    """At least this many wrong cards differ from the basket in only two or three ingredients."""
    one_size: bool = False
    """Whether all have the answer's size. In a small hand, sizes alone would often give it away."""


def basket_with(goods: Card, cards: Sequence[Card]) -> Basket:
    (answer,) = (place for place, card in enumerate(cards) if card in CALLS[goods])
    hand = [Choice(card, _only_in(card, goods), _only_in(goods, card)) for card in cards]
    return Basket(goods, hand, answer, *CALLS[goods][cards[answer]])


def deal_baskets(rng: Random, calls: Sequence[Call], count: int, difficulty: Difficulty) -> list[Basket]:
    """The calls come in shuffled rounds, so that however far a player gets they have met each as often."""
    baskets: list[Basket] = []
    while len(baskets) < count:
        for call in shuffled(calls, rng):
            baskets.append(_deal_basket(rng, call, difficulty, baskets[-1].goods if baskets else ()))
    return baskets[:count]


def relabelled(baskets: Sequence[Basket], rng: Random) -> list[Basket]:
    """The same problems in other ingredients. Every card keeps its place, its size and its differences."""
    new: list[Basket] = []
    while len(new) < len(baskets):
        basket = _renamed(baskets[len(new)], dict(zip(INGREDIENTS, shuffled(INGREDIENTS, rng), strict=True)))
        # A player who saw the same basket again might think that their card had not counted.
        if not new or basket.goods != new[-1].goods:
            new.append(basket)
    return new


def _renamed(basket: Basket, names: dict[str, str]) -> Basket:
    def renamed(card: Card) -> Card:
        return tuple(name for name in INGREDIENTS if names[name] in card)

    return basket_with(renamed(basket.goods), [renamed(choice.card) for choice in basket.hand])


def _deal_basket(rng: Random, call: Call, difficulty: Difficulty, last: Card) -> Basket:
    in_play = set(INGREDIENTS[: difficulty.ingredients])
    cards = [card for card in CARDS if in_play.issuperset(card)]
    baskets = [each for each in BASKETS if len(each) in difficulty.sizes and in_play.issuperset(each)]
    answers: list[Card] = []
    while not answers:
        goods = rng.choice([each for each in baskets if each != last])
        answers = [card for card in cards if card in CALLS[goods] and CALLS[goods][card][0] == call]
    answer = rng.choice(answers)
    # Wrong cards are about the answer's size, or counting a card's ingredients would be enough.
    wrong = shuffled([card for card in cards if card not in CALLS[goods] and card != goods], rng)
    wrong.sort(key=lambda card: abs(len(card) - len(answer)) > (0 if difficulty.one_size else 1))
    near = sorted(wrong, key=lambda card: len(set(card) ^ set(goods)) > 3)[: difficulty.near_misses]
    others = [card for card in wrong if card not in near][: difficulty.cards - 1 - len(near)]
    return basket_with(goods, shuffled([answer, *near, *others], rng))


def _only_in(one: Card, other: Card) -> Card:
    return tuple(name for name in one if name not in other)
