"""The server's classes: making them, keeping a runner in memory for each that is in use, and tidying them."""

from contextlib import suppress
from functools import partial

from happytable.classroom.classroom import ClassRunner
from happytable.classroom.limits import MAX_PERIOD_SECONDS
from happytable.classroom.log import Settings
from happytable.classroom.teachers import hash_of
from happytable.server import logs
from happytable.server.calendar import Calendar
from happytable.server.runners import Runners
from happytable.table.codes import new_class_code
from happytable.table.log import write_row
from happytable.table.protocol.refusals import Refusal

TIDIED_IN_A_SWEEP = 50


class Classes(Runners[ClassRunner]):
    _runner, _index = ClassRunner, "classes"

    async def create(self, game: str, teacher: str, key: str) -> str:
        return await self._create(new_class_code, write_row([Settings(hash_of(key), (teacher,), game)]))

    async def tidy(self, calendar: Calendar) -> None:
        """End the periods that were left unended, so that their moves and devices are not kept."""
        seconds = calendar.surely(MAX_PERIOD_SECONDS)
        for code in self._database.read(logs.untidy_classes, seconds, TIDIED_IN_A_SWEEP):
            if code not in self.runners:
                await self._tidy(code)

    async def _tidy(self, code: str) -> None:
        runner = None
        with suppress(Refusal):
            (runner := self._load(code)).tidy()
        if runner:
            await self._settled(runner)
        await self._database.write(partial(logs.note_tidy, code=code, seconds=MAX_PERIOD_SECONDS))
