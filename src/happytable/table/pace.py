"""What drives a game in time. There is one kind for taking turns and one for racing."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from typing import Any, ClassVar, NamedTuple

from happytable.core.errors import IllegalMove, MalformedMove
from happytable.core.types import Move
from happytable.table.commands import MakeMove, SeatCommand
from happytable.table.crew import Crew
from happytable.table.gathering import Gathering, Request
from happytable.table.links import Link
from happytable.table.notices import Clock, Play
from happytable.table.refusals import Refusal
from happytable.table.room import Moved

Alarm = tuple[float, Callable[[int, float], None], int]
"""When, what to call with a seat and the time, and that seat."""


class Limit(NamedTuple):
    decision: Hashable
    ends: float
    length: float

    def clock(self, now: float) -> Clock:
        return Clock(max(0, round((self.ends - now) * 1000)), round(self.length * 1000))


class Pace(ABC):
    ping_every: ClassVar[float]

    def __init__(self, gathering: Gathering) -> None:
        self.gathering = gathering
        self.room = gathering.room
        self.play = gathering.play
        self.state = self.play.state
        self.seats = range(len(self.play.names))
        self.crew = Crew(gathering)
        self.limits: dict[int, Limit] = {}
        self.running = False

    def resume(self, now: float) -> None:
        self.running = True

    def halt(self, now: float) -> None:
        self.running = False
        self.crew.plans.clear()
        self.limits.clear()

    @abstractmethod
    def abandon(self) -> None:
        """The game has been put away: refuse whatever is still unanswered."""

    @abstractmethod
    def refresh(self, now: float) -> None:
        """Bring limits and bots' plans into line with the position. Called after every change, if running."""

    @abstractmethod
    def alarms(self) -> Iterator[Alarm]: ...

    @abstractmethod
    def obey(self, request: Request[SeatCommand], now: float) -> None:
        """Answer the request, now or once it has been judged, or raise Refusal."""

    @abstractmethod
    def present(self, link: Link, now: float) -> Play: ...

    def thought(self, job: int, result: Any, now: float) -> None:
        self.crew.thought(job, result, now)

    def spectators_wait(self) -> float:
        return 0.0

    def read_move(self, command: MakeMove) -> Move:
        if command.turn != self.room.turns[command.seat]:
            raise Refusal("stale")
        try:
            return self.room.game.read_move({**command.move, "seat": command.seat})
        except MalformedMove as error:
            raise Refusal("malformed", why=str(error)) from None

    def make(self, move: Move, overdue: bool = False) -> None:
        try:
            self.gathering.record(Moved(move, overdue or self.room.arrangement.seats[move.seat].stood_in_for))
        except IllegalMove as error:
            raise Refusal("illegal", why=str(error)) from None

    def news(self, link: Link, until: int) -> tuple[list[Any], bool]:
        """The events before `until` that the link has not had, and whether it is only catching up."""
        game, events, fresh = self.room.game, self.play.events, link.cursor is None
        since = game.recent(events) if link.cursor is None else link.cursor
        link.cursor = until
        return [seen for each in events[since:until] if (seen := game.witness(each, link.seats))], fresh
