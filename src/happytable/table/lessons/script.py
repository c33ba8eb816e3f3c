"""Writing a lesson: play moves, and stop to say things. The learner is seat 0."""

from collections.abc import Callable

import msgspec

from happytable.core.playthrough import Playthrough
from happytable.core.types import Move
from happytable.table.notices import Play
from happytable.table.refusals import Reason

LEARNER = 0
NAMES = ("You", "Mochi", "Boba")


class Step(msgspec.Struct):
    frames: list[Play]
    """Acted out first."""
    say: str
    """A key in the page's catalogues."""
    move: Move | None
    """What the learner must do to go on; None for a tap on "next"."""
    refused: Reason | None
    """The table's answer, when the move is a mistake made on purpose."""


class Lesson(msgspec.Struct):
    game: str
    players: list[str]
    steps: list[Step]


class Script:
    def __init__(self, play: Playthrough, present: Callable[[Playthrough, Play], Play]) -> None:
        """`present` adds the learner's side to a bare frame."""
        self.play = play
        self.lesson = Lesson(play.game.name, play.names, [])
        self._present = present
        self._frames: list[Play] = []
        self.cut()

    def _frame(self, since: int, fresh: bool) -> None:
        bare = Play("lesson", [], self.play.witnessed([LEARNER], since), fresh, [])
        self._frames.append(self._present(self.play, bare))

    def cut(self) -> None:
        """Jump to the position as it stands."""
        self._frame(len(self.play.events), fresh=True)

    def then(self, *moves: Move) -> None:
        for move in moves:
            since = len(self.play.events)
            self.play.play(move)
            self._frame(since, fresh=False)

    def say(self, key: str, move: Move | None = None, refused: Reason | None = None) -> None:
        if move is not None and self._frames and self._frames[-1].own[0].suggestion:
            self._frames[-1].own[0].suggestion = move
        self.lesson.steps.append(Step(self._frames, key, move, refused))
        self._frames = []
        if move is not None and refused is None:
            self.then(move)
