"""What a game supplies to be played at a table. Subclass Plugin; `games/` has two examples."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Any, ClassVar

import msgspec

from happytable.core.playthrough import Playthrough
from happytable.practice.exercises import ExerciseMaker, RushSpec
from happytable.table.context import Context
from happytable.table.drivers.driver import Driver
from happytable.table.evening.feats import Feat, Measures
from happytable.table.lessons import Lesson
from happytable.table.log import GameEntry, Moved
from happytable.table.log_format import LogFormat
from happytable.table.protocol.commands import COMMANDS, Command, Pong, SeatCommand
from happytable.table.protocol.reading import Reader


class Plugin(LogFormat, ABC):
    commands: ClassVar[tuple[type[SeatCommand], ...]] = ()
    """Its commands other than `move`. They go to its driver."""
    feats: ClassVar[tuple[Feat, ...]] = ()
    """What its awards are for, the most interesting first. Every player must always achieve one of them."""
    reviewer: ClassVar[str | None] = None
    """A "module:function" that reviews a record in a worker, as `coach.review.reviewing` does."""
    rush: ClassVar[RushSpec | None] = None
    """Its exercise against the clock, if it has one that a class can measure with."""
    ping_every: ClassVar[float] = 5.0
    ping_after_silence: ClassVar[float] = 2.5
    """A page is pinged only after this much silence. Use 0 if the game relies on round trips."""

    @abstractmethod
    def driver(self, context: Context) -> Driver:
        """Make a driver for the game that has just been dealt or loaded."""

    def measure(
        self, played: Playthrough, automatic: Collection[int], history: Sequence[Moved | GameEntry]
    ) -> list[Measures]:
        """Each seat's feats in a finished game. The moves whose first events are `automatic` earn nothing."""
        return [{} for _ in played.names]

    def performance(
        self, played: Playthrough, history: Sequence[Moved | GameEntry], seat: int, rivals: float
    ) -> float | None:
        """The strength of rivals that would have suited the seat, to judge by this game against `rivals`.

        Rivals suit a player who wins about a third of four-player games. Without it, they do not adapt.
        """
        return None

    def reaction_ms(self, history: Sequence[Moved | GameEntry], seat: int) -> int | None:
        """The seat's median, in a game of speed."""
        return None

    def was_carried(self, moves: Sequence[Moved]) -> bool:
        """Whether time-outs did so much of a person's playing that the game is not theirs."""
        return sum(move.automatic for move in moves) > len(moves) / 4

    def lesson(self) -> Lesson | None:
        return None

    def childrens_lesson(self) -> Lesson | None:
        return self.lesson()

    def practice(self) -> ExerciseMaker | None:
        """The function that makes its drills or puzzles."""
        return None

    def score_pad(self, options: dict[str, Any], entered: dict[str, Any]) -> msgspec.Struct | None:
        """Score a game played with real cards. A malformed `entered` raises msgspec.ValidationError."""
        return None

    # The rest is not for overriding.

    messages: ClassVar[Reader[Command | Pong]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        messages: list[type[Command | Pong]] = [Pong, *COMMANDS, *cls.commands]
        cls.messages = Reader(messages)
