"""The server's classes: making them, and keeping a runner in memory for each that is in use."""

from happytable.classroom.classroom import ClassRunner
from happytable.classroom.log import Settings
from happytable.classroom.teachers import hash_of
from happytable.server.runners import Runners
from happytable.table.codes import new_class_code
from happytable.table.log import ERASED, Commit, write_row
from happytable.table.protocol.refusals import Refusal


class Classes(Runners[ClassRunner]):
    _runner = ClassRunner

    def create(self, game: str, teacher: str, key: str) -> str:
        if self._database.count_classes() >= self._limits.classes:
            raise Refusal("too_many_tables")
        while self._database.has_class(code := new_class_code(self._environment.rng)) or code in self.runners:
            pass
        self._database.commit([(code, Commit(0, write_row([Settings(hash_of(key), (teacher,), game)])))])
        return code

    def _unopened(self) -> str | None:
        return self._database.class_unopened_for(self._limits.days_a_class_is_kept)

    def _delete(self, code: str) -> None:
        self._database.commit([(code, ERASED)])
