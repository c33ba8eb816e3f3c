"""When each bot at the market makes its next move."""

from happytable.games.market.moves import Pass
from happytable.games.market.rules import State
from happytable.table.context import Context
from happytable.table.drivers.bots import Bots
from happytable.table.games.market import reaction_times
from happytable.table.games.market.messages import Task
from happytable.table.games.market.settings import lobby_of


class BotTimes:
    def __init__(self, context: Context, position: State, bots: Bots) -> None:
        self._context = context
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
        if task == "race":
            median = min(median, reaction_times.AMONG_BOTS) if unwatched else median
            wait = scale * (reaction_times.reaction(median, cards, context.rng) + self._reach(seat))
        else:
            wait = scale * reaction_times.pause(task, median, context.rng)
        if bots.has_planned(seat, (look, cards - 1, unwatched)):
            # A gift is one more card to look at, and no reason to start again.
            wait = max(bots.planned_for(seat) - now, scale * reaction_times.QUICKEST)
        soonest = bots.planned_for(seat) if bots.has_planned(seat, (look, cards, False)) else race_ends - 1
        move = bots.plan(seat, level, (look, cards, unwatched), now + wait)
        if task == "race":
            wait *= reaction_times.SURE_OF_NOTHING if type(move) is Pass else 1
            bots.reschedule(seat, min(now + wait, max(now, soonest)))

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
        return reaction_times.REACH if by_hand and lobby.seats[bot].strength else 0
