"""Happy Turkey Day and Mom's Happy Hours as a library. The names below and `happytable.rl` are public."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any

from happytable.core.errors import BadRecord, IllegalMove
from happytable.core.records import Record
from happytable.core.types import Bot, Move, Observation, Result, to_json
from happytable.match import Match
from happytable.registry import make_bot

__version__ = "0.1.0"

__all__ = [
    "BadRecord",
    "Bot",
    "IllegalMove",
    "Match",
    "Move",
    "Observation",
    "Record",
    "Result",
    "Unfinished",
    "arena",
    "balance",
    "make_bot",
    "review",
    "to_json",
]

# The lab and the coach load on first use: they are heavy, and the pocket edition has no lab.
if TYPE_CHECKING:
    from happytable.coach.types import Review
    from happytable.lab.arena import arena
    from happytable.lab.balance import balance
    from happytable.lab.stopping import Unfinished
else:
    _IN_THE_LAB = {"arena": "arena", "balance": "balance", "Unfinished": "stopping"}

    def __getattr__(name: str) -> Any:
        if name not in _IN_THE_LAB:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"happytable.lab.{_IN_THE_LAB[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


def review(record: Match | Record | Mapping[str, Any] | str | bytes) -> "Review":
    """The coach's verdict on each move of a match, or of whatever `Match.from_record` takes."""
    from happytable.coach import review as coach

    return coach.review(record.to_record() if isinstance(record, Match) else record)
