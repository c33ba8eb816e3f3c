"""A table in virtual time, with its log and its pages held in memory."""

from itertools import count
from random import Random

import msgspec

import happytable as ht
from happytable.core.playthrough import Playthrough
from happytable.core.records import write_record
from happytable.server.workers import think
from happytable.table.arrangement import Arrangement
from happytable.table.commands import read_message
from happytable.table.links import Link
from happytable.table.room import Dealt, Entry, Room
from happytable.table.table import Table
from happytable.table.timing import Timing


class Page:
    """Keeps the latest of each kind of notice, in its JSON form."""

    def __init__(self, table, device, screen=False, round_trip=0.0):
        self.table, self.device, self.round_trip = table, device, round_trip
        self.link = Link(device, screen)
        self.heard, self.answers = [], {}
        self.room = self.play = self.hint = None
        self.answering_pings, self.closed = True, False

    def hear(self, notice):
        self.heard.append(notice)
        kind = notice["type"]
        if kind in ("room", "play", "hint"):
            setattr(self, kind, notice)
        elif kind == "answer":
            self.answers[notice["id"]] = notice.get("refused")
        elif kind == "ping" and self.answering_pings:
            self.table.pongs.append((self.table.now + self.round_trip, self, notice["n"]))

    def send(self, kind, id=None, **fields):
        """Returns the command's id."""
        id = id or f"c{next(self.table.ids)}"
        self.table.deliver(self, {"type": kind, "id": id, **fields})
        return id

    def refusal(self, id):
        """The code that the command was refused with, None if it was accepted, or "unanswered"."""
        answer = self.answers.get(id, {"code": "unanswered"})
        return answer and answer["code"]

    def attempt(self, kind, **fields):
        return self.refusal(self.send(kind, **fields))

    def do(self, kind, **fields):
        assert self.attempt(kind, **fields) is None

    @property
    def own(self):
        return self.play["own"][0]

    @property
    def view(self):
        return self.own["view"] if self.play["own"] else self.play["view"]

    def move(self, move, own=None, **fields):
        own = own or self.own
        return self.send("move", seat=own["seat"], turn=own["turn"], move=ht.to_json(move), **fields)

    def grab(self, card, ms, race=None, **fields):
        race = self.play["race"]["id"] if race is None else race
        return self.send("grab", seat=self.own["seat"], race=race, card=list(card), ms=ms, **fields)

    def pass_(self):
        return self.send("pass", seat=self.own["seat"], race=self.play["race"]["id"])

    def leave(self):
        self.closed = True
        self.table.carry_out(self.table.table.disconnect(self.link, self.table.now))


class VirtualTable:
    def __init__(self, game, seed=0, timing=None, host="a"):
        self.now, self.timing, self.rng = 100.0, timing or Timing(), Random(seed)
        self.log = [msgspec.json.encode([Arrangement(game, host)])]
        self.pages, self.pongs, self.finished, self.jobs, self.ids = [], [], [], [], count()
        self.restart()

    def stored_room(self):
        return Room("CODE7", [e for row in self.log for e in msgspec.json.decode(row, type=list[Entry])])

    def restart(self):
        for page in self.pages:
            page.closed = True
        self.pages, self.pongs, self.jobs = [], [], []
        self.table = Table(self.stored_room(), self.timing, self.rng, len(self.log))

    @property
    def state(self):
        return self.table.room.play.state

    def open(self, device, **how):
        page = Page(self, device, **how)
        self.table.expect_room_for(page.link)
        self.pages.append(page)
        self.carry_out(self.table.connect(page.link, self.now))
        return page

    def seat(self, devices, round_trips=None, **settings):
        """A page and a seat for each letter. The first is the host, and starts."""
        pages = [self.open(d, round_trip=(round_trips or {}).get(d, 0.0)) for d in devices]
        for page in pages:
            page.do("sit", name=page.device.upper(), face="cat")
        pages[0].do("configure", settings={"first": 0, **settings})
        self.wait(1.5)
        return pages

    def deal(self, setup):
        """Start a game with these cards, which need not be a whole deck."""
        room = self.table.room
        options = room.game.read_options(room.arrangement.settings.options)
        names = [seat.name for seat in room.arrangement.seats]
        lawful = Playthrough(room.game, names, options, room.game.deal(self.rng, len(names), options, 0))
        room.apply(Dealt("scripted", 1, write_record(lawful)))
        room.play = Playthrough(room.game, names, options, setup)
        self.carry_out(self.table.tick(self.now))

    def deliver(self, page, message):
        self.carry_out(self.table.receive(page.link, read_message(msgspec.json.encode(message)), self.now))

    def carry_out(self, effects):
        if effects.store:
            self.log = [*([] if effects.replaces_log else self.log), msgspec.json.encode(effects.store)]
        if effects.finished:
            self.finished.append(effects.finished)
        self.jobs += effects.think
        for page in self.pages:
            for notice in effects.send.get(page.link, ()):
                page.hear(ht.to_json(notice))
            page.closed |= page.link in effects.close

    def finish_thinking(self, effort=0.05):
        while self.jobs:
            job = self.jobs.pop(0)
            self.carry_out(self.table.thought(job.id, think(job, effort), self.now))

    def wait(self, seconds):
        end = self.now + seconds
        for _ in range(100_000):
            self.pongs.sort(key=lambda pong: pong[0])
            pong_at = self.pongs[0][0] if self.pongs else float("inf")
            due = min(pong_at, self.table.deadline or float("inf"))
            if due > end:
                self.now = end
                return
            self.now = max(self.now, due)
            if due < pong_at:
                self.carry_out(self.table.tick(self.now))
                continue
            _, page, n = self.pongs.pop(0)
            if not page.closed:
                self.deliver(page, {"type": "pong", "n": n})
        raise AssertionError("the table is spinning")
