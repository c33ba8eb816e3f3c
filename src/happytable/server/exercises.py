"""Setting a drill or a puzzle, which a worker does."""

from typing import Literal

from happytable.practice.requests import Setter, Wanted
from happytable.server.responses import Encoded, encoded


def set_exercise(setter: Setter, wanted: Wanted) -> Encoded | Literal[False]:
    """False if there is no such exercise, since None means that the worker failed."""
    exercise = setter(wanted)
    return False if exercise is None else encoded(exercise)
