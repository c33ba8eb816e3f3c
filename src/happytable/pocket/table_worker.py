"""What the page asks of Python in place of a server. It plays at one table at a time, on one device."""

from random import SystemRandom

import msgspec

from happytable.pocket.backups import read_backup
from happytable.pocket.browser import Browser, Buffer
from happytable.pocket.clearing import ClearTable, clear_table
from happytable.pocket.environment import Alarm, PageStorage, PageTransport, PageWorkers
from happytable.pocket.stored import DEVICE, StoredTable, stored_table
from happytable.requests.devices import NewTable
from happytable.requests.registry import REQUESTS
from happytable.requests.request import Request, plugin_of
from happytable.table.codes import new_code
from happytable.table.connections import Connection
from happytable.table.games.registry import PLUGINS
from happytable.table.log import write_row
from happytable.table.protocol.notices import Goodbye, encode
from happytable.table.protocol.refusals import AnyRefusal, Refusal
from happytable.table.retries import first_entries
from happytable.table.runner import Environment, Runner
from happytable.table.state import TableState
from happytable.table.timing import Timing

IDLE_SECONDS = 0.02
"""The page waits for a table to stop before it opens the next."""
_BACKUP = Request("backup", bytes, dict, lambda plugins, file: read_backup(file, plugins))
_CLEAR_TABLE = Request("clear_table", ClearTable, StoredTable | None, clear_table)
_REQUESTS = {request.name: request for request in (*REQUESTS, _BACKUP, _CLEAR_TABLE)}


class TableWorker:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._storage = PageStorage(browser, lambda: self._runner.table.state)
        self._alarm, self._workers = Alarm(browser), PageWorkers(browser)
        self._environment = Environment(
            PLUGINS,
            self._storage,
            self._alarm,
            self._workers,
            Timing(),
            SystemRandom(),
            browser.build,
            IDLE_SECONDS,
        )
        self._open = False
        self._runner: Runner
        self._connection: Connection
        self.wake, self.stored, self.job_done = self._alarm.ring, self._storage.stored, self._workers.job_done

    # The table. Each `open` ends with the event "stopped".

    def open(self, code: str, rows: list[str]) -> None:
        self._storage.rows = rows
        transport, self._connection = PageTransport(self._browser), Connection(DEVICE)
        try:
            self._runner = Runner(code, self._environment, self._stopped)
            self._open = True
            self._runner.join(self._connection, transport)
        except Refusal as refusal:
            transport.send(encode([Goodbye(refusal.reason)]))
            self._alarm.cancel()
            self._stopped()

    def receive(self, text: str) -> None:
        if self._open:
            self._runner.receive(self._connection, text.encode())

    def leave(self) -> None:
        if self._open:
            self._runner.leave(self._connection)

    def _stopped(self) -> None:
        self._open = False
        self._browser.post("stopped")

    # Requests. The page answers those that only read or change its storage.

    def answer(self, name: str, body: Buffer) -> str:
        """JSON: the request's `answer`, or the reason that it was `refused`."""
        request = _REQUESTS[name]
        try:
            asked = request.read(bytes(body))
            answer = request.function(PLUGINS, asked) if request.function else getattr(self, name)(asked)
        except AnyRefusal as refusal:
            return msgspec.json.encode({"refused": refusal.reason}).decode()
        return msgspec.json.encode({"answer": answer}).decode()

    def new_table(self, asked: NewTable) -> StoredTable:
        rng = self._environment.rng
        entries = first_entries(plugin_of(PLUGINS, asked.game), DEVICE, asked.retry, rng)
        return stored_table(TableState(new_code(rng), PLUGINS, entries), [write_row(entries).decode()])
