"""A runner's storage, clock, workers and transport, each of which leaves the real work to the page."""

import pickle
from collections.abc import Callable
from typing import Any, Self

import msgspec

from happytable.pocket.browser import Browser, Buffer
from happytable.pocket.stored import DEVICE, stored_game, stored_table
from happytable.table.jobs import Job
from happytable.table.log import Commit
from happytable.table.protocol.refusals import Refusal
from happytable.table.state import TableState


class PageStorage:
    """A log is a few dozen kilobytes at most, so the page stores the whole of it each time."""

    def __init__(self, browser: Browser, state: Callable[[], TableState]) -> None:
        self._browser = browser
        self._state = state
        self.rows: list[str] = []
        """The open table's log, as the page has stored it."""
        self._storing: tuple[list[str], Callable[[Refusal | None], None]]

    def load(self, code: str) -> list[str]:
        return self.rows

    def store(self, code: str, commits: list[Commit], done: Callable[[Refusal | None], None]) -> None:
        rows = self.rows
        for commit in commits:
            rows = [*rows[: commit.number], *map(bytes.decode, commit.rows)]
        self._storing = rows, done
        finished = [commit.finished for commit in commits if commit.finished]
        games = [stored_game(game.game_id, game.devices.get(DEVICE), game.record) for game in finished]
        change = {"table": stored_table(self._state(), rows), "games": games}
        self._browser.post("store", msgspec.json.encode(change).decode())

    def stored(self, failure: str) -> None:
        """`failure` is empty if all went well."""
        rows, done = self._storing
        if not failure:
            self.rows = rows
        done(Refusal("storage", why=failure) if failure else None)


class Alarm:
    """A clock with one timer, which is all that a runner keeps."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._callback: Callable[[], None] | None = None

    def now(self) -> float:
        return self._browser.now()

    def call_at(self, when: float, callback: Callable[[], None]) -> Self:
        self._callback = callback
        self._browser.wake_at(when)
        return self

    def cancel(self) -> None:
        self._callback = None

    def ring(self) -> None:
        callback, self._callback = self._callback, None
        if callback:
            callback()


class PageWorkers:
    """The page carries each job to job_worker.py, in another Web Worker."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._waiting: dict[int, Callable[[Any], None]] = {}

    def start(self, job: Job, done: Callable[[Any], None]) -> None:
        self._waiting[job.id] = done
        self._browser.post("job", job.id, pickle.dumps(job))

    def job_done(self, job: int, result: Buffer | None = None) -> None:
        self._waiting.pop(job)(None if result is None else pickle.loads(result))


class PageTransport:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    def send(self, data: bytes) -> None:
        self._browser.post("notices", data.decode())

    def close(self) -> None:
        self._browser.post("closed")
