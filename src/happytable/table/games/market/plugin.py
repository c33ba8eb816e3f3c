"""Mom's Happy Hours, as a table knows it."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from happytable.core.playthrough import Playthrough
from happytable.games.market.game import MARKET
from happytable.practice.exercises import ExerciseMaker
from happytable.practice.market.drills import RUSH_SPEC, DrillTiming, make_drill
from happytable.table.context import Context
from happytable.table.evening.feats import Measures
from happytable.table.games.market.driver import MarketDriver
from happytable.table.games.market.feats import FEATS, measure
from happytable.table.games.market.lesson import write_childrens_lesson, write_lesson
from happytable.table.games.market.log import Grabbed, Raced, races_in
from happytable.table.games.market.messages import Grab, Mark, Pass, Push
from happytable.table.games.market.performance import performance, reaction_ms
from happytable.table.games.market.settings import MarketLobby
from happytable.table.games.market.timing import RaceTiming
from happytable.table.lessons import Lesson
from happytable.table.log import GameEntry, Moved
from happytable.table.plugin import Plugin


class Market(Plugin):
    rules = MARKET
    lobby = MarketLobby
    commands = (Grab, Pass, Push, Mark)
    entries = (Raced, Grabbed)
    feats = FEATS
    reviewer = "happytable.coach.review:reviewing"
    rush = RUSH_SPEC
    ping_every = 2.0
    ping_after_silence = 0.0

    def __init__(self, timing: RaceTiming | None = None) -> None:
        self._timing = timing or RaceTiming()

    def driver(self, context: Context) -> MarketDriver:
        return MarketDriver(context, self._timing)

    def record_extras(self, history: Sequence[Moved | GameEntry]) -> dict[str, Any]:
        return {"races": races} if (races := races_in(history)) else {}

    def measure(
        self, played: Playthrough, automatic: Collection[int], history: Sequence[Moved | GameEntry]
    ) -> list[Measures]:
        return measure(played, automatic, [entry for entry in history if type(entry) is Grabbed])

    def performance(
        self, played: Playthrough, history: Sequence[Moved | GameEntry], seat: int, rivals: float
    ) -> float:
        return performance(played.state.result.scores, reaction_ms(history, seat), seat, rivals)

    def reaction_ms(self, history: Sequence[Moved | GameEntry], seat: int) -> int | None:
        return reaction_ms(history, seat)

    def was_carried(self, moves: Sequence[Moved]) -> bool:
        """A time-out never buys anything."""
        return False

    def lesson(self) -> Lesson:
        return write_lesson(self._timing)

    def childrens_lesson(self) -> Lesson:
        return write_childrens_lesson(self._timing)

    def practice(self) -> ExerciseMaker:
        return partial(
            make_drill, DrillTiming(round(self._timing.lock * 1000), round(self._timing.beat * 1000))
        )
