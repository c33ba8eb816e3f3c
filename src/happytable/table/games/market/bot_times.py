"""When each bot at the market makes its next move."""

from typing import Literal

from happytable.games.market.moves import Pass
from happytable.games.market.rules import State
from happytable.table.context import Context
from happytable.table.drivers.bots import Bots
from happytable.table.games.market import reaction_times
from happytable.table.games.market.handicaps import pace_keepers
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
        setters = self._pace_setters(seat) if task == "race" else None
        look = context.state.turns[seat], race if task == "race" else None, setters
        if bots.has_planned(seat, (look, cards)):
            return
        scale = context.timing.bots * (reaction_times.RELAXED if lobby.settings.relaxed else 1)
        if isinstance(setters, tuple):
            wait = context.timing.bots * self._paced_reaction(setters, seat)
        elif task == "race" and setters != "only bots":
            wait = scale * reaction_times.reaction(level, cards, context.rng)
        else:
            wait = scale * reaction_times.pause(task, context.rng)
        if bots.has_planned(seat, (look, cards - 1)):
            # A gift is one more card to look at, and no reason to start again.
            wait = max(bots.planned_for(seat) - now, scale * reaction_times.QUICKEST)
        move = bots.plan(seat, level, (look, cards), now + wait)
        if task == "race":
            wait *= reaction_times.SURE_OF_NOTHING if type(move) is Pass else 1
            bots.reschedule(seat, min(now + wait, max(now, race_ends - 1)))

    def _pace_setters(self, bot: int) -> tuple[int, ...] | Literal["only bots"] | None:
        """The seats whose pace a bot keeps to in this race. None if it keeps its own speed."""
        seats, position = lobby_of(self._context.state).seats, self._position
        if bot not in pace_keepers(seats):
            return None
        # Someone who is still choosing a gift from an earlier race is about to join this one.
        people = [
            seat
            for seat in range(len(seats))
            if not (seats[seat].bot or position.passed[seat] or seat == position.supplier)
        ]
        return (
            (tuple(seat for seat in people if seats[seat].sets_the_pace) or None) if people else "only bots"
        )

    def _paced_reaction(self, people: tuple[int, ...], bot: int) -> float:
        """The bot allows for the delays that the table adds, but not for one that the host gave it."""
        lobby = lobby_of(self._context.state)
        delays = lobby.delays_ms()
        pace = max(lobby.seats[seat].pace_ms + delays[seat] for seat in people)
        delay = delays[bot] - lobby.seats[bot].delay_ms
        return reaction_times.paced(pace / 1000, delay / 1000, self._context.rng)
