"""The score pad: the engine ends a game from the counts on a real table, and this gives its reasons."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from happytable.games.turkey.events import Fined
from happytable.games.turkey.pieces import FEEDS, Options
from happytable.games.turkey.rules import State
from happytable.games.turkey.views import View, view

Count = Annotated[int, Meta(ge=0, le=999)]
Why = Literal["most", "nearest", "heaviest", "heaviest_nearest"]


class Counted(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pile: Annotated[list[Count], Meta(min_length=len(FEEDS), max_length=len(FEEDS))]
    """A count of each feed."""
    fat: Count
    """Before the last fines."""


class Entered(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    turkeys: Annotated[list[Counted], Meta(min_length=3, max_length=5)]
    """Clockwise."""
    farmer: Count

    def __post_init__(self) -> None:
        if self.farmer >= len(self.turkeys):
            raise ValueError(f"farmer must be from 0 to {len(self.turkeys) - 1}")


class Miscount(msgspec.Struct, frozen=True, tag="miscount"):
    """An answer and not a refusal, so that the page can name each feed and show where it was counted."""

    totals: dict[str, int]
    """Of each feed that the piles have more of than the deck."""
    most: int


class Weighed(msgspec.Struct, frozen=True):
    seat: int
    weight: int
    fine: int
    nearer_than: list[int]
    """Those of the same weight whose fine differs because they are further from the farmer."""


class Reckoning(msgspec.Struct, frozen=True, tag="reckoning"):
    weighing: list[Weighed]
    """Heaviest first."""
    why: Why
    """What chose the turkey to slaughter."""
    tied: list[int]
    """All who have the most fat tokens."""
    farm: View


def reckon(entered: Entered, options: Options) -> Reckoning | Miscount:
    totals = {feed: sum(turkey.pile[index] for turkey in entered.turkeys) for index, feed in enumerate(FEEDS)}
    if too_many := {feed: total for feed, total in totals.items() if total > options.feed_cards}:
        return Miscount(too_many, options.feed_cards)
    state = _position(entered, options)
    fines = {event.seat: event.tokens for event in state.end() if isinstance(event, Fined)}
    tied = [seat for seat, fat in enumerate(state.fat) if fat == max(state.fat)]
    return Reckoning(_weighing(state, fines), _why_slaughtered(state, tied), tied, view(state, None))


def _position(entered: Entered, options: Options) -> State:
    state = State(len(entered.turkeys), options, entered.farmer, deck=())
    state.piles = [turkey.pile for turkey in entered.turkeys]
    state.weights = [sum(pile) for pile in state.piles]
    state.fat = [turkey.fat for turkey in entered.turkeys]
    return state


def _weighing(state: State, fines: dict[int, int]) -> list[Weighed]:
    rows = [(seat, state.weight(seat), fines.get(seat, 0)) for seat in state.heaviest_first()]
    return [
        Weighed(seat, weight, fine, [other for other, w, f in rows[place:] if w == weight and f != fine])
        for place, (seat, weight, fine) in enumerate(rows)
    ]


def _why_slaughtered(state: State, tied: list[int]) -> Why:
    if len(tied) == 1:
        return "most"
    if state.options.slaughter_tie == "nearest":
        return "nearest"
    weights = [state.weight(seat) for seat in tied]
    return "heaviest" if weights.count(max(weights)) == 1 else "heaviest_nearest"
