"""The bots in one game: what each is about to do, and when."""

from collections.abc import Hashable
from dataclasses import dataclass
from pkgutil import resolve_name

from happytable.core.playthrough import Playthrough
from happytable.core.types import Move, Observation
from happytable.table.context import Context
from happytable.table.protocol.choices import Level


def experts_move(bot: str, observation: Observation, seed: int, effort: float) -> Move:
    """Runs in a worker."""
    move: Move = resolve_name(bot)(seed=seed, effort=effort).choose(observation)
    return move


@dataclass(slots=True)
class _Plan:
    decision: Hashable
    """Names what the bot is deciding; when that changes, the plan is void."""
    due: float
    move: Move | None
    job: int | None
    patience: float = 0.0


class Bots:
    def __init__(self, context: Context, playthrough: Playthrough) -> None:
        self._context = context
        self._playthrough = playthrough
        self._plans: dict[int, _Plan] = {}

    def planning(self) -> list[int]:
        """The seats that have a plan."""
        return list(self._plans)

    def has_planned(self, seat: int, decision: Hashable) -> bool:
        return seat in self._plans and self._plans[seat].decision == decision

    def plan(self, seat: int, level: Level, decision: Hashable, due: float) -> None:
        playthrough, context = self._playthrough, self._context
        own_bot = context.state.lobby.seats[seat].own_bot if context.own_bots is not None else None
        thinks = (own_bot or level == "expert") and len(playthrough.state.legal_moves(seat)) > 1
        if thinks and own_bot:
            where = context.state.code, (context.state.game_id, seat)
            job = context.jobs.ask(own_bot, *where, playthrough.game, playthrough.observe(seat), self._seed())
            self._plans[seat] = _Plan(decision, due, None, job, context.timing.own_bot_patience)
        elif thinks:
            job = context.jobs.start(
                f"{__name__}:experts_move",
                playthrough.game.bots[level],
                playthrough.observe(seat),
                self._seed(),
            )
            self._plans[seat] = _Plan(decision, due, None, job, context.timing.patience)
        else:
            move = self.quick_choice(seat, "normal" if level == "expert" else level)
            self._plans[seat] = _Plan(decision, due, move, None)

    def planned_for(self, seat: int) -> float:
        return self._plans[seat].due

    def cancel(self, seat: int) -> None:
        self._plans.pop(seat, None)

    def cancel_all(self) -> None:
        self._plans.clear()

    def job_done(self, job: int, move: Move | None, now: float) -> None:
        for seat, plan in self._plans.items():
            if plan.job == job:
                plan.move, plan.due = move or self.quick_choice(seat), max(plan.due, now)

    def due(self, seat: int) -> float:
        """When to `take` its move."""
        plan = self._plans[seat]
        return plan.due if plan.move else plan.due + plan.patience

    def take(self, seat: int) -> Move:
        """The planned move, or a quick one if the worker's is not in: a table never waits long."""
        return self._plans.pop(seat).move or self.quick_choice(seat)

    def quick_choice(self, seat: int, level: Level = "normal") -> Move:
        rules = self._playthrough.game
        return rules.read_own_move(
            rules.make_bot(level, self._seed()).choose(self._playthrough.observe(seat)), seat
        )

    def _seed(self) -> int:
        return self._context.rng.getrandbits(32)
