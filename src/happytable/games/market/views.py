"""Who sees what. Whatever is not listed here stays secret."""

from collections.abc import Collection, Sequence

import msgspec

from happytable.core.types import Event, Result
from happytable.games.market import events as ev
from happytable.games.market.pieces import Card, Options
from happytable.games.market.rules import Phase, State

RECENT_EVENTS = 12


class View(msgspec.Struct, frozen=True):
    seat: int | None
    players: int
    options: Options
    first: int
    without: str | None
    phase: Phase
    actor: int | None
    """Who must open, clear or offer."""
    basket: Card
    """Empty before the opening."""
    supplier: int | None
    on_offer: bool
    hand: tuple[Card, ...] | None
    """The viewer's own, as dealt, with gifts at the end."""
    hand_sizes: tuple[int, ...]
    bought: tuple[tuple[Card, ...], ...]
    scores: tuple[int, ...]
    offered: tuple[Card, ...]
    passed: tuple[bool, ...]
    owes_checkout: tuple[bool, ...]
    result: Result | None


def view(state: State, viewer: int | None) -> View:
    return View(
        seat=viewer,
        players=state.players,
        options=state.options,
        first=state.first,
        without=state.without,
        phase=state.phase,
        actor=state.actor,
        basket=state.basket,
        supplier=state.supplier,
        on_offer=state.on_offer,
        hand=None if viewer is None else tuple(state.hands[viewer]),
        hand_sizes=tuple(map(len, state.hands)),
        bought=tuple(state.bought),
        scores=tuple(state.scores),
        offered=state.offered,
        passed=tuple(state.passed),
        owes_checkout=tuple(state.owes_checkout),
        result=state.result,
    )


_PUBLIC = frozenset({ev.Purchased, ev.Cleared, ev.Passed, ev.Offered, ev.Ended})


def witness(event: Event, seats: Collection[int]) -> Event | None:
    if isinstance(event, ev.Gave):
        return event if event.seat in seats or event.to in seats else ev.Gave(event.seat, event.to, None)
    if isinstance(event, ev.HandDealt):
        return event if event.seat in seats else None
    return event if type(event) in _PUBLIC else None


def recent(events: Sequence[Event]) -> int:
    return max(0, len(events) - RECENT_EVENTS)
