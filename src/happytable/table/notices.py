"""What a page is told. scripts/make_types.py turns these into the page's types."""

from typing import Any, Literal

import msgspec

from happytable.table.arrangement import Face, Level, Settings
from happytable.table.refusals import Reason

Task = Literal["diet", "pick", "eat", "open", "race", "give", "clear", "offer"]


class Notice(msgspec.Struct, tag_field="type", omit_defaults=True, gc=False):
    pass


class Welcome(Notice, tag="welcome"):
    """A fresh start: a Room follows, and the page resends whatever is unanswered."""

    build: str
    """Changes with the page's files, so that an outdated page knows to reload."""


class Goodbye(Notice, tag="goodbye"):
    reason: Reason


class Ping(Notice, tag="ping"):
    n: int
    round_trips: list[int | None]
    """In milliseconds, by seat."""


class Answer(Notice, tag="answer"):
    id: str | None
    refused: Reason | None = None


class SeatInfo(msgspec.Struct, gc=False):
    id: int
    name: str
    face: Face
    bot: Level | None
    stand_in: bool
    present: bool
    mine: bool
    host: bool
    shared: bool
    young: bool
    set_delay_ms: int
    delay_ms: int
    """All told, with what "even it out" and "young child" add."""


class ClaimInfo(msgspec.Struct, gc=False):
    id: int
    seat: int


class RoomInfo(Notice, tag="room"):
    code: str
    game: str
    stage: Literal["lobby", "playing", "over"]
    game_id: str | None
    seats: list[SeatInfo]
    waiting: list[SeatInfo]
    settings: Settings
    relaxed: bool
    locked: bool
    paused: bool
    host: bool
    may_start: bool
    claims: list[ClaimInfo]
    """The host gets all of them, and anyone else their own."""


class Own(msgspec.Struct, omit_defaults=True, gc=False):
    """One seat's side of the game."""

    seat: int
    turn: int
    view: Any
    task: Task | None
    choices: list[Any] = []
    """Moves, where listing them gives nothing away."""
    suggestion: Any = None
    """A move: what the table would do when time runs out, or in a race what it points out to a child."""


class Clock(msgspec.Struct, gc=False):
    left_ms: int
    of_ms: int


class Verdict(msgspec.Struct, gc=False):
    race: int
    winner: int
    margin_ms: int | None
    """Only when it was close; 0 is a tie, settled by lot."""


class RaceInfo(msgspec.Struct, gc=False):
    id: int | None
    """None while no basket is live."""
    countdown_ms: int
    locked_ms: list[int]
    verdict: Verdict | None


class Play(Notice, tag="play"):
    game_id: str
    own: list[Own]
    events: list[Any]
    fresh: bool
    """True when `events` is recent history to catch up on, and not news to act out."""
    clocks: list[Clock | None]
    view: Any = None
    """A spectator's, when `own` is empty."""
    race: RaceInfo | None = None


class HintInfo(Notice, tag="hint"):
    seat: int
    turn: int
    hint: Any
