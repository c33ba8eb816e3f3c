"""Simulated people on simulated networks, at the tests' virtual table. See race.py."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from pathlib import Path
from random import Random
from typing import Any, Literal

sys.path.append(str(Path(__file__).parents[1]))

import msgspec

from happytable.games.market.pieces import CALLS, Card
from happytable.table.connections import Connection
from happytable.table.games.market.handicaps import Shopper
from happytable.table.games.market.messages import Grab, Pass
from happytable.table.games.market.settings import MarketLobby, MarketSettings
from happytable.table.games.market.timing import RaceTiming
from happytable.table.protocol import commands as cmd
from happytable.table.protocol.choices import Level
from tests.support.simulation import VirtualClock
from tests.support.virtual import VirtualTable

SIGMA = 0.4
CHOOSING_SECONDS = 0.6
"""For a checkout, an opening, a clearance or an offer."""
FIRST_GUESS = RaceTiming().too_soon + 0.01
"""The soonest that a tap counts."""


@dataclass(frozen=True)
class Habits:
    median: float = 2.0
    round_trip: float = 0.02
    jitter: float = 0.004
    """The round trip's standard deviation."""
    claims_zero: bool = False
    stalls_pongs: bool = False
    guesses: Literal["never", "once", "always"] = "never"
    young: bool = False
    more_time: bool = False


# The parts of a notice that a player looks at.


class _Stall(msgspec.Struct):
    basket: Card


class _View(msgspec.Struct):
    stall: _Stall
    race: int | None
    locked_ms: list[int]


class _Own(msgspec.Struct):
    turn: int
    hand: list[Card]
    task: str | None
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
        self.painted = 0.0
        self.decision: object = None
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
        self.view, self.own, now = view, own, self.sitting.now
        if view.race != self.race:
            self.race, self.painted, self.guessed = view.race, now, False
        locked = view.locked_ms[self.seat] / 1000
        decision = (own.task, own.turn, own.task == "race" and self.race)
        if decision == self.decision:
            return
        self.decision = decision
        if own.task != "race":
            wait = CHOOSING_SECONDS
        elif self.will_guess():
            wait = max(locked, self.painted + FIRST_GUESS - now)
        else:
            wait = max(locked, self.reaction())
        if own.task:
            self.sitting.at(now + wait, self.act, decision)

    def reaction(self) -> float:
        return self.rng.lognormvariate(log(self.habits.median), SIGMA)

    def will_guess(self) -> bool:
        return self.habits.guesses == "always" or (self.habits.guesses == "once" and not self.guessed)

    def act(self, decision: object) -> None:
        own, command_id = self.own, self.sitting.new_id()
        if decision != self.decision:
            return
        if self.race is None or own.task != "race":
            self.say(cmd.MakeMove(command_id, self.seat, own.turn, own.suggestion))
            return
        fitting = [card for card in own.hand if card in CALLS[self.view.stall.basket]]
        card = self.rng.choice(own.hand) if self.will_guess() else max(fitting, key=len, default=None)
        if card is None:
            self.say(Pass(command_id, self.seat, self.race))
            return
        ms = (self.sitting.now - self.painted) * 1000
        self.say(Grab(command_id, self.seat, self.race, list(card), 0 if self.habits.claims_zero else ms))
        self.guessed = True
        if card in fitting:
            self.sitting.fitting_grabs.setdefault(self.race, []).append((ms, self.seat))
        else:
            # It looks during the lock, and goes again the moment that the lock ends.
            unlocked = RaceTiming().lock + self.habits.round_trip + 0.02
            self.sitting.at(
                self.sitting.now + max(unlocked, 0 if self.will_guess() else self.reaction()),
                self.act,
                decision,
            )


class Sitting:
    def __init__(
        self, people: list[Habits], settings: MarketSettings, seed: int, bots: Sequence[Level] = ()
    ) -> None:
        self.fitting_grabs: dict[int, list[tuple[float, int]]] = {}
        seats = tuple(
            Shopper(seat, "x", "cat", str(seat), young=each.young, more_time=each.more_time)
            for seat, each in enumerate(people)
        )
        seats += tuple(Shopper(len(people) + n, "x", "bot", bot=level) for n, level in enumerate(bots))
        lobby = MarketLobby("market", "0", seats, settings=settings)
        self._table = table = VirtualTable("market", seed, entries=[lobby])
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

    def races_rightly_won(self) -> list[bool]:
        return [
            grab["seat"] == min(self.fitting_grabs[self._state.serial(index)])[1]
            for index, race in enumerate(self._state.record()["races"])
            for grab in race["grabs"]
            if grab["outcome"] == "won"
        ]
