"""What a game's `study` module tells the balance report about one finished game."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from happytable.core.playthrough import Playthrough


class RulingEffect(NamedTuple):
    """How a ruling affected one game."""

    arose: bool
    decided: bool | None
    """Whether the same moves have other winners under the alternative; None if it would change the moves."""


class Study(Protocol):
    HOUSE_RULE: Mapping[str, Any]
    """The options to compare with, unless others are asked for."""
    MEASURES: Mapping[str, str]
    """By key, a name that can be followed by "rose" or "fell". One key is `length`. The keys are public."""
    RULINGS: Mapping[str, str]
    """By key, the ruling and any alternative to it, in words that are true under every house rule."""

    def measures(self, play: Playthrough) -> dict[str, int]:
        """Counts, and True or False for what either happens or does not."""

    def rulings(self, play: Playthrough) -> dict[str, RulingEffect]: ...
