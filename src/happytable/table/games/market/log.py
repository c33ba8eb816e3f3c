"""What the market adds to a table's log. The tags and fields are the stored form, and never change."""

from collections.abc import Sequence
from typing import Any, Literal

from happytable.table.log import GameEntry, Moved

Outcome = Literal["won", "late", "wrong"]


class Raced(GameEntry, frozen=True, tag="raced"):
    """A basket was announced."""


class Grabbed(GameEntry, frozen=True, tag="grabbed"):
    race: int
    """An index into the game's races."""
    seat: int
    ms: int
    card: tuple[str, ...]
    outcome: Outcome


def races_in(history: Sequence[Moved | GameEntry]) -> list[dict[str, Any]]:
    """As a record has them; see docs/library.md."""
    races: list[dict[str, Any]] = []
    moves = 0
    for entry in history:
        match entry:
            case Moved():
                moves += 1
            case Raced():
                races.append({"after": moves, "grabs": []})
            case Grabbed(race, seat, ms, card, outcome):
                races[race]["grabs"].append({"seat": seat, "ms": ms, "card": list(card), "outcome": outcome})
    return races
