"""The built app, launched as a user would. The tests and scripts/check_wine.py share this."""

import re
import subprocess
import uuid
from contextlib import contextmanager, suppress

import psutil

from tests.support.person import play
from tests.support.processes import kill_with_descendants

LOOPBACK = ("--host", "127.0.0.1")


class Launched:
    def __init__(self, command, environment, **how):
        # Its workers inherit this, so they can be found under Wine, and after their parent has gone.
        self._mark = uuid.uuid4().hex
        self.process = subprocess.Popen(
            list(map(str, command)),
            env={**environment, "LAUNCH_MARK": self._mark},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            **how,
        )

    def ready(self):
        """Waits until it serves, or has found a server that does. Returns the address."""
        self.greeting = ""
        while not re.search("Ctrl-C|already open", self.greeting):
            line = self.process.stdout.readline()
            assert line, self.process.stderr.read()
            self.greeting += line
        self.url = re.search(r"http://\S+", self.greeting)[0]
        return self.url

    def computer_url(self):
        return re.search(r"http://\S+#computer=\w+", self.greeting)[0]

    def processes(self):
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.name().startswith("happytable") and self._mark in process.environ().values():
                    found.append(process)
        return found

    def thinking(self):
        """Seconds of CPU so far in each worker that has loaded NumPy, as only experts and coaches do."""
        return {
            process.pid: sum(process.cpu_times()[:2])
            for process in self.processes()
            if "--multiprocessing-fork" in process.cmdline()
            and any("_multiarray_umath" in each.path for each in process.memory_maps())
        }

    def ended(self):
        """Its status and its complaints, once it has ended and left nothing behind."""
        # Workers hold the pipes too, so these close only when the last has gone.
        complaints = self.process.communicate(timeout=120)[1]
        _, left = psutil.wait_procs(self.processes(), timeout=30)
        assert not left
        return self.process.returncode, complaints

    def kill(self):
        for process in self.processes():
            kill_with_descendants(process.pid)
        self.process.kill()
        self.process.wait()


@contextmanager
def launched(command, environment, **how):
    app = Launched(command, environment, **how)
    try:
        yield app
    finally:
        app.kill()


def sit_with_experts(person, url, game):
    person.page.goto(url)
    person.choose_on_home(game, "solo", level="expert")
    person.sees(".game")


def play_against_experts(seats):
    """Each of `seats` is an app, a person and a game. They play at once, since bots take their time.

    A table whose workers fail goes on with quick bots and only complains, so whoever calls this must also
    find that the app has no complaints when it ends.
    """
    apps, people, _ = zip(*seats, strict=True)
    for app, person, game in seats:
        sit_with_experts(person, app.url, game)
    play(people, until=lambda: all(app.thinking() for app in apps), turns=100_000)
    early = [app.thinking() for app in apps]
    taps = play(people, turns=100_000)
    assert all(taps)
    for app, before in zip(apps, early, strict=True):
        after = app.thinking()
        assert before.keys() <= after.keys(), "a worker died"
        assert sum(after.values()) > sum(before.values())
