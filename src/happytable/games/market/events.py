"""What happens at the market."""

from typing import Literal

from happytable.core.types import Event
from happytable.games.market.pieces import Call, Card


class HandDealt(Event, frozen=True, tag="hand"):
    """Seen only by that seat."""

    seat: int
    hand: tuple[Card, ...]


class Purchased(Event, frozen=True, tag="purchased"):
    """`call` is "open" for the opening, and "wild" for a clearance card that only the option lets fit."""

    seat: int
    card: Card
    call: Call | Literal["open", "wild"]
    ingredient: str | None


class Gave(Event, frozen=True, tag="gave"):
    """`card` is None for all but the giver and the receiver."""

    seat: int
    to: int
    card: Card | None


class Cleared(Event, frozen=True, tag="cleared"):
    seat: int
    basket: Card


class Passed(Event, frozen=True, tag="passed"):
    seat: int


class Offered(Event, frozen=True, tag="offered"):
    seat: int
    card: Card


class Ended(Event, frozen=True, tag="ended"):
    went_out: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
