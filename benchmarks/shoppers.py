"""Simulated people on simulated networks, at the tests' virtual table. See race.py.

A player finds a card some time after seeing the new foods, and by hand then reaches for the food's place. One
who is ready before the basket lands on their own screen reacts to the landing. A buyer checks out once they
or the table have pushed the basket back. If the next basket has come by then, they start to look at
it when they send the gift, since the page does not wait for the table's answer.
"""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from math import ceil, log
from pathlib import Path
from random import Random
from typing import Any, Literal

sys.path.append(str(Path(__file__).parents[1]))

import msgspec

from happytable.games.market.pieces import CALLS, Card
from happytable.games.market.reaction_times import hand_factor
from happytable.table.connections import Connection
from happytable.table.games.market.handicaps import Shopper
from happytable.table.games.market.messages import Grab, Pass, Push
from happytable.table.games.market.plugin import Market
from happytable.table.games.market.settings import MarketLobby, MarketSettings
from happytable.table.games.market.timing import RaceTiming
from happytable.table.lobby.lobby import Lobby
from happytable.table.lobby.seats import with_bot
from happytable.table.management.reports import reports_of
from happytable.table.protocol import commands as cmd
from happytable.table.protocol.choices import Level
from happytable.table.protocol.notices import Report
from tests.support.simulation import VirtualClock
from tests.support.virtual import VirtualTable

SIGMA = 0.4
CHOOSING_SECONDS = 0.6
"""For a checkout, an opening, a clearance or an offer."""
REACH_SECONDS = 0.4
"""By hand, from choosing a card to touching a place in the basket."""
AFTER_THE_LANDING = log(0.25), 0.2
"""The lognormal reaction of a player who is only waiting for it."""
BEFORE_A_PUSH = log(0.6), 0.25
MASHES_PER_SECOND = 8
TIMING = RaceTiming()


@dataclass(frozen=True)
class Habits:
    median: float = 2.0
    round_trip: float = 0.02
    jitter: float = 0.004
    """The round trip's standard deviation."""
    claims_zero: bool = False
    stalls_pongs: bool = False
    guesses: Literal["never", "once", "always"] = "never"
    holds: bool = False
    """By hand, they leave it to the table to push the basket back."""
    mashes: bool = False
    """Once they have found their card they keep tapping, and the first tap after the landing counts."""
    scans: bool = False
    """Whether a larger hand takes them longer, as it does a bot."""
    young: bool = False
    more_time: bool = False


# The parts of a notice that a player looks at.


class _Stall(msgspec.Struct):
    basket: Card
    supplier: int | None


class _View(msgspec.Struct):
    stall: _Stall
    race: int | None
    lands_ms: int
    holder: int | None


class _Own(msgspec.Struct):
    turn: int
    hand: list[Card]
    task: str | None
    by_hand: bool = False
    suggestion: dict[str, Any] = {}


class _Notice(msgspec.Struct):
    type: str
    n: int = 0
    view: _View | None = None
    own: list[_Own] = []


_read = msgspec.json.Decoder(list[_Notice]).decode


class Player:
    """A person and their network. It is the transport to which the table sends."""

    def __init__(self, sitting: "Sitting", seat: int, habits: Habits) -> None:
        self.sitting, self.seat, self.habits, self.rng = sitting, seat, habits, sitting.rng
        self.connection = Connection(str(seat))
        self.view: _View
        self.own: _Own
        self.race: int | None = None
        self.holder: int | None = None
        self.painted = self.lands = self.pushed = self.unlocked = 0.0
        self.decision: object = None
        self.ready: float | None = None
        """When they could act on that decision if the basket had landed. None once they have acted."""
        self.plan = 0
        self.paid_in: int | None = None
        self.paid_with: Card = ()
        self.guessed = False
        self._clear = {"up": 0.0, "down": 0.0}

    def arrival(self, way: str) -> float:
        """A connection keeps its messages in order."""
        delay = max(self.rng.gauss(self.habits.round_trip / 2, self.habits.jitter / 2**0.5), 0)
        self._clear[way] = max(self._clear[way], self.sitting.now + delay)
        return self._clear[way]

    def say(self, message: cmd.Command | cmd.Pong) -> None:
        self.sitting.at(self.arrival("up"), self.sitting.receive, self.connection, message)

    def send(self, data: bytes) -> None:
        self.sitting.at(self.arrival("down"), self.hear, data)

    def close(self) -> None:
        raise RuntimeError("the table hung up")

    def hear(self, data: bytes) -> None:
        for notice in _read(data):
            if notice.view:
                self.look(notice.view, notice.own[0])
            elif notice.type == "ping" and self.habits.stalls_pongs:
                self.sitting.at(self.sitting.now + 0.4, self.say, cmd.Pong(notice.n))
            elif notice.type == "ping":
                self.say(cmd.Pong(notice.n))

    def look(self, view: _View, own: _Own) -> None:
        if own.task == "give" and own.turn == self.paid_in:
            own = self.once_paid(view, own)
        self.view, self.own, now = view, own, self.sitting.now
        moved = (view.race, view.holder) != (self.race, self.holder)
        if view.race != self.race:
            self.race, self.painted, self.guessed = view.race, now, False
            self.pushed = now + view.lands_ms / 1000 - TIMING.slide
            if view.holder == self.seat and not self.habits.holds:
                self.sitting.at(now + self.rng.lognormvariate(*BEFORE_A_PUSH), self.push, view.race)
        # An earlier buyer's checkout goes on while the basket is with somebody else.
        own_basket = view.stall.supplier == self.seat
        if moved:
            self.holder, self.lands = view.holder, now + view.lands_ms / 1000
        decision = (own.task, own.turn, own.task == "race" and self.race)
        if decision != self.decision:
            self.decision = decision
            if own.task == "race":
                self.get_ready()
            else:
                self.ready = now if own.task else None
        elif not moved or (own.task != "race" and not own_basket):
            return
        self.schedule()

    def once_paid(self, view: _View, own: _Own) -> _Own:
        hand, racing = own.hand.copy(), view.race is not None and view.stall.supplier != self.seat
        hand.remove(self.paid_with)
        return _Own(own.turn + 1, hand, "race" if racing else None, own.by_hand)

    def get_ready(self) -> None:
        """They look during a lock, and go again the moment that it ends."""
        median = self.habits.median * (hand_factor(len(self.own.hand)) if self.habits.scans else 1)
        looking = 0 if self.will_guess() else self.rng.lognormvariate(log(median), SIGMA)
        self.ready = max(self.unlocked, self.sitting.now + looking + REACH_SECONDS * self.own.by_hand)

    def schedule(self) -> None:
        self.plan += 1
        if self.ready is not None:
            self.sitting.at(self.touches_at(self.ready), self.act, self.plan)

    def touches_at(self, ready: float) -> float:
        if self.own.task != "race":
            return max(ready, self.pushed) + CHOOSING_SECONDS
        if self.will_guess():
            return max(ready, self.lands)
        if self.habits.mashes:
            return ready + ceil(max(self.lands - ready, 0) * MASHES_PER_SECOND) / MASHES_PER_SECOND
        return max(ready, self.lands + self.rng.lognormvariate(*AFTER_THE_LANDING))

    def will_guess(self) -> bool:
        return self.habits.guesses == "always" or (self.habits.guesses == "once" and not self.guessed)

    def push(self, race: int) -> None:
        self.say(Push(self.sitting.new_id(), self.seat, race))
        if race == self.race and self.sitting.now < self.pushed:
            self.pushed = self.sitting.now
            self.schedule()

    def act(self, plan: int) -> None:
        if plan != self.plan:
            return
        own, command_id, self.ready = self.own, self.sitting.new_id(), None
        if self.race is None or own.task != "race":
            self.say(cmd.MakeMove(command_id, self.seat, own.turn, own.suggestion))
            if own.task == "give":
                self.paid_in, self.paid_with = own.turn, tuple(own.suggestion["card"])
                self.look(self.view, own)
            return
        calls = CALLS[self.view.stall.basket]
        fitting = [card for card in own.hand if card in calls]
        card = self.rng.choice(own.hand) if self.will_guess() else max(fitting, key=len, default=None)
        if card is None:
            self.say(Pass(command_id, self.seat, self.race))
            return
        ms = (self.sitting.now - self.painted) * 1000
        food = calls[card][1] if own.by_hand and card in calls else None
        self.say(
            Grab(command_id, self.seat, self.race, list(card), 0 if self.habits.claims_zero else ms, food)
        )
        self.guessed = True
        if card in fitting:
            self.sitting.fitting_grabs.setdefault(self.race, []).append((ms, self.seat))
        else:
            self.unlocked = self.sitting.now + TIMING.lock + self.habits.round_trip + 0.02
            self.get_ready()
            self.schedule()


class Sitting:
    def __init__(
        self,
        people: list[Habits],
        settings: MarketSettings,
        seed: int,
        bots: Sequence[Level | None] = (),
        timing: RaceTiming = TIMING,
    ) -> None:
        """A bot with no level is a rival."""
        self.fitting_grabs: dict[int, list[tuple[float, int]]] = {}
        seats = tuple(
            Shopper(seat, "x", "cat", str(seat), young=each.young, more_time=each.more_time)
            for seat, each in enumerate(people)
        )
        lobby: Lobby = MarketLobby("market", "0", seats, settings=settings, seats_made=len(seats))
        lobby = reduce(with_bot, bots, lobby)
        self._table = table = VirtualTable(
            "market", seed, plugins={"market": Market(timing)}, entries=[lobby]
        )
        self._clock: VirtualClock = table.clock
        self.rng: Random = table.environment.rng
        self._state = table.state
        self.at = table.clock.call_at
        self._players = [Player(self, seat, habits) for seat, habits in enumerate(people)]
        for player in self._players:
            self._table.runner.join(player.connection, player)
        table.wait(2)

    @property
    def now(self) -> float:
        return self._clock.time

    def new_id(self) -> str:
        return str(next(self._table.ids))

    def receive(self, connection: Connection, message: cmd.Command | cmd.Pong) -> None:
        self._table.runner.receive(connection, msgspec.json.encode(message))

    def play(self) -> list[int]:
        """One game; returns its winners."""
        self.receive(self._players[0].connection, cmd.Start(self.new_id()))
        while self._state.stage == "playing":
            self._clock.run_next()
        assert self._state.playthrough is not None
        return list(self._state.playthrough.state.result.winners)

    def record(self) -> dict[str, Any]:
        """Of the last game."""
        record: dict[str, Any] = self._state.record()
        return record

    def report(self) -> Report:
        """The first player's, for the last game."""
        report = reports_of(self._state, self._table.plugins["market"])[0]
        assert report is not None
        return report

    def races_rightly_won(self) -> list[bool]:
        return [
            grab["seat"] == min(self.fitting_grabs[self._state.serial(index)])[1]
            for index, race in enumerate(self.record()["races"])
            for grab in race["grabs"]
            if grab["outcome"] == "won"
        ]
