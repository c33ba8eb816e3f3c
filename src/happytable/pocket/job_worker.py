"""Experts, hints and reviews. They need NumPy and take time, so they have a Web Worker of their own."""

import pickle
from collections.abc import Iterator
from importlib import import_module
from pkgutil import resolve_name

import msgspec

from happytable.pocket.browser import Browser, Buffer
from happytable.requests.replays import Reviewing
from happytable.table.games.registry import PLUGINS
from happytable.table.jobs import MIN_EFFORT, Job

SECONDS_PER_JOB = 0.5
"""Four experts may be waiting for this one worker, and a table gives them only a few seconds."""


class JobWorker:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._effort = 1.0
        self._review: Iterator[object] = iter(())
        # Now, or the first expert would be late, and its time would pass for a slow device's.
        import_module("numpy.random")
        for plugin in PLUGINS.values():
            plugin.rules.make_bot("expert", 0)

    def work(self, pickled: Buffer) -> bytes:
        """A slow device thinks less deeply, so that its experts still answer in time."""
        job: Job = pickle.loads(pickled)
        begun = self._browser.now()
        result = job.run(self._effort)
        took = max(self._browser.now() - begun, SECONDS_PER_JOB / 2)
        self._effort = min(1.0, max(MIN_EFFORT, self._effort * (SECONDS_PER_JOB / took) ** 0.5))
        return pickle.dumps(result)

    def begin_review(self, game: str, record: Buffer, seats: str) -> None:
        """`seats` is JSON."""
        self._review = resolve_name(str(PLUGINS[game].reviewer))(bytes(record), msgspec.json.decode(seats))

    def review_on(self) -> str:
        """JSON of a Reviewing. It judges one move at a time, so that an expert never waits for a review."""
        step = next(self._review)
        done = Reviewing(step[0] / step[1], None) if isinstance(step, tuple) else Reviewing(1, step)
        return msgspec.json.encode(done).decode()
