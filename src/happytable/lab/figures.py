"""The figures of a balance report. Their JSON form is public, and described in docs/lab.md."""

from typing import Any

import msgspec

from happytable.lab.measures import Measure


class Difference(msgspec.Struct, frozen=True):
    """A column's figure less the base's, with a 95% interval."""

    value: float
    low: float
    high: float
    beyond_noise: bool
    """This allows for every other comparison in the report, so it asks more than the interval does."""


class Figure(msgspec.Struct, frozen=True):
    value: float
    low: float
    high: float
    difference: Difference | None
    """None in the base, and for a share of the wins when the number of players is swept."""


class Column(msgspec.Struct, frozen=True):
    label: str
    options: dict[str, Any]
    """Those that are not defaults."""
    value: Any
    """Of what is swept, or None if this is no sweep."""
    figures: dict[str, Figure]
    """With none for a seat or a bot that it lacks. In a sweep of reactions, only the base has the trials'."""
    players: int
    reaction: list[float] | None

    def __repr__(self) -> str:
        return f"<Column {self.label}, {len(self.figures)} figures>"


class Balance(msgspec.Struct, frozen=True):
    game: str
    bots: list[str]
    seed: int
    games: int
    """In each column."""
    skill_games: int
    summary: list[str]
    """What changed beyond noise, in sentences."""
    sweep: str | None
    base: int
    """Which column the others are compared with."""
    columns: list[Column]
    measures: dict[str, Measure]
