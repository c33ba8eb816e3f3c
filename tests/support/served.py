"""The real server on loopback, in a thread of the test's own process."""

import threading
from dataclasses import replace
from random import Random

from happytable.server import running
from happytable.server.addresses import Site
from happytable.server.app import App, Tuning
from happytable.server.limits import Limits
from happytable.server.storage import Storage
from happytable.table.timing import Allowed, Timing

NO_HURRY = Allowed(race=600, race_per_card=0, checkout=600, choice=600, after_a_gift=600)
QUICK = replace(
    Timing(), brisk=NO_HURRY, relaxed=NO_HURRY, bots=0.03, lock=0.3, too_soon=0, countdown=0.2, point_after=0
)
"""Bots that do not dawdle, and limits that a slow machine cannot run into."""


class Served:
    def __init__(self, folder, timing=QUICK, limits=None, seed=1, public_url=None, port=0):
        self.folder = folder
        self.storage = Storage(folder)
        self._listener = running.listen("127.0.0.1", port)
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        tuning = Tuning(limits or Limits(), timing, Random(seed))
        self.app = App(self.storage, Site("127.0.0.1", self.port, public_url), tuning)
        self.hall = self.app.hall
        ready = threading.Event()
        self._server = running.Server(self.app, ready.set)
        self._thread = threading.Thread(target=self._server.run, args=[[self._listener]], daemon=True)
        self._thread.start()
        assert ready.wait(30)

    def room(self, code):
        return self.hall.tables[code].table.room

    def stop(self):
        self._server.should_exit = True
        self._thread.join(30)
        self._listener.close()
        self.storage.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
