"""What a game's evaluation tells the coach about one move."""

from typing import Any, NamedTuple

from happytable.core.types import Move


class MoveComparison(NamedTuple):
    """The arrays are paired samples of the mover's chance of winning.

    They are other samples than those that chose `best`, since the best of many looks better than it is.
    """

    best: Move
    with_best: Any
    as_played: Any
    with_worst: float
    """The chance after the worst legal move. It need only be exact when the game is all but won."""
    to_explain: Move | None = None
    """If `best` differs from the move in two ways, the move changed in only the way that matters more."""


class ReasonText(NamedTuple):
    sentence: str
    """In English. `{name}` is the player in the fact's `seat`, and the other blanks are its parameters."""
    habit: str | None
    """The habit that it is a case of."""


Fact = tuple[str, dict[str, Any]]
"""A key of the game's `REASONS`, and its parameters. It holds in the position, as the mover knew it."""
