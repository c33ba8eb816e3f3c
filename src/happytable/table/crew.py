"""The bots at a table: what each is about to do, and when."""

from collections.abc import Hashable
from dataclasses import dataclass

from happytable.core.types import Move
from happytable.registry import make_bot
from happytable.table.arrangement import Level
from happytable.table.gathering import Gathering


@dataclass(slots=True)
class Plan:
    decision: Hashable
    """Names what the bot is deciding; when that changes, the plan is void."""
    due: float
    move: Move | None
    job: int | None


class Crew:
    def __init__(self, gathering: Gathering) -> None:
        self._gathering = gathering
        self.plans: dict[int, Plan] = {}

    def has_planned(self, seat: int, decision: Hashable) -> bool:
        return seat in self.plans and self.plans[seat].decision == decision

    def plan(self, seat: int, level: Level, decision: Hashable, due: float) -> Plan:
        if level == "expert" and len(self._gathering.play.state.legal_moves(seat)) > 1:
            plan = Plan(decision, due, None, self._gathering.think("move", seat))
        else:
            plan = Plan(
                decision, due, self.quick_choice(seat, "normal" if level == "expert" else level), None
            )
        self.plans[seat] = plan
        return plan

    def quick_choice(self, seat: int, level: Level = "normal") -> Move:
        game, play = self._gathering.room.game, self._gathering.play
        return game.read_own_move(
            make_bot(game.name, level, self._gathering.seed()).choose(play.observe(seat)), seat
        )

    def thought(self, job: int, move: Move | None, now: float) -> None:
        for seat, plan in self.plans.items():
            if plan.job == job:
                plan.move, plan.due = move or self.quick_choice(seat), max(plan.due, now)

    def due(self, seat: int) -> float:
        plan = self.plans[seat]
        return plan.due if plan.move else plan.due + self._gathering.timing.patience

    def take(self, seat: int) -> Move:
        """The planned move, or a quick one if the expert's is not in: a table never waits long."""
        return self.plans.pop(seat).move or self.quick_choice(seat)
