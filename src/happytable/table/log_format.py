"""How one game's tables are stored. A table's state needs this much of a plug-in, and no more."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Any, ClassVar

import msgspec

from happytable.core.game import Game
from happytable.table.evening.tally import Evening
from happytable.table.lobby.lobby import Lobby
from happytable.table.log import Cleared, Dealt, Done, Entry, GameEntry, Moved


class LogFormat:
    rules: ClassVar[Game]
    lobby: ClassVar[type[Lobby]] = Lobby
    """A subclass, if the game has settings of its own."""
    entries: ClassVar[tuple[type[GameEntry], ...]] = ()

    def record_extras(self, history: Sequence[Moved | GameEntry]) -> dict[str, Any]:
        """Fields to add to a finished game's record."""
        return {}

    # The rest is not for overriding.

    def new_lobby(self, host: str) -> Lobby:
        return self.lobby(self.rules.name, host)

    def read_row(self, row: str | bytes) -> list[Entry]:
        return self._rows.decode(row)

    _rows: ClassVar[msgspec.json.Decoder[list[Entry]]]

    def __init_subclass__(cls) -> None:
        """A decoder cannot be pickled for a worker, so it belongs to the class."""
        entries: Any = reduce(or_, (cls.lobby, Evening, Dealt, Cleared, Moved, Done, *cls.entries))
        cls._rows = msgspec.json.Decoder(list[entries])
