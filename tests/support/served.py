"""The real server on loopback, in a thread of the test's own process."""

import asyncio
import threading
import time
from functools import cache
from random import Random
from unittest.mock import patch

from happytable.server import event_loop, listening
from happytable.server.addresses import ServerAddress
from happytable.server.app import App, Tuning
from happytable.server.limits import Limits
from happytable.server.static import WEB, StaticFiles
from happytable.server.storage import Database
from happytable.table.games.market.plugin import Market
from happytable.table.games.market.timing import Allowed, RaceTiming
from happytable.table.games.registry import PLUGINS
from happytable.table.timing import Timing

COMPUTER_KEY = "c0" * 16
NO_HURRY = Allowed(race=600, race_per_card=0, checkout=600, choice=900, after_a_gift=600)
EASY_RACE = RaceTiming(
    NO_HURRY, NO_HURRY, beat=0, slide=0, hold=600, dead_heat=0, lock=0.3, countdown=0.2, point_after=0
)
"""Limits that a slow machine cannot run into, and a basket that lands at once."""
QUICK = Timing(
    bots=0.03,
    count_beat=0,
    stall=600,
    unanswered=600,
    silence=600,
    showing=600,
    lingering=600,
    host_grace=600,
    own_bot_patience=600,
)
"""Bots that do not dawdle, at a table that does not take a slow machine for a stopped one.

Nor does it give up on a page before a test would, which could make a wait succeed for the wrong reason, or
hang up on a `Wire`, which answers no pings.
"""


_static_files = cache(StaticFiles)
"""Compressing the page is nearly all of a server's start."""


def page_file(suffix):
    """The path in a URL of one of the page's files, whose names change with each build."""
    return min(WEB.rglob(f"*{suffix}")).relative_to(WEB).as_posix()


class Served:
    def __init__(
        self,
        folder,
        timing=QUICK,
        limits=None,
        seed=1,
        public_url=None,
        port=0,
        race=EASY_RACE,
        plugins=(),
        listener=None,
        own_bots=None,
        date=time.time,
    ):
        self.folder, self._own_bots = folder, own_bots or {}
        self.storage = Database(folder)
        self._listener = listener or listening.listen("127.0.0.1", port)
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        tuning = Tuning(limits or Limits(), timing, Random(seed), date)
        with patch("happytable.server.app.StaticFiles", _static_files):
            self.app = App(
                {**PLUGINS, "market": Market(race), **dict(plugins)},
                self.storage,
                ServerAddress("127.0.0.1", self.port, public_url, computer_key=COMPUTER_KEY),
                tuning,
                own_bots,
            )
        self.tables = self.app.tables
        ready = threading.Event()

        async def serve():
            self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
            async with listening.serving(self.app, self._listener):
                ready.set()
                await self._stopping.wait()

        def run():
            with asyncio.Runner(loop_factory=event_loop.new_event_loop) as runner:
                runner.run(serve())

        self._thread = threading.Thread(target=run, daemon=True)
        self._thread.start()
        assert ready.wait(30)

    def state(self, code):
        return self.tables.runners[code].table.state

    def call(self, function):
        """On the server's own thread."""
        self._loop.call_soon_threadsafe(function)

    def run(self, coroutine):
        """On the server's own loop, and returns its result."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(60)

    def let_it_read(self):
        """Returns once its loop has polled the sockets again."""

        async def two_turns():
            await asyncio.sleep(0)
            await asyncio.sleep(0)

        self.run(two_turns())

    def until(self, condition):
        """Returns in the first turn of its loop in which the condition holds."""

        async def look():
            while not condition():
                await asyncio.sleep(0)

        self.run(look())

    def stop(self):
        if self._thread.is_alive():
            self.call(self._stopping.set)
            self._thread.join(30)
        self._listener.close()
        self.storage.close()
        for bot in self._own_bots.values():
            bot.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
