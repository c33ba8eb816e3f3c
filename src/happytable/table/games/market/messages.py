"""What the market adds to the protocol."""

from typing import Annotated, Literal

import msgspec

from happytable.core.types import Move, Result
from happytable.games.market.pieces import Card
from happytable.games.market.reaction_times import Task
from happytable.games.market.rules import Phase
from happytable.table.protocol.commands import SeatCommand, Small
from happytable.table.protocol.notices import TimeLeft
from happytable.table.protocol.refusals import AnyRefusal

Code = Literal[
    "already_grabbed",
    "locked_out",
    "not_in_race",
    "phone_full",
    "shared_needs_kids",
    "too_soon",
    "wrong_call",
    "wrong_card",
]

Reaction = Annotated[float, msgspec.Meta(ge=0, le=1e9)]
"""Milliseconds from painting the basket's new foods to the touch."""


class MarketRefusal(AnyRefusal[Code]):
    pass


class Grab(SeatCommand, frozen=True, tag="grab"):
    race: Small
    card: list[str]
    ms: Reaction
    food: str | None = None
    """By hand, the place in the basket that was touched."""


class Pass(SeatCommand, frozen=True, tag="pass"):
    race: Small


class Push(SeatCommand, frozen=True, tag="push"):
    race: Small


class Mark(SeatCommand, frozen=True, tag="mark"):
    """The gift, or the clearance's basket, that the player has chosen so far. A time-out uses it."""

    turn: Small
    card: list[str]


class Details(msgspec.Struct):
    """Sent with the lobby. Its lists are by seat, with the latecomers last."""

    relaxed: bool
    set_delays_ms: list[int]
    delays_ms: list[int]
    """The total, with what balancing and head starts add."""


class Verdict(msgspec.Struct, frozen=True, gc=False):
    race: int
    winner: int
    margin_ms: int | None
    """Only when it was close; 0 is a tie, settled by lot."""


class Stall(msgspec.Struct, gc=False):
    """The position as far as it has been shown."""

    phase: Phase
    actor: int | None
    basket: Card
    """Empty while it is covered."""
    supplier: int | None
    hand_sizes: list[int]
    bought: list[list[Card]]
    scores: list[int]
    passed: list[bool]
    owes_checkout: list[bool]
    result: Result | None


class PublicView(msgspec.Struct, gc=False):
    stall: Stall
    race: int | None
    """The id of the race for this basket, from the moment that its foods are shown."""
    lands_ms: int
    """Until that race opens."""
    holder: int | None
    """The player who may push the basket back before the table does."""
    held_back: bool
    """Whether the supplier's purchase is still under the cloth."""
    countdown_ms: int
    locked_ms: list[int]
    verdict: Verdict | None
    clocks: list[TimeLeft | None]


class OwnView(msgspec.Struct, omit_defaults=True, gc=False):
    seat: int
    turn: int
    hand: tuple[Card, ...]
    task: Task | None
    clock: TimeLeft | None
    by_hand: bool = False
    """Whether they make their own calls, and push the basket back."""
    choices: list[Move] = []
    """Only for the opening. In a race, finding the card is the game."""
    suggestion: Move | None = None
    """What the table would do when time runs out, or in a race what it points out to a child."""
