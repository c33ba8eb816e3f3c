"""What the page asks of Python in place of a server. It plays at one table at a time, on one device."""

import hashlib
from collections.abc import Callable, Mapping
from random import Random, SystemRandom
from typing import Any, TypeVar

import msgspec

from happytable.core.errors import BadRecord
from happytable.pocket.backups import read_backup
from happytable.pocket.browser import Browser, Buffer
from happytable.pocket.environment import Alarm, PageStorage, PageTransport, PageWorkers
from happytable.pocket.stored import DEVICE, StoredTable, stored_table
from happytable.practice.requests import Wanted
from happytable.table.codes import new_code
from happytable.table.connections import Connection
from happytable.table.games.registry import PLUGINS
from happytable.table.log import write_row
from happytable.table.options import AskedOptions, checked_options
from happytable.table.pads import AskedPad, answer_pad
from happytable.table.plugin import Plugin
from happytable.table.protocol.notices import Goodbye, encode
from happytable.table.protocol.refusals import AnyRefusal, Refusal
from happytable.table.replays import read_replay
from happytable.table.retries import Retry, first_entries
from happytable.table.runner import Environment, Runner
from happytable.table.state import TableState
from happytable.table.timing import Timing

IDLE_SECONDS = 0.02
"""The page waits for a table to stop before it opens the next."""
Body = TypeVar("Body")


class _NewTable(msgspec.Struct):
    game: str
    retry: Retry | None = None


class Host:
    def __init__(
        self,
        browser: Browser,
        build: str,
        plugins: Mapping[str, Plugin] = PLUGINS,
        timing: Timing | None = None,
        rng: Random | None = None,
    ) -> None:
        self._browser = browser
        self._plugins = plugins
        self._storage = PageStorage(browser, lambda: self._runner.table.state)
        self._alarm, self._workers = Alarm(browser), PageWorkers(browser)
        self._rng = rng or SystemRandom()
        self._environment = Environment(
            plugins,
            self._storage,
            self._alarm,
            self._workers,
            timing or Timing(),
            self._rng,
            build,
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

    # Requests.

    def answer(self, name: str, argument: Any) -> str:
        """JSON: the request's `answer`, or the reason that it was `refused`."""
        requests: dict[str, Callable[[Any], object]] = {
            "new_table": self._new_table,
            "lesson": self._lesson,
            "practice": self._practice,
            "options": self._options,
            "pad": lambda request: answer_pad(self._plugins, _read(request, AskedPad)),
            "replay": self._replay,
            "backup": lambda file: read_backup(bytes(file), self._plugins),
        }
        try:
            return msgspec.json.encode({"answer": requests[name](argument)}).decode()
        except AnyRefusal as refusal:
            return msgspec.json.encode({"refused": refusal.reason}).decode()

    def _new_table(self, request: str) -> StoredTable:
        asked = _read(request, _NewTable)
        if asked.game not in self._plugins:
            raise Refusal("no_such_game")
        entries = first_entries(self._plugins[asked.game], DEVICE, asked.retry, self._rng)
        state = TableState(new_code(self._rng), self._plugins, entries)
        return stored_table(state, [write_row(entries).decode()])

    def _lesson(self, name: str) -> object:
        writers = {key: write for plugin in self._plugins.values() for key, write in plugin.lessons().items()}
        if not (lesson := name in writers and writers[name]()):
            raise Refusal("no_such_game")
        return lesson

    def _practice(self, request: str) -> object:
        wanted = _read(request, Wanted)
        setter = self._plugins[wanted.game].practice() if wanted.game in self._plugins else None
        if not (exercise := setter and setter(wanted)):
            raise Refusal("no_such_exercise")
        return exercise

    def _options(self, request: str) -> object:
        asked = _read(request, AskedOptions)
        if asked.game not in self._plugins:
            raise Refusal("no_such_game")
        return checked_options(self._plugins[asked.game].rules, asked.options)

    def _replay(self, record: Buffer) -> object:
        try:
            replay = read_replay(bytes(record), self._plugins)
        except BadRecord as error:
            raise Refusal("bad_record", why=str(error)) from None
        reviewer = self._plugins[replay.game].reviewer
        return {"replay": replay, "reviewer": reviewer, "key": hashlib.sha256(record).hexdigest()}


def _read(request: str, kind: type[Body]) -> Body:
    try:
        return msgspec.json.decode(request, type=kind)
    except (ValueError, RecursionError) as error:
        raise Refusal("malformed", why=str(error)[:200]) from None
