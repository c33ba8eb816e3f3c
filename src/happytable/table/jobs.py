"""Work that is too slow to do within a step, such as an expert's search. The runner's workers do it."""

from itertools import count
from pkgutil import resolve_name
from typing import Any

import msgspec

from happytable.core.game import Game
from happytable.core.types import Observation

MIN_EFFORT = 0.1

_ids = count()


class Job(msgspec.Struct, frozen=True):
    id: int
    function: str
    """A "module:name", so that only the worker imports it. It also takes `effort`, from 0 to 1."""
    arguments: tuple[Any, ...]

    def run(self, effort: float) -> Any:
        return resolve_name(self.function)(*self.arguments, effort=effort)


class Question(msgspec.Struct, frozen=True):
    """A job for one of the user's own bots. Its result is a legal move, or None."""

    id: int
    bot: str
    """The name that the command line gave it."""
    table: str
    game_and_seat: tuple[str, int]
    """The game's id and the seat."""
    rules: Game
    observation: Observation
    seed: int


class Jobs:
    def __init__(self) -> None:
        self._started: tuple[Job | Question, ...] = ()

    def start(self, function: str, *arguments: Any) -> int:
        """Returns the id with which the result will come to the driver's `job_done`."""
        self._started += (Job(next(_ids), function, arguments),)
        return self._started[-1].id

    def ask(self, *fields: Any) -> int:
        """Like `start`, but for a Question. It takes the fields that follow the id."""
        self._started += (Question(next(_ids), *fields),)
        return self._started[-1].id

    def take(self) -> tuple[Job | Question, ...]:
        started, self._started = self._started, ()
        return started
