"""Hints at the table. Each is worked out once a turn, by a worker, and goes only to the seat that asked."""

from happytable.core.playthrough import Playthrough
from happytable.games.turkey.coach.types import Hint
from happytable.table.context import Context
from happytable.table.games.turkey.messages import HintGiven
from happytable.table.inbox import Received
from happytable.table.protocol.commands import SeatCommand
from happytable.table.protocol.refusals import Refusal

_HINT = "happytable.games.turkey.coach.hints:hint"


class Hints:
    def __init__(self, context: Context, playthrough: Playthrough) -> None:
        self._context = context
        self._playthrough = playthrough
        self._given: dict[int, HintGiven[Hint]] = {}
        self._asked: dict[int, tuple[Received[SeatCommand], int]] = {}
        """By job, the command and the turn at which it was sent."""

    def ask(self, received: Received[SeatCommand]) -> None:
        seat, context = received.command.seat, self._context
        turn = context.state.turns[seat]
        if seat not in self._playthrough.state.to_move():
            raise Refusal("not_now")
        if seat in self._given and self._given[seat].turn == turn:
            self._give(received, self._given[seat])
            return
        for job, (earlier, asked_at) in self._asked.items():
            if (earlier.command.seat, asked_at) == (seat, turn):
                # After a reload or a second tap, the same hint is already on its way.
                context.inbox.answer(earlier)
                self._asked[job] = received, turn
                return
        job = context.jobs.start(_HINT, self._playthrough.observe(seat), context.rng.getrandbits(32))
        self._asked[job] = received, turn

    def job_done(self, job: int, hint: Hint | None) -> None:
        if job not in self._asked:
            return
        received, turn = self._asked.pop(job)
        if hint is None:
            self._context.inbox.answer(received, Refusal("busy"))
        else:
            self._give(received, HintGiven(received.command.seat, turn, hint))

    def abandon(self) -> None:
        while self._asked:
            received, _ = self._asked.popitem()[1]
            self._context.inbox.answer(received, Refusal("not_now"))

    def _give(self, received: Received[SeatCommand], hint: HintGiven[Hint]) -> None:
        context, self._given[hint.seat] = self._context, hint
        for connection in context.connections.all:
            if hint.seat in context.state.seats_of(connection):
                context.connections.send(connection, hint)
        context.inbox.answer(received)
