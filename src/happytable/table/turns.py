"""The pace of a game of turns: bots that take a moment, an optional clock, and hints."""

from collections.abc import Iterator
from typing import Any

from happytable.core.playthrough import Playthrough
from happytable.table.commands import AskHint, MakeMove, SeatCommand
from happytable.table.gathering import Gathering, Request
from happytable.table.links import Link
from happytable.table.notices import HintInfo, Own, Play
from happytable.table.pace import Alarm, Limit, Pace
from happytable.table.refusals import Refusal

BOT_PAUSE = (0.6, 1.6)


def own_side(play: Playthrough, seat: int, turn: int) -> Own:
    choices = play.state.legal_moves(seat)
    return Own(seat, turn, play.game.view(play.state, seat), play.state.phase if choices else None, choices)


class Turns(Pace):
    ping_every = 5.0

    def __init__(self, gathering: Gathering) -> None:
        super().__init__(gathering)
        self._staged = len(self.play.events)
        self._staged_by = 0.0
        self._hints: dict[int, HintInfo] = {}
        self._hint_jobs: dict[int, tuple[Request[SeatCommand], int]] = {}

    def refresh(self, now: float) -> None:
        timing, arrangement = self.gathering.timing, self.room.arrangement
        news, self._staged = len(self.play.events) - self._staged, len(self.play.events)
        self._staged_by = max(self._staged_by, now) + timing.staging * max(news - 1, 0)
        clock, to_move = arrangement.settings.turn_clock, self.state.to_move()
        for seat in self.seats:
            level, turn = arrangement.seats[seat].bot, self.room.turns[seat]
            if not (level and seat in to_move):
                self.crew.plans.pop(seat, None)
            elif not self.crew.has_planned(seat, turn):
                self.crew.plan(seat, level, turn, now + timing.bots * self.gathering.rng.uniform(*BOT_PAUSE))
            if level or not clock or seat not in to_move:
                self.limits.pop(seat, None)
            elif seat not in self.limits or self.limits[seat].decision != (turn, clock):
                length = clock * self._sharing(seat)
                self.limits[seat] = Limit((turn, clock), self._staged_by + length, length)
                self.gathering.play_changed = True

    def _sharing(self, seat: int) -> int:
        """People on one device pick one after another."""
        seats = self.room.arrangement.seats
        return sum(other.device == seats[seat].device for other in seats) if self.state.phase == "pick" else 1

    def alarms(self) -> Iterator[Alarm]:
        for seat in self.crew.plans:
            yield self.crew.due(seat), self._bot_moves, seat
        for seat, limit in self.limits.items():
            yield limit.ends, self._time_is_up, seat

    def _bot_moves(self, seat: int, now: float) -> None:
        self.make(self.crew.take(seat))

    def _time_is_up(self, seat: int, now: float) -> None:
        self.make(self.crew.quick_choice(seat), overdue=True)

    def obey(self, request: Request[SeatCommand], now: float) -> None:
        if isinstance(request.command, MakeMove):
            self.make(self.read_move(request.command))
            self.gathering.accept(request)
            # Whoever moves has watched, or skipped, all that came before.
            self._staged_by = min(self._staged_by, now)
        elif isinstance(request.command, AskHint):
            self._ask_hint(request)
        else:
            raise Refusal("not_now")

    def _ask_hint(self, request: Request[SeatCommand]) -> None:
        seat = request.command.seat
        if not self.room.arrangement.settings.hints:
            raise Refusal("hints_off")
        if seat not in self.state.to_move() or any(
            r.command.seat == seat for r, _ in self._hint_jobs.values()
        ):
            raise Refusal("not_now")
        if seat in self._hints and self._hints[seat].turn == self.room.turns[seat]:
            self._give_hint(request, self._hints[seat])
        else:
            self._hint_jobs[self.gathering.think("hint", seat)] = request, self.room.turns[seat]

    def _give_hint(self, request: Request[SeatCommand], hint: HintInfo) -> None:
        self._hints[hint.seat] = hint
        for link in self.gathering.links:
            if hint.seat in link.seats:
                self.gathering.send(link, hint)
        self.gathering.answer(request, None)

    def thought(self, job: int, result: Any, now: float) -> None:
        if job not in self._hint_jobs:
            super().thought(job, result, now)
            return
        request, turn = self._hint_jobs.pop(job)
        if result is None:
            self.gathering.answer(request, Refusal("busy"))
        else:
            self._give_hint(request, HintInfo(request.command.seat, turn, result))

    def abandon(self) -> None:
        while self._hint_jobs:
            self.gathering.answer(self._hint_jobs.popitem()[1][0], Refusal("not_now"))

    def present(self, link: Link, now: float) -> Play:
        events, fresh = self.news(link, len(self.play.events))
        limits = self.limits
        return Play(
            self.room.game_id or "",
            [own_side(self.play, seat, self.room.turns[seat]) for seat in link.seats],
            events,
            fresh,
            [limits[seat].clock(now) if seat in limits else None for seat in self.seats] if limits else [],
            None if link.seats else self.room.game.view(self.state, None),
        )
