"""What a game supplies to be played at a table. Subclass Plugin; `games/` has two examples."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any, ClassVar

import msgspec

from happytable.core.game import Game
from happytable.core.playthrough import Playthrough
from happytable.practice.exercises import Rush, Setter
from happytable.table.evening.feats import Feat, Measures
from happytable.table.evening.tally import Evening
from happytable.table.lessons import Lesson
from happytable.table.lobby.lobby import Lobby
from happytable.table.log import Cleared, Dealt, Done, Entry, GameEntry, Moved
from happytable.table.protocol.commands import COMMANDS, Command, Pong, SeatCommand
from happytable.table.protocol.reading import Reader

if TYPE_CHECKING:
    from happytable.table.context import Context
    from happytable.table.drivers.driver import Driver


class Plugin(ABC):
    rules: ClassVar[Game]
    lobby: ClassVar[type[Lobby]] = Lobby
    """Its subclass, if it has settings of its own."""
    commands: ClassVar[tuple[type[SeatCommand], ...]] = ()
    """Beside `move`. They go to its driver."""
    entries: ClassVar[tuple[type[GameEntry], ...]] = ()
    feats: ClassVar[tuple[Feat, ...]] = ()
    """What its awards are for, the most interesting first. Every player must always achieve one of them."""
    reviewer: ClassVar[str | None] = None
    """A "module:function" that reviews a record in a worker, as `coach.review.review` does."""
    rush: ClassVar[Rush | None] = None
    """Its exercise against the clock, if it has one that a class can measure with."""
    ping_every: ClassVar[float] = 5.0
    ping_after_silence: ClassVar[float] = 2.5
    """A page that has spoken since then needs no ping, unless the game relies on round trips: then use 0."""

    @abstractmethod
    def driver(self, context: "Context") -> "Driver":
        """For the game that has just been dealt or loaded."""

    def record_extras(self, history: Sequence[Moved | GameEntry]) -> dict[str, Any]:
        """Keys to add to a finished game's record."""
        return {}

    def measure(
        self, played: Playthrough, automatic: Collection[int], history: Sequence[Moved | GameEntry]
    ) -> list[Measures]:
        """Each seat's feats in a finished game. The moves whose first events are `automatic` earn nothing."""
        return [{} for _ in played.names]

    def lesson(self) -> Lesson | None:
        return None

    def childrens_lesson(self) -> Lesson | None:
        return self.lesson()

    def practice(self) -> Setter | None:
        """What sets its drills or puzzles."""
        return None

    def score_pad(self, options: dict[str, Any], entered: dict[str, Any]) -> msgspec.Struct | None:
        """The end of a game played with the box. A malformed `entered` raises msgspec.ValidationError."""
        return None

    # The rest is not for overriding.

    def new_lobby(self, host: str) -> Lobby:
        return self.lobby(self.rules.name, host)

    def read_row(self, row: str | bytes) -> list[Entry]:
        return self._rows.decode(row)

    messages: ClassVar[Reader[Command | Pong]]
    _rows: ClassVar[msgspec.json.Decoder[list[Entry]]]

    def __init_subclass__(cls) -> None:
        """The readers belong to the class, so that a plug-in can be pickled for a worker."""
        entries: Any = reduce(or_, (cls.lobby, Evening, Dealt, Cleared, Moved, Done, *cls.entries))
        messages: list[type[Command | Pong]] = [Pong, *COMMANDS, *cls.commands]
        cls._rows, cls.messages = msgspec.json.Decoder(list[entries]), Reader(messages)
