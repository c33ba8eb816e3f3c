"""Happy Turkey Day, as a table knows it."""

from collections.abc import Collection, Sequence
from typing import Any

import msgspec

from happytable.core.playthrough import Playthrough
from happytable.games.turkey.game import TURKEY
from happytable.games.turkey.pieces import Options
from happytable.practice.exercises import ExerciseMaker
from happytable.practice.turkey.puzzles import make_puzzle
from happytable.table.context import Context
from happytable.table.evening.feats import Measures
from happytable.table.games.turkey.driver import TurkeyDriver
from happytable.table.games.turkey.feats import FEATS, measure
from happytable.table.games.turkey.lesson import write_lesson
from happytable.table.games.turkey.messages import AskHint
from happytable.table.games.turkey.pad import Entered, Miscount, Reckoning, reckon
from happytable.table.games.turkey.performance import performance
from happytable.table.games.turkey.settings import TurkeyLobby
from happytable.table.lessons import Lesson
from happytable.table.log import GameEntry, Moved
from happytable.table.plugin import Plugin
from happytable.table.protocol.commands import Ready


class Turkey(Plugin):
    rules = TURKEY
    lobby = TurkeyLobby
    commands = (AskHint, Ready)
    feats = FEATS
    reviewer = "happytable.coach.review:reviewing"

    def driver(self, context: Context) -> TurkeyDriver:
        return TurkeyDriver(context)

    def measure(
        self, played: Playthrough, automatic: Collection[int], history: Sequence[Moved | GameEntry]
    ) -> list[Measures]:
        return measure(played, automatic)

    def performance(
        self, played: Playthrough, history: Sequence[Moved | GameEntry], seat: int, rivals: float
    ) -> float:
        return performance(played.state, seat, rivals)

    def lesson(self) -> Lesson:
        return write_lesson()

    def practice(self) -> ExerciseMaker:
        return make_puzzle

    def score_pad(self, options: dict[str, Any], entered: dict[str, Any]) -> Reckoning | Miscount:
        return reckon(msgspec.convert(entered, Entered), msgspec.convert(options, Options))
