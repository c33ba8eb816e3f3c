"""When each bot at the market makes its next move."""

from happytable.games.market.reaction_times import Task, time_to_move
from happytable.games.market.rules import State
from happytable.table.context import Context
from happytable.table.drivers.bots import Bots
from happytable.table.games.market.settings import lobby_of
from happytable.table.games.market.speeds import REACH
from happytable.table.games.market.timing import RaceTiming


class BotTimes:
    def __init__(self, context: Context, timing: RaceTiming, position: State, bots: Bots) -> None:
        self._context = context
        self._timing = timing
        self._position = position
        self._bots = bots

    def plan(self, seat: int, task: Task, race: int | None, race_ends: float, now: float) -> None:
        """A plan that still holds is kept."""
        context, bots, lobby = self._context, self._bots, lobby_of(self._context.state)
        level, cards = lobby.seats[seat].bot, len(self._position.hands[seat])
        assert level is not None
        unwatched = task == "race" and self._only_bots_can_race()
        look = context.state.turns[seat], race if task == "race" else None
        if bots.has_planned(seat, (look, cards, unwatched)):
            return
        median, scale = lobby.median_of(lobby.seats[seat]), context.timing.bots
        median = min(median, self._timing.among_bots) if unwatched else median
        was_given_a_card = bots.has_planned(seat, (look, cards - 1, unwatched))
        left = (bots.planned_for(seat) - now) / scale if was_given_a_card else None
        due = now + scale * time_to_move(self._position, seat, median, context.rng, left, self._reach(seat))
        if task == "race":
            soonest = (
                bots.planned_for(seat) if bots.has_planned(seat, (look, cards, False)) else race_ends - 1
            )
            due = min(due, max(now, soonest))
        bots.plan(seat, level, (look, cards, unwatched), due)

    def _only_bots_can_race(self) -> bool:
        """Someone who is still choosing a gift is about to join this race, or needs the time for the next."""
        position = self._position
        return all(
            seat.bot or not (position.in_the_race(index) or position.owes_checkout[index])
            for index, seat in enumerate(lobby_of(self._context.state).seats)
        )

    def _reach(self, bot: int) -> float:
        """A child only ever taps a card."""
        lobby = lobby_of(self._context.state)
        by_hand = lobby.settings.call_it and not any(seat.young for seat in lobby.seats)
        return REACH if by_hand and lobby.seats[bot].strength else 0
