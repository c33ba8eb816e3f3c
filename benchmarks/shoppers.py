"""Simulated people on simulated networks, round the real table in virtual time. See race.py."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from math import log
from random import Random
from typing import Any, Literal

from happytable.core.types import to_json
from happytable.games.market.pieces import CALLS
from happytable.table import commands as cmd
from happytable.table.arrangement import Arrangement, Seat, Settings
from happytable.table.effects import Effects
from happytable.table.links import Link
from happytable.table.notices import Ping, Play
from happytable.table.room import Room
from happytable.table.table import Table
from happytable.table.timing import Timing

SIGMA = 0.4
CHOOSING_SECONDS = 0.6
"""For a checkout, an opening, a clearance or an offer."""
FIRST_GUESS = Timing().too_soon + 0.01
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


class Shopper:
    def __init__(self, sitting: "Sitting", seat: int, habits: Habits) -> None:
        self.sitting, self.seat, self.habits, self.rng = sitting, seat, habits, sitting.rng
        self.link = Link(str(seat))
        self.play: Play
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

    def send(self, message: cmd.Command | cmd.Pong) -> None:
        self.sitting.at(self.arrival("up"), self.sitting.receive, self.link, message)

    def hear(self, notices: list[Any]) -> None:
        for notice in notices:
            if type(notice) is Play:
                self.look(notice)
            elif type(notice) is Ping and self.habits.stalls_pongs:
                self.sitting.at(self.sitting.now + 0.4, self.send, cmd.Pong(notice.n))
            elif type(notice) is Ping:
                self.send(cmd.Pong(notice.n))

    def look(self, play: Play) -> None:
        assert play.race is not None
        self.play, own, now = play, play.own[0], self.sitting.now
        if play.race.id != self.race:
            self.race, self.painted, self.guessed = play.race.id, now, False
        locked = play.race.locked_ms[self.seat] / 1000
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
        own, key = self.play.own[0], self.sitting.new_id()
        if decision != self.decision:
            return
        if self.race is None or own.task != "race":
            self.send(cmd.MakeMove(key, self.seat, own.turn, to_json(own.suggestion)))
            return
        fitting = [card for card in own.view.hand if card in CALLS[own.view.basket]]
        card = self.rng.choice(own.view.hand) if self.will_guess() else max(fitting, key=len, default=None)
        if card is None:
            self.send(cmd.Pass(key, self.seat, self.race))
            return
        ms = (self.sitting.now - self.painted) * 1000
        self.send(cmd.Grab(key, self.seat, self.race, list(card), 0 if self.habits.claims_zero else ms))
        self.guessed = True
        if card in fitting:
            self.sitting.fitting_grabs.setdefault(self.race, []).append((ms, self.seat))
        else:
            # It looks during the lock, and goes again the moment that the lock ends.
            unlocked = Timing().lock + self.habits.round_trip + 0.02
            self.sitting.at(
                self.sitting.now + max(unlocked, 0 if self.will_guess() else self.reaction()),
                self.act,
                decision,
            )


class Sitting:
    def __init__(self, people: list[Habits], settings: Settings, seed: int) -> None:
        self.rng, self.now = Random(seed), 0.0
        self.fitting_grabs: dict[int, list[tuple[float, int]]] = {}
        self._agenda: list[tuple[float, int, Callable[..., None], tuple[Any, ...]]] = []
        self._order = count()
        seats = tuple(
            Seat(seat, "x", "cat", str(seat), young=habits.young) for seat, habits in enumerate(people)
        )
        self.room = Room("", [Arrangement("market", "0", seats, settings=settings)])
        self._table = Table(self.room, Timing(), self.rng)
        self._shoppers = {
            (each := Shopper(self, seat, habits)).link: each for seat, habits in enumerate(people)
        }
        self._carry_out(self._table.connect_all(list(self._shoppers), 0))
        self._run(lambda: self.now > 2)

    def new_id(self) -> str:
        return str(next(self._order))

    def at(self, time: float, act: Callable[..., None], *arguments: Any) -> None:
        heapq.heappush(self._agenda, (time, next(self._order), act, arguments))

    def receive(self, link: Link, message: cmd.Command | cmd.Pong) -> None:
        self._carry_out(self._table.receive(link, message, self.now))

    def _carry_out(self, effects: Effects) -> None:
        for link, notices in effects.send.items():
            shopper = self._shoppers[link]
            self.at(shopper.arrival("down"), shopper.hear, notices)

    def _run(self, done: Callable[[], object]) -> None:
        while not done():
            deadline = self._table.deadline
            assert deadline is not None
            if self._agenda and self._agenda[0][0] < deadline:
                self.now, _, act, arguments = heapq.heappop(self._agenda)
                act(*arguments)
            else:
                self.now = max(self.now, deadline)
                self._carry_out(self._table.tick(self.now))

    def play(self) -> list[int]:
        """One game; returns its winners."""
        self.receive(next(iter(self._shoppers)), cmd.Start(self.new_id()))
        assert self.room.play is not None
        state = self.room.play.state
        self._run(lambda: state.result)
        return list(state.result.winners)

    def races_rightly_won(self) -> list[bool]:
        return [
            grab.seat == min(self.fitting_grabs[self.room.race_id(grab.race)])[1]
            for race in self.room.races
            for grab in race.grabs
            if grab.outcome == "won"
        ]
