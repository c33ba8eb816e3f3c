"""The market's secrets drawn at random: the rivals' hands as dealt, and the card in each secret gift."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from happytable.core.game import read_seat, shuffled
from happytable.core.types import Event, Move, Observation
from happytable.core.words import quote
from happytable.games.market import events as ev
from happytable.games.market.gift_routes import Departure, GiftRoutes
from happytable.games.market.moves import Clear, Give, Offer, Open, Pass, Shop
from happytable.games.market.pieces import (
    INGREDIENTS,
    ORDER,
    Card,
    Setup,
    can_open,
    deck_without,
    hand_sizes,
)
from happytable.games.market.views import View

_clear, _give, _offer, _open, _pass, _shop = (
    lru_cache(2048)(kind) for kind in (Clear, Give, Offer, Open, Pass, Shop)
)


def draw(observation: Observation, rng: Random) -> tuple[Setup, list[Move | None]]:
    """See happytable.core.sampling."""
    # A result holds lists, so it cannot be part of a key.
    setup, cards = _sampler(replace(observation.view, result=None), tuple(observation.events)).draw(rng)
    return setup, [_move(event, cards.get(index, ())) for index, event in enumerate(observation.events)]


@dataclass(eq=False, slots=True)
class _Piece:
    """One physical card, whose face may not be known yet."""

    face: Card = ()
    label: Card | None = None
    """If the viewer gave it away, its label in the gifts' routes."""


class _Sampler:
    def __init__(self, view: View, events: tuple[Event, ...]) -> None:
        if view.without not in (INGREDIENTS if view.options.kids else [None]):
            raise ValueError(f"its view has without={quote(view.without)}, with kids={view.options.kids}")
        deck = Counter(deck_without(view.without, view.options))
        self._view = view
        self._sizes = hand_sizes(deck.total(), view.players, read_seat(view.first, view.players, "first"))
        self._own = () if view.seat is None else _own_hand(events, view.seat, self._sizes[view.seat], deck)
        self._unseen = deck - Counter(self._own)
        self._departures = _departures(events, view)
        self._routes = GiftRoutes(view.seat, self._departures, self._sizes, self._unseen)
        if not can_open(self._own if view.seat == view.first else tuple(self._unseen)):
            raise ValueError("the first player can have had no two-ingredient card to open with")

    def draw(self, rng: Random) -> tuple[Setup, dict[int, Card]]:
        """The deal, and by event the card that left a hand."""
        view, unseen = self._view, self._unseen.copy()
        dealt = [[_Piece() for _ in range(size)] for size in self._sizes]
        if view.seat is not None:
            dealt[view.seat] = []
        cards = self._follow(dealt, unseen, rng)
        blank = [piece for hand in dealt for piece in hand if not piece.face]
        while True:
            for piece, face in zip(blank, shuffled([*unseen.elements()], rng), strict=False):
                piece.face = face
            hands = [tuple(sorted([piece.face for piece in hand], key=ORDER.__getitem__)) for hand in dealt]
            if view.seat is not None:
                hands[view.seat] = self._own
            # Ruling: if the first player has no two-ingredient card, deal again. An opening shows one.
            if cards or can_open(hands[view.first]):
                return Setup(view.first, tuple(hands), view.without), {
                    at: it.face for at, it in cards.items()
                }

    def _follow(self, dealt: list[list[_Piece]], unseen: Counter[Card], rng: Random) -> dict[int, _Piece]:
        """By event, the piece that left a hand. One that is shown gets its face, out of `unseen`."""
        hands, pieces = [hand.copy() for hand in dealt], {}
        for (event, seat, to, card), label in zip(self._departures, self._routes.draw(rng), strict=True):
            if seat == self._view.seat:
                piece = _Piece(card or (), label)
            else:
                piece = rng.choice([piece for piece in hands[seat] if piece.label == label])
                hands[seat].remove(piece)
            if card and not piece.face:
                piece.face = card
                unseen[card] -= 1
            if to is not None:
                hands[to].append(piece)
            pieces[event] = piece
        return pieces


_sampler = lru_cache(8)(_Sampler)
"""A search draws many samples from one observation."""


def _own_hand(events: tuple[Event, ...], seat: int, size: int, deck: Counter[Card]) -> tuple[Card, ...]:
    dealt = events[0] if events else None
    if not isinstance(dealt, ev.HandDealt) or dealt.seat != seat:
        raise ValueError(f"its events must begin with the hand of seat {seat}")
    if len(dealt.hand) != size:
        raise ValueError(f"seat {seat} is dealt {len(dealt.hand)} cards, where the rules deal it {size}")
    for card in Counter(dealt.hand) - deck:
        raise ValueError(f"seat {seat} is dealt more of {quote(card)} than the deck's {deck[card]}")
    return dealt.hand


def _departures(events: tuple[Event, ...], view: View) -> list[Departure]:
    departures = []
    for index, event in enumerate(events):
        if isinstance(event, ev.Gave | ev.Purchased | ev.Offered):
            where = f"in event {index + 1}, a seat"
            to = read_seat(event.to, view.players, where) if isinstance(event, ev.Gave) else None
            seat = read_seat(event.seat, view.players, where)
            if to is not None and view.seat not in (seat, to):
                departures.append(Departure(index, seat, to, None))
            elif event.card in ORDER:
                departures.append(Departure(index, seat, to, event.card))
            else:
                raise ValueError(f"event {index + 1} needs a card, not {quote(event.card)}")
    return departures


def _move(event: Event, card: Card) -> Move | None:
    match event:
        case ev.Gave(seat, to):
            return _give(seat, card, to)
        case ev.Purchased(seat, _, call):
            return _open(seat, card) if call == "open" else _shop(seat, card)
        case ev.Passed(seat):
            return _pass(seat)
        case ev.Offered(seat):
            return _offer(seat, card)
        case ev.Cleared(seat, basket):
            return _clear(seat, basket)
    return None
