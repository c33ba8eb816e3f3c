"""A class in virtual time, run by the real runner, with its pages held in memory."""

import msgspec

from happytable.classroom.classroom import ClassRunner
from happytable.classroom.log import Settings
from happytable.classroom.teachers import hash_of
from happytable.table.connections import Connection
from happytable.table.games.registry import PLUGINS
from happytable.table.protocol.refusals import Refusal
from tests.support.pupil import Mind
from tests.support.simulation import MemoryStorage, Simulation

CODE, KEY, TEACHER = "123456", "ACDEFHJKMNPR", "teacher"
FACES = ("cat", "dog", "rabbit", "bear", "panda", "pig", "frog", "fox", "tiger", "koala")
TERM_BEGINS = 1_788_000_000


class FailingStorage(MemoryStorage):
    """It refuses the next commit once `failing` is set, and every one while it is `full`."""

    failing, full, failures, loads = False, False, 0, 0

    def load(self, code):
        self.loads += 1
        return super().load(code)

    def store(self, code, commits, done):
        if self.full or (self.failing and commits):
            self.failing, self.failures = False, self.failures + 1
            done(Refusal("storage", why="the disk is full"))
        else:
            super().store(code, commits, done)


class ClassPage(Mind):
    def __init__(self, room, device, screen=False):
        super().__init__(device)
        self.room, self.device, self.connection = room, device, Connection(device, screen)
        self.heard, self.answers, self.closed = [], {}, False
        self.heard_at = []
        self.silent = False
        """Whether its network has gone without its socket being closed."""

    def now(self):
        return self.room.clock.time

    def send(self, data):
        for notice in msgspec.json.decode(data):
            self.heard.append(notice)
            self.heard_at.append(self.room.clock.time)
            self.hear(notice)
            if notice["type"] == "answer":
                self.answers[notice["id"]] = notice.get("refused")
            elif notice["type"] == "ping":
                self.room.clock.call_at(self.room.clock.time, self.say, {"type": "pong", "n": notice["n"]})

    def close(self):
        self.closed = True

    def say(self, message):
        if not self.silent:
            self.room.runner.receive(self.connection, msgspec.json.encode(message))

    def attempt(self, type, id=None, **fields):
        """The code that it was refused with, None if it was accepted, or "unanswered"."""
        id = id or f"c{next(self.room.ids)}"
        self.say({"type": type, "id": id, **fields})
        answer = self.answers.get(id, {"code": "unanswered"})
        return answer and answer["code"]

    def do(self, type, **fields):
        assert (refusal := self.attempt(type, **fields)) is None, refusal

    def lead(self, type, **fields):
        self.do(type, activity=self.view["activity"]["number"], **fields)

    def join(self, number, **fields):
        self.do("class.join", number=number, **{"face": FACES[number % len(FACES)], **fields})
        return self

    @property
    def me(self):
        return self.view["pupils"][0]

    @property
    def seat(self):
        return next(seat for seat in self.lobby["seats"] if seat["mine"])

    def line(self, number):
        """A pupil's, on the teacher's page."""
        return next(line for line in self.view["pupils"] if line["number"] == number)

    def deal(self, game="turkey", preset="box", **fields):
        self.lead("class.deal", game=game, preset=preset, **fields)

    def run(self, times, **fields):
        """The whole of its first pupil's rush, with no errors."""
        items = [{"kind": "buy", "ms": ms, "wrong": 0} for ms in times]
        where = {"rush": self.me["run"]["rush"], "pupil": self.me["id"], "start": 0}
        self.do("class.run", **{**where, "items": items, "over": True, **fields})

    def act(self):
        if (command := self.next_command()) and not self.wait_before(command):
            self.attempt(**command)

    def leave(self):
        self.closed = True
        self.room.runner.leave(self.connection)


class VirtualClass(Simulation):
    RUNNER, CODE, PAGE = ClassRunner, CODE, ClassPage

    def __init__(self, seed=0, plugins=PLUGINS):
        settings = Settings(hash_of(KEY), (TEACHER,), "turkey")
        super().__init__([settings], seed, plugins, FailingStorage, TERM_BEGINS)

    @property
    def state(self):
        return self.runner.classroom.state

    @property
    def tables(self):
        return self.runner.classroom.round.tables

    def keeps(self, text):
        return any(text.encode() in row for row in self.storage.rows)

    def fill(self, pupils):
        """The teacher's page, and a page for each of so many pupils."""
        return self.open(TEACHER), [self.open(f"p{n}").join(n) for n in range(1, pupils + 1)]

    def close_for(self, seconds):
        """With the server off."""
        self.clock.time += seconds
        self.restart()

    def next_lesson(self, seconds):
        """The teacher's page so much later, once it has said that this is a new lesson if it is asked."""
        self.close_for(seconds)
        if (teacher := self.open(TEACHER)).view["lapsed"]:
            teacher.lead("class.dismiss")
        return teacher

    def play(self, turns=2000):
        """Everyone who is connected does what there is to do, until none of them has a game going on."""
        for _ in range(turns):
            pages = [page for page in self.pages if not (page.closed or page.silent)]
            for page in pages:
                page.act()
            self.wait(1)
            if not any(page.at_table and page.lobby["stage"] == "playing" for page in pages):
                return
        raise AssertionError("the round did not end")
