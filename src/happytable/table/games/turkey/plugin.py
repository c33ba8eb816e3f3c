"""Happy Turkey Day, as a table knows it."""

from happytable.games.turkey.game import TURKEY
from happytable.table.context import Context
from happytable.table.games.turkey.driver import TurkeyDriver
from happytable.table.games.turkey.lesson import write_lesson
from happytable.table.games.turkey.messages import AskHint
from happytable.table.games.turkey.settings import TurkeyLobby
from happytable.table.lessons import Lesson
from happytable.table.plugin import Plugin
from happytable.table.protocol.commands import Ready


class Turkey(Plugin):
    rules = TURKEY
    lobby = TurkeyLobby
    commands = (AskHint, Ready)
    reviewer = "happytable.coach.review:review"

    def driver(self, context: Context) -> TurkeyDriver:
        return TurkeyDriver(context)

    def lesson(self) -> Lesson:
        return write_lesson()
