"""Where the cards that one shopper gave away may have gone since, and how likely each route is.

A card that was given to one rival and seen again from another must have travelled by secret gifts. Each card
that leaves a rival's hand is taken to be any of that hand, with equal chance. The given cards' whereabouts
are then a hidden Markov chain: one pass forward weighs every way that agrees with what was seen, and a
route is drawn backwards. All the other hidden cards are interchangeable, and need no following.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from happytable.games.market.pieces import CLEARANCE_CARD, Card

NOT_SEEN_AGAIN: Card = ()
"""Given cards that nobody shows again behave alike, so they share this label. That keeps the chain small."""

Whereabouts = tuple[tuple[int, Card], ...]
"""The holder and the label of each given card that is still hidden, sorted."""


class Departure(NamedTuple):
    """A card leaves a hand. `to` is None if it is played, and `card` is None for a secret gift."""

    event: int
    seat: int
    to: int | None
    card: Card | None


class _Way(NamedTuple):
    """How one whereabouts can follow from the one before."""

    before: Whereabouts
    moved: Card | None
    """The label of the given card that left the hand, or None if another card did."""
    weight: float


class GiftRoutes:
    def __init__(
        self, viewer: int | None, departures: Sequence[Departure], sizes: list[int], unseen: Counter[Card]
    ) -> None:
        """`sizes` are the hands' as dealt, and `unseen` is the deck without the viewer's hand."""
        self._ways: list[dict[Whereabouts, list[_Way]]] = []
        self._weights: dict[Whereabouts, float] = {(): 1}
        last_shown = {each.card: each.event for each in departures if each.seat != viewer}
        sizes, hidden = sizes.copy(), unseen.copy()
        for departure, dead_ends in zip(departures, _dead_ends(viewer, departures, len(sizes)), strict=True):
            event, seat, to, card = departure
            if not sizes[seat]:
                raise ValueError(f"in event {event + 1}, seat {seat} has no card left")
            if seat != viewer:
                ways = _leaving(departure, self._weights, sizes[seat], hidden)
                self._step(departure, (each for each in ways if dead_ends.isdisjoint(each[0])))
                hidden.subtract([card] if card else [])
            elif to is not None and card is not None:
                label = card if last_shown.get(card, -1) > event else NOT_SEEN_AGAIN
                given = ((_with(now, to, label), _Way(now, label, it)) for now, it in self._weights.items())
                self._step(departure, given)
                hidden[card] += 1
            else:
                self._step(departure, ((now, _Way(now, None, it)) for now, it in self._weights.items()))
            sizes[seat] -= 1
            if to is not None:
                sizes[to] += 1

    def _step(self, departure: Departure, ways: Iterator[tuple[Whereabouts, _Way]]) -> None:
        leading_to: dict[Whereabouts, list[_Way]] = {}
        for after, way in ways:
            leading_to.setdefault(after, []).append(way)
        if not leading_to and departure.card:
            card = "+".join(departure.card)
            raise ValueError(f"in event {departure.event + 1}, seat {departure.seat} cannot hold {card}")
        if not leading_to:
            raise ValueError("no gifts could take a card that it gave away to the seat that later shows it")
        self._ways.append(leading_to)
        self._weights = {after: sum(way.weight for way in ways) for after, ways in leading_to.items()}

    def draw(self, rng: Random) -> list[Card | None]:
        """For each departure, the label of the given card that it was, or None if it was another card."""
        (now,) = rng.choices([*self._weights], [*self._weights.values()])
        moved = []
        for leading_to in reversed(self._ways):
            ways = leading_to[now]
            now, label, _ = ways[0] if len(ways) == 1 else rng.choices(ways, [way.weight for way in ways])[0]
            moved.append(label)
        return moved[::-1]


def _leaving(
    departure: Departure, weights: dict[Whereabouts, float], hand_size: int, hidden: Counter[Card]
) -> Iterator[tuple[Whereabouts, _Way]]:
    """The ways in which a card can leave a rival's hand."""
    _, seat, to, card = departure
    all_hidden = hidden.total()
    for now, weight in weights.items():
        others = hand_size
        for index, (holder, label) in enumerate(now):
            others -= holder == seat
            if holder == seat and card in (None, label):
                rest = now[:index] + now[index + 1 :]
                after = _with(rest, to, label) if card is None and to is not None else rest
                yield after, _Way(now, label, weight)
        if card is None:
            if others:
                yield now, _Way(now, None, weight * others)
        elif others and (copies := hidden[card] - sum(label == card for _, label in now)) > 0:
            yield now, _Way(now, None, weight * others * copies / (all_hidden - len(now)))


def _dead_ends(
    viewer: int | None, departures: Sequence[Departure], players: int
) -> list[set[tuple[int, Card]]]:
    """After each departure, the holders from whom no gifts could take a card to where it is next shown.

    Leaving those out changes no chance, but saves most of the work.
    """
    able: dict[Card, set[int]] = {}
    dead_ends = []
    for _, seat, to, card in reversed(departures):
        places = (
            (holder, label) for label, holders in able.items() for holder in set(range(players)) - holders
        )
        dead_ends.append(set(places) if card is None else set())
        if card is None:
            able = {label: holders | {seat} if to in holders else holders for label, holders in able.items()}
        elif seat != viewer and card != CLEARANCE_CARD:
            able[card] = {seat}
    return dead_ends[::-1]


def _with(whereabouts: Whereabouts, holder: int, label: Card) -> Whereabouts:
    return tuple(sorted((*whereabouts, (holder, label))))
