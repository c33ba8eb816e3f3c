"""Samples a history, including the deal and the secret gifts, that agrees with what one shopper has seen.

The hard part is a card that the shopper gave to one rival and saw again from another: it must have
travelled by secret gifts. Such cards are routed first, and the other gifts then take any card at random.
"""

from collections import Counter
from dataclasses import dataclass
from random import Random

from happytable.core.types import Event, Move, Observation
from happytable.games.market import events as ev
from happytable.games.market.moves import Clear, Give, Offer, Open, Pass, Shop
from happytable.games.market.pieces import CLEARANCE_CARD, Card, can_open, deck_without, hand_sizes

Hands = list[list[Card]]


@dataclass(eq=False)
class _Piece:
    """One physical card, whose face may not be known yet."""

    face: Card | None = None
    routed: bool = False


class _Impossible(Exception):
    pass


def sample_history(observation: Observation, rng: Random) -> tuple[Hands, list[Move]]:
    """The hands as dealt, and the moves. It retries until one fits; at least the true history does."""
    while True:
        try:
            return _Attempt(observation, rng).run()
        except _Impossible:
            pass


class _Attempt:
    def __init__(self, observation: Observation, rng: Random) -> None:
        self.view, self.seat, self.rng = observation.view, observation.view.seat, rng
        own, *self.events = observation.events
        assert isinstance(own, ev.HandDealt)
        deck = deck_without(self.view.without, self.view.options)
        self.unseen = Counter(deck) - Counter(own.hand)
        self.hands = [
            [_Piece() for _ in range(size)]
            for size in hand_sizes(len(deck), self.view.players, self.view.first)
        ]
        self.hands[self.seat] = [_Piece(card) for card in own.hand]
        self.dealt = [hand.copy() for hand in self.hands]
        self.carried: dict[int, _Piece] = {}
        """By event, the piece that a route has reserved."""

    def run(self) -> tuple[Hands, list[Move]]:
        pieces = [self._follow(index, event) for index, event in enumerate(self.events)]
        faces = list(self.unseen.elements())
        self.rng.shuffle(faces)
        for piece in (piece for hand in self.dealt for piece in hand):
            piece.face = piece.face or faces.pop()
        hands = [[piece.face or () for piece in hand] for hand in self.dealt]
        if not can_open(tuple(hands[self.view.first])):
            raise _Impossible
        moves = [
            _move(event, (piece and piece.face) or ())
            for event, piece in zip(self.events, pieces, strict=True)
        ]
        return hands, [move for move in moves if move is not None]

    def _follow(self, index: int, event: Event) -> _Piece | None:
        if not isinstance(event, ev.Gave | ev.Purchased | ev.Offered):
            return None
        piece = self.carried.get(index) or self._take(self.hands[event.seat], event.card)
        self.hands[event.seat].remove(piece)
        piece.routed &= event.card is None
        if isinstance(event, ev.Gave):
            self.hands[event.to].append(piece)
            if event.seat == self.seat:
                self._route(piece, event.to, index)
        return piece

    def _take(self, hand: list[_Piece], face: Card | None) -> _Piece:
        free = [piece for piece in hand if not piece.routed]
        if face is not None:
            known = [piece for piece in free if piece.face == face]
            free = known or [piece for piece in free if piece.face is None and self.unseen[face]]
        if not free:
            raise _Impossible
        piece = self.rng.choice(free)
        if piece.face is None and face is not None:
            piece.face = face
            self.unseen[face] -= 1
        return piece

    def _route(self, piece: _Piece, holder: int, given: int) -> None:
        later = [
            (index, event)
            for index, event in enumerate(self.events)
            if index > given
            and index not in self.carried
            and isinstance(event, ev.Gave | ev.Purchased | ev.Offered)
        ]
        sightings = [
            (index, event) for index, event in later if event.card == piece.face and event.seat != self.seat
        ]
        # There are six clearance cards, so one seen later may be another.
        if not sightings or (piece.face == CLEARANCE_CARD and self.rng.random() < 0.5):
            return
        end, sighting = self.rng.choice(sightings) if piece.face == CLEARANCE_CARD else sightings[0]
        gifts = [(i, e) for i, e in later if i < end and isinstance(e, ev.Gave) and e.card is None]
        # Who could still get the card to where it is seen, from each gift on.
        can_deliver = [{sighting.seat}]
        for _, gift in reversed(gifts):
            can_deliver.insert(0, can_deliver[0] | ({gift.seat} if gift.to in can_deliver[0] else set()))
        if holder not in can_deliver[0]:
            if piece.face == CLEARANCE_CARD:
                return
            raise _Impossible
        for (index, gift), able in zip(gifts, can_deliver[1:], strict=True):
            chance = 0.1 if holder == sighting.seat else 0.4
            if gift.seat == holder and gift.to in able and (holder not in able or self.rng.random() < chance):
                self.carried[index], holder = piece, gift.to
        self.carried[end], piece.routed = piece, True


def _move(event: Event, card: Card) -> Move | None:
    match event:
        case ev.Purchased(seat, _, call):
            return Open(seat, card) if call == "open" else Shop(seat, card)
        case ev.Gave(seat, to):
            return Give(seat, card, to)
        case ev.Offered(seat):
            return Offer(seat, card)
        case ev.Cleared(seat, basket):
            return Clear(seat, basket)
        case ev.Passed(seat):
            return Pass(seat)
    return None
