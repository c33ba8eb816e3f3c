"""The market in simulated time, for bots and learners that each have a speed.

It keeps a table's usual pace, but has no time limits and no handicaps.
"""

from random import Random
from typing import Any, NamedTuple

from happytable.core.playthrough import Playthrough
from happytable.core.turn_order import Reaction, TurnOrder
from happytable.core.types import Move
from happytable.games.market.moves import Shop
from happytable.games.market.reaction_times import BEAT, DEAD_HEAT, Task, task_of, time_to_move
from happytable.games.market.rules import State


class _Plan(NamedTuple):
    task: Task
    cards: int
    ready: float


class _Race(NamedTuple):
    supply: int
    after: int
    """The number of moves made by then."""
    announced: float


class Clock(TurnOrder):
    def __init__(self, play: Playthrough, rng: Random, reaction: Reaction) -> None:
        super().__init__(play, rng)
        self._reaction = reaction
        self._now = 0.0
        self._plans: dict[int, _Plan] = {}
        self._races: list[_Race] = []
        self._times: dict[int, float] = {}
        """Of each move, by the number of moves before it."""

    def next_seat(self) -> int:
        seat = self._queue()[0]
        self._advance_to(seat, len(self._play.moves))
        return seat

    def contenders(self) -> list[int]:
        queue = self._queue()
        racers = [seat for seat in queue if self._plans[seat].task == "race"]
        return sorted(racers) if queue and queue[0] in racers else queue[:1]

    def at_once(self, moves: list[Move]) -> list[Move]:
        """A purchase ends the race, and a checkout may change it, so the moves after either are dropped."""
        chosen, made = {move.seat: move for move in moves}, list[Move]()
        for seat in sorted(self._queue(), key=lambda seat: (self._due(seat), seat not in chosen)):
            if seat not in chosen:
                break
            self._advance_to(seat, len(self._play.moves) + len(made))
            made.append(chosen[seat])
            if type(chosen[seat]) is Shop:
                break
        return made

    def races(self) -> list[dict[str, Any]]:
        races: list[dict[str, Any]] = [{"after": race.after, "grabs": []} for race in self._races]
        for number, move in enumerate(self._play.moves):
            if type(move) is Shop and number in self._times:
                index = sum(race.after <= number for race in self._races) - 1
                ms = round(1000 * (self._times[number] - self._races[index].announced))
                grab = {"seat": move.seat, "ms": ms, "card": list(move.card), "outcome": "won"}
                races[index]["grabs"].append(grab)
        return races

    def _queue(self) -> list[int]:
        """The seats that have a move to make, soonest first. A dead heat goes by lot."""
        position: State = self._play.state
        seats = position.to_move()
        paying = [seat for seat in seats if position.owes_checkout[seat]]
        if position.options.kids and any(seat != position.supplier for seat in paying):
            # The children's game has the relaxed pace, at which nobody misses a race by paying.
            seats = paying
        elif position.phase == "race" and not (self._races and self._races[-1].supply == position.supplies):
            self._races.append(_Race(position.supplies, len(self._play.moves), self._now))
            self._plans = {seat: plan for seat, plan in self._plans.items() if plan.task != "race"}
        self._plans = {seat: self._plan(seat) for seat in seats}
        return sorted(self._plans, key=lambda seat: (self._due(seat), self._rng.random()))

    def _plan(self, seat: int) -> _Plan:
        position: State = self._play.state
        task, cards, plan = task_of(position, seat), len(position.hands[seat]), self._plans.get(seat)
        assert task is not None
        if plan and (plan.task, plan.cards) == (task, cards):
            return plan
        left = plan.ready - self._now if plan and plan.task == task else None
        wait = time_to_move(position, seat, self._reaction[seat], self._rng, left)
        return _Plan(task, cards, self._now + wait)

    def _due(self, seat: int) -> float:
        task, _, ready = self._plans[seat]
        return max(ready, self._races[-1].announced + BEAT + DEAD_HEAT) if task == "race" else ready

    def _advance_to(self, seat: int, moves_before: int) -> None:
        self._now = self._times[moves_before] = self._due(seat)
        del self._plans[seat]
