"""The values that every game exchanges with its players."""

from typing import Any, Protocol

import msgspec

from happytable.core.words import read_int


class Move(msgspec.Struct, frozen=True, tag_field="type", gc=False):
    """One decision by one seat. Equal moves compare and hash equal, however their lists were ordered."""

    seat: int

    def __post_init__(self) -> None:
        msgspec.structs.force_setattr(self, "seat", read_int(self.seat, "seat"))

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Event(msgspec.Struct, frozen=True, tag_field="type", gc=False):
    """One thing that happened."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Result(msgspec.Struct, frozen=True):
    """How a game ended: a score for each seat, and the winning seats, ascending."""

    scores: list[int]
    winners: list[int]


class Observation(msgspec.Struct, frozen=True):
    """All that one seat knows. `seat` is None for a spectator."""

    seat: int | None
    view: Any
    legal_moves: list[Move]
    events: list[Event]

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        counts = f"legal moves: {len(self.legal_moves)}, events: {len(self.events)}"
        return f"<Observation of {who}, phase: {getattr(self.view, 'phase', None)}, {counts}>"


class Bot(Protocol):
    """A player made of code. Its class is called with `seed=`, and it gets nothing but observations."""

    def choose(self, observation: Observation) -> Move | dict[str, Any]: ...


def to_json(value: object) -> Any:
    """Turn a move, result, observation or record into plain dicts and lists."""
    return msgspec.json.decode(msgspec.json.encode(value))
