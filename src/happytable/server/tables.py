"""The server's tables: making them, and keeping a runner in memory for each that is in use."""

from happytable.requests.request import plugin_of
from happytable.server.limits import Limits
from happytable.server.runners import Runners
from happytable.server.storage import Database
from happytable.table.codes import new_code
from happytable.table.log import Commit, write_row
from happytable.table.protocol.refusals import Refusal
from happytable.table.retries import Retry, first_entries
from happytable.table.runner import Environment, Runner


class Tables(Runners[Runner]):
    _runner = Runner

    def __init__(self, database: Database, environment: Environment, limits: Limits) -> None:
        super().__init__(database, environment, limits)
        self.plugins = environment.plugins
        self._stored = database.count_tables()

    def create(self, game: str, host: str, retry: Retry | None = None) -> str:
        if self._stored >= self._limits.tables:
            raise Refusal("too_many_tables")
        entries = first_entries(plugin_of(self.plugins, game), host, retry, self._environment.rng)
        while self._database.has_table(code := new_code(self._environment.rng)):
            pass
        self._database.commit([(code, Commit(0, write_row(entries)))])
        self._stored += 1
        return code

    def game_under_way(self, code: str, device: str) -> str | None:
        """Its id, if the device is the host or has a seat in it. It loads no table."""
        if code not in self.runners:
            return None
        state = self.runners[code].table.state
        devices = state.lobby.host, *(seat.device for seat in state.lobby.seats)
        return state.game_id if state.stage == "playing" and device in devices else None

    def _unopened(self) -> str | None:
        return self._database.unopened_for(self._limits.days_kept)

    def _delete(self, code: str) -> None:
        self._database.delete_table(code)
        self._stored -= 1
