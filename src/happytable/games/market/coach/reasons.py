"""Why one move at the market was worse than another: the first of the likely causes that holds."""

from collections import Counter
from collections.abc import Iterator

from happytable.core.coaching import Fact, ReasonText
from happytable.core.types import Move, Observation
from happytable.games.market.moves import CardMove, Clear, Give, Offer, Pass, Shop
from happytable.games.market.pieces import CLEARANCE_CARD, Card, deck_without, fits
from happytable.games.market.views import View

REASONS = {
    "ended_behind": ReasonText(
        "It emptied the hand and ended the game, with {name} ahead by {count}.", "endings"
    ),
    "hurried": ReasonText("It brought the end closer, with {name} ahead by {count}.", "endings"),
    "small_card": ReasonText("That card scored {count}, and the better one {other}.", "purchases"),
    "passed": ReasonText("A card worth {count} fitted the basket.", "purchases"),
    "gift_fits": ReasonText("That card fitted the basket, so {name} could play it next.", "gifts"),
    "big_gift": ReasonText(
        "It gave away a card worth {count}, when one worth {other} would have done.", "gifts"
    ),
    "easy_gift": ReasonText(
        "That card was easier for {name} to play. Cards it could follow: {count}, against {other}.", "gifts"
    ),
    "gift_to_leader": ReasonText(
        "It gave more to play to {name}, who had {count} points. The better choice had {other}.", "gifts"
    ),
    "let_go_out": ReasonText(
        "A card would have held up {name}, who was ahead and had only {count} left.", "gifts"
    ),
    "delayed_end": ReasonText(
        "It gave a card to {name}, who had only {count} left, and so put off the end.", "gifts"
    ),
    "gift_to_rich": ReasonText(
        "{name} already had {count} cards to choose from. The better choice had {other}.", "gifts"
    ),
    "big_offer": ReasonText(
        "It threw away a card worth {count}, when one worth {other} would have done.", "baskets"
    ),
    "easy_basket": ReasonText(
        "More of the cards that others might hold fitted that basket: {count}, against {other}.", "baskets"
    ),
    "rich_basket": ReasonText(
        "Others could answer it with a card worth {count}, and the better move with only {other}.", "baskets"
    ),
    "best_chance": ReasonText(
        "The other move won more often against the hands that the others might hold.", None
    ),
}
HABITS = {
    "endings": "Hurrying to the end while behind",
    "purchases": "Buying less than the hand allowed",
    "gifts": "Giving away the wrong card, or to the wrong player",
    "baskets": "Leaving baskets that suited the others",
}


def explain(observation: Observation, move: Move, better: Move) -> Fact:
    view: View = observation.view
    if isinstance(move, Give) and isinstance(better, Give):
        found = _of_gifts(view, move, better)
    else:
        found = _of_cards(view, move, better)
    return next(found, ("best_chance", {}))


def _of_gifts(view: View, move: Give, better: Give) -> Iterator[Fact]:
    fitted, other_fitted = (fits(each.card, view.basket, view.options) for each in (move, better))
    scores, sizes, to, other = view.scores, view.hand_sizes, move.to, better.to
    if sizes[other] <= 2 and sizes[other] < sizes[to] and scores[other] > scores[move.seat]:
        yield "let_go_out", {"seat": other, "count": sizes[other]}
    if sizes[to] <= 2 and sizes[to] < sizes[other] and scores[move.seat] == max(scores):
        yield "delayed_end", {"seat": to, "count": sizes[to]}
    if fitted and not other_fitted and view.phase == "race" and to != view.supplier:
        yield "gift_fits", {"seat": to}
    if len(move.card) > len(better.card):
        yield "big_gift", {"count": len(move.card), "other": len(better.card)}
    ways_in, other_ways = (
        sum(fits(each.card, at, view.options) for at in _unseen(view)) for each in (move, better)
    )
    if ways_in > other_ways:
        yield "easy_gift", {"seat": to, "count": ways_in, "other": other_ways}
    if scores[to] > max(scores[other], 1):
        yield "gift_to_leader", {"seat": to, "count": scores[to], "other": scores[other]}
    if sizes[to] > sizes[other] + 1:
        yield "gift_to_rich", {"seat": to, "count": sizes[to], "other": sizes[other]}


def _of_cards(view: View, move: Move, better: Move) -> Iterator[Fact]:
    if isinstance(move, Pass) and isinstance(better, Shop):
        yield "passed", {"count": len(better.card)}
    if isinstance(move, Shop) and isinstance(better, Pass):
        yield from _of_hurrying(view, move)
    basket, other = _basket_after(view, move), _basket_after(view, better)
    sizes = {"count": len(basket), "other": len(other)}
    if isinstance(move, Shop) and isinstance(better, Shop) and len(basket) < len(other):
        yield "small_card", sizes
    if isinstance(move, Offer) and len(basket) > len(other):
        yield "big_offer", sizes
    # Whoever makes a clearance chooses the basket afterwards.
    if any(isinstance(each, Shop) and each.card == CLEARANCE_CARD for each in (move, better)):
        return
    unseen = _unseen(view)
    answers, others = (
        [len(card) for card in unseen if fits(card, at, view.options)] for at in (basket, other)
    )
    if others and max(answers, default=0) > max(others):
        yield "rich_basket", {"count": max(answers), "other": max(others)}
    if len(answers) > len(others):
        yield "easy_basket", {"count": len(answers), "other": len(others)}


def _of_hurrying(view: View, move: Shop) -> Iterator[Fact]:
    leader = max((seat for seat in range(view.players) if seat != move.seat), key=view.scores.__getitem__)
    behind = view.scores[leader] - view.scores[move.seat] - len(move.card)
    # The checkout takes a second card, which cannot be kept back.
    if view.hand_sizes[move.seat] > 2:
        if behind > 0:
            yield "hurried", {"seat": leader, "count": behind}
    elif behind > view.options.going_out_bonus:
        yield "ended_behind", {"seat": leader, "count": behind - view.options.going_out_bonus}


def _unseen(view: View) -> list[Card]:
    shown = [*(view.hand or ()), *view.offered, *(card for cards in view.bought for card in cards)]
    return list((Counter(deck_without(view.without, view.options)) - Counter(shown)).elements())


def _basket_after(view: View, move: Move) -> Card:
    return (
        move.card if isinstance(move, CardMove) else move.basket if isinstance(move, Clear) else view.basket
    )
