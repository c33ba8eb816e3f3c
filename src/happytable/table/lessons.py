"""A guided first game: a script, played on the real engine and handed to the page. The learner is seat 0."""

from collections.abc import Callable
from typing import Any

import msgspec

from happytable.core.playthrough import Playthrough
from happytable.core.types import Move
from happytable.table.protocol.notices import Play
from happytable.table.protocol.refusals import Reason

LEARNER = 0
NAMES = ("You", "Mochi", "Boba")

Facts = dict[str, int | list[str]]
"""Numbers, and lists of pieces that the page names. A text that states a fact takes it from the position."""


class Step(msgspec.Struct):
    frames: list[Play[Any, Any, Any]]
    """The page animates these before it shows the text."""
    say: str
    """The name of a text in the game's catalogues."""
    facts: Facts
    """The values for the text's placeholders."""
    move: Move | None
    """What the learner must do to go on; None for a tap on "next"."""
    refused: Reason | None
    """The table's answer, when the move is a mistake made on purpose."""


class Lesson(msgspec.Struct):
    game: str
    players: list[str]
    steps: list[Step]


Views = Callable[[Playthrough, Move | None], tuple[Any, Any]]
"""Returns the public view and the learner's, given a position and any move that the learner is asked for."""


class Script:
    def __init__(
        self, playthrough: Playthrough, views: Views, facts: Callable[[Playthrough, Move | None], Facts]
    ) -> None:
        self.playthrough = playthrough
        self.lesson = Lesson(playthrough.game.name, playthrough.names, [])
        self._views = views
        self._facts = facts
        self._frames: list[Play[Any, Any, Any]] = []
        self.cut()

    def _frame(self, since: int, fresh: bool) -> None:
        view, own = self._views(self.playthrough, None)
        self._frames.append(Play("lesson", view, [own], self.playthrough.witnessed([LEARNER], since), fresh))

    def cut(self) -> None:
        """Jump to the position as it stands."""
        self._frame(len(self.playthrough.events), fresh=True)

    def then(self, *moves: Move) -> None:
        for move in moves:
            since = len(self.playthrough.events)
            self.playthrough.play(move)
            self._frame(since, fresh=False)

    def show(self) -> None:
        """The views again, after a change that is no move."""
        self._frame(len(self.playthrough.events), fresh=False)

    def ask(self, text: str, move: Move | None, refused: Reason | None = None) -> None:
        """A step that leaves the game as it is."""
        if move is not None and self._frames:
            self._frames[-1].own = [self._views(self.playthrough, move)[1]]
        self.lesson.steps.append(Step(self._frames, text, self._facts(self.playthrough, move), move, refused))
        self._frames = []

    def say(self, text: str, move: Move | None = None, refused: Reason | None = None) -> None:
        self.ask(text, move, refused)
        if move is not None and refused is None:
            self.then(move)
