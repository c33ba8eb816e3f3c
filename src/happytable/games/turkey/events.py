"""What happens at the table. None of these states a weight, or how much a diet shed."""

from typing import Literal

from happytable.core.types import Event
from happytable.games.turkey.pieces import Cards


class RoundBegan(Event, frozen=True, tag="round"):
    round: int
    farmer: int


class DietNamed(Event, frozen=True, tag="diet"):
    seat: int
    feed: str


class Dealt(Event, frozen=True, tag="dealt"):
    coop: int
    feed: str


class Inspected(Event, frozen=True, tag="inspected"):
    """The fines and a ForceFed follow."""

    coop: int


class Fined(Event, frozen=True, tag="fined", omit_defaults=True, repr_omit_defaults=True):
    """A fine of no tokens is no event."""

    seat: int
    tokens: int
    why: Literal["inspection", "rebound", "final"]
    place: int | None = None
    """1 for the heaviest, and so on. Only house `fines` give it, since the box's tokens already tell."""


class ForceFed(Event, frozen=True, tag="force_fed"):
    seat: int
    coop: int
    feed: Cards


class Picked(Event, frozen=True, tag="picked"):
    """Seen only by the seat that picked; the others see HasPicked."""

    seat: int
    coop: int | None


class HasPicked(Event, frozen=True, tag="has_picked"):
    seat: int


class Revealed(Event, frozen=True, tag="revealed"):
    picks: tuple[int | None, ...]


class Dieted(Event, frozen=True, tag="dieted"):
    """If the diet did not work, any rebound follows."""

    seat: int
    feed: str
    worked: bool


class Ate(Event, frozen=True, tag="ate"):
    """`feed` is empty for a turkey that found nothing left."""

    seat: int
    coop: int
    feed: Cards


class SlaughterDrawn(Event, frozen=True, tag="slaughter_drawn"):
    """The fines and Ended follow. `coop` is the one that was about to be dealt."""

    coop: int


class Ended(Event, frozen=True, tag="ended"):
    slaughtered: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
