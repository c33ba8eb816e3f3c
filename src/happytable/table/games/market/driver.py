"""The market in time: when a basket is shown and lands, and how long each thing may take."""

from collections.abc import Iterator
from math import ceil

from happytable.games.market import events as ev
from happytable.games.market import moves
from happytable.games.market.pieces import CLEARANCE_CARD, Card, read_basket
from happytable.games.market.reaction_times import Task, task_of
from happytable.games.market.rules import State
from happytable.table.context import Context
from happytable.table.drivers.driver import Alarm, Driver, TimeLimit
from happytable.table.games.market import views
from happytable.table.games.market.bot_times import BotTimes
from happytable.table.games.market.log import does_nothing, keeps_missing
from happytable.table.games.market.messages import Grab, Mark, OwnView, Pass, PublicView, Push
from happytable.table.games.market.referee import Referee
from happytable.table.games.market.settings import lobby_of
from happytable.table.games.market.timing import Allowed, RaceTiming
from happytable.table.inbox import Received
from happytable.table.protocol.commands import MakeMove, SeatCommand
from happytable.table.protocol.notices import TimeLeft
from happytable.table.protocol.refusals import Refusal

NOBODY = -1


class MarketDriver(Driver):
    def __init__(self, context: Context, timing: RaceTiming) -> None:
        super().__init__(context)
        self._timing = timing
        self._referee = Referee(context, timing, self.position, self.make)
        self._relaxed = lobby_of(context.state).settings.relaxed
        self._bot_times = BotTimes(context, timing, self.position, self.bots)
        self._counting_down_to: float | None = None
        self._race_limit = TimeLimit(None, 0, 0)
        self._hidden_checkout: TimeLimit | None = None
        """The clock that others see while a purchase is hidden. A clearance's own would tell what it was."""
        self._point_at: float | None = None
        self._pointing = False
        self._marks: dict[int, tuple[int, Card]] = {}
        """By seat: a turn, and the card or the basket chosen in it so far."""
        self._events_seen = len(self.playthrough.events)
        self._counted_down = False
        """Whether the next basket is already on the counter, under its cloth."""
        self._race_waits = False
        """Whether the bots and the race's clock are waiting for a player's move."""

    def resume(self, now: float) -> None:
        super().resume(now)
        if self.position.phase == "race" or self._waits_for_a_checkout():
            self._counting_down_to = now + self._timing.countdown

    def halt(self, now: float) -> None:
        self._referee.stop_race()
        super().halt(now)
        self._counting_down_to = self._hidden_checkout = None

    def abandon(self) -> None:
        self._referee.cancel()

    def _task(self, seat: int) -> Task | None:
        task = task_of(self.position, seat)
        return None if task == "race" and self._referee.race is None else task

    def _latest_buyer(self) -> int | None:
        position: State = self.position
        return position.actor if position.phase == "clear" else position.supplier

    def _waits_for_a_checkout(self) -> bool:
        """At the relaxed pace nobody misses a race by paying. The latest buyer sits this one out anyway."""
        owes = self.position.owes_checkout
        return self._relaxed and any(owes[seat] and seat != self._latest_buyer() for seat in self.seats)

    # Keeping time.

    def _allowed(self) -> Allowed:
        unhurried = self._relaxed or any(seat.needs_time for seat in lobby_of(self.context.state).seats)
        return self._timing.relaxed if unhurried else self._timing.brisk

    def refresh(self, now: float) -> None:
        referee, state, waiting = self._referee, self.context.state, self._waits_for_a_checkout()
        if self.position.phase != "race":
            referee.stop_race()
        elif referee.race is None and self._counting_down_to is None and not waiting:
            self._announce(now)
        self._counted_down = False
        referee.push_if_abandoned(now)
        allowed, tasks = self._allowed(), list(map(self._task, self.seats))
        news, self._events_seen = self.playthrough.events[self._events_seen :], len(self.playthrough.events)
        retrying = self._awaits_a_retried_move()
        race_waited, self._race_waits = self._race_waits, retrying or self._nobody_is_watching(tasks)
        if race_waited or any(type(event) is ev.Gave for event in news):
            ends = max(self._race_limit.ends, now + allowed.after_a_gift)
            self._race_limit = self._race_limit._replace(ends=ends)
        for seat, (player, task) in enumerate(zip(state.lobby.seats, tasks, strict=True)):
            if player.bot or task in (None, "race") or retrying:
                self.limits.pop(seat, None)
            elif seat not in self.limits or self.limits[seat].decision != state.turns[seat]:
                length = allowed.checkout if task == "give" else allowed.choice
                self.limits[seat] = TimeLimit(state.turns[seat], now + length, length)
            waits = referee.has_heard_from(seat) or (self._race_waits and task == "race")
            if player.bot and task and not waits:
                self._bot_times.plan(seat, task, referee.race_id, self._race_limit.ends, now)
            else:
                self.bots.cancel(seat)
        if not (waiting and self._latest_buyer() in self.limits):
            self._hidden_checkout = None
        elif self._hidden_checkout is None:
            self._hidden_checkout = TimeLimit(None, now + allowed.checkout, allowed.checkout)

    def _awaits_a_retried_move(self) -> bool:
        """No bot races, and no clock runs, until the player has made the move that they are retrying."""
        state = self.context.state
        if (after := state.retried_after) is None:
            return False
        people = [seat for seat in self.seats if not state.lobby.seats[seat].bot]
        moved = any(move.seat in people for move in self.playthrough.moves[after:])
        return not moved and any(seat in people for seat in self.position.to_move())

    def _nobody_is_watching(self, tasks: list[Task | None]) -> bool:
        """At the relaxed pace, bots that have the race to themselves let a player finish paying first."""
        seats = self.context.state.lobby.seats
        people = [task for task, seat in zip(tasks, seats, strict=True) if not seat.bot]
        return self._relaxed and "give" in people and "race" not in people

    def _holder(self) -> int | None:
        """Who pushes the basket back, if the table does not. A clearance is itself ended with a push."""
        seat, on_offer = self.position.supplier, self.position.on_offer
        assert seat is not None
        cleared = not on_offer and self.position.bought[seat][-1] == CLEARANCE_CARD
        return seat if self._referee.by_hand(seat) and not cleared else None

    def _announce(self, now: float) -> None:
        timing, holder = self._timing, None if self._counted_down else self._holder()
        away = 0 if self._counted_down else timing.beat if holder is None else timing.hold + timing.slide
        self._referee.announce(len(self.playthrough.moves), now, now + away, holder)
        allowed = self._allowed()
        length = away + allowed.race + allowed.race_per_card * max(map(len, self.position.hands))
        self._race_limit = TimeLimit(None, now + length, length)
        has_a_child = any(seat.young for seat in self.context.state.lobby.seats)
        self._point_at = now + self._timing.point_after if has_a_child else None
        self._pointing = False

    def alarms(self) -> Iterator[Alarm]:
        referee = self._referee
        for seat in self.bots.planning():
            if not referee.judging or self._task(seat) == "race":
                yield self._due(seat), self._bot_acts, seat
        if self._counting_down_to is not None:
            yield self._counting_down_to, self._go, NOBODY
        if referee.race and self._point_at is not None:
            yield self._point_at, self._point, NOBODY
        # Time-outs wait for grabs being judged, and for any that were made in time and are on their way.
        if referee.judging:
            yield referee.settled_at(), self._decide, NOBODY
            return
        slack = lobby_of(self.context.state).settings.cap_ms / 1000
        for seat, limit in self.limits.items():
            yield limit.ends + slack, self._overdue, seat
        if referee.race and not self._race_waits and any(map(self.position.in_the_race, self.seats)):
            yield self._race_limit.ends + slack, self._race_is_over, NOBODY

    def _due(self, bot: int) -> float:
        """A bot that has found its card waits for the landing, and then only ties with a ready player."""
        race, due = self._referee.race, self.bots.due(bot)
        return max(due, race.ties_until(self._timing)) if race and self._task(bot) == "race" else due

    def _bot_acts(self, seat: int, now: float) -> None:
        due, move = self._due(seat), self.bots.take(seat)
        if isinstance(move, moves.Shop):
            self._referee.bot_grabs(seat, move.card, due)
        else:
            self.make(move)

    def _go(self, seat: int, now: float) -> None:
        self._counting_down_to, self._counted_down = None, True

    def _point(self, seat: int, now: float) -> None:
        self._point_at, self._pointing = None, True

    def _decide(self, seat: int, now: float) -> None:
        self._referee.decide()

    def _overdue(self, seat: int, now: float) -> None:
        task = self._task(seat)
        assert task is not None
        self.make(views.suggestion(self.position, seat, task, self._marked(seat)), overdue=True)

    def _race_is_over(self, seat: int, now: float) -> None:
        for racer in filter(self.position.in_the_race, self.seats):
            self.make(moves.Pass(racer), overdue=True)

    # Players' commands.

    def obey(self, received: Received[SeatCommand], now: float) -> None:
        match received.command:
            case Grab() as grab:
                self._referee.grab(grab, received, now)
            case Pass() as command:
                self._referee.pass_(command, received, now)
            case Push() as push:
                self._referee.push(push, now)
                self.context.inbox.answer(received)
            case Mark() as mark:
                self._mark(mark)
                self.context.inbox.answer(received)
            case MakeMove() as made:
                move = self.read_move(made)
                if isinstance(move, moves.Shop | moves.Pass):
                    raise Refusal("illegal", why="a purchase or a pass must name its race")
                if move.type != self._task(made.seat):
                    raise Refusal("not_now")
                self._referee.make_in_turn(move, received)

    def _mark(self, mark: Mark) -> None:
        task = self._task(mark.seat)
        if mark.turn != self.context.state.turns[mark.seat] or task not in ("give", "clear"):
            raise Refusal("stale")
        try:
            card = read_basket(mark.card) if mark.card else ()
        except ValueError as error:
            raise Refusal("malformed", why=str(error)) from None
        if task == "give" and card not in self.position.hands[mark.seat]:
            raise Refusal("illegal", why="that card is not in your hand")
        self._marks[mark.seat] = mark.turn, card

    def _marked(self, seat: int) -> Card:
        turn, card = self._marks.get(seat, (None, ()))
        return card if turn == self.context.state.turns[seat] else ()

    # What may be seen.

    def spectators_delay(self) -> float:
        """A player could read the basket off a big screen, so screens lag behind the slowest phone."""
        slowest = max(self.context.round_trip(seat) or 0 for seat in self.seats)
        return min(slowest + self._timing.lag_margin, self._timing.longest_screen_delay)

    def _covered(self) -> bool:
        return self._waits_for_a_checkout() or (self.position.phase == "race" and self._referee.race is None)

    def events_shown(self) -> int:
        """Events that would reveal a basket are held back until its race starts."""
        events = self.playthrough.events
        if not self._covered():
            return len(events)
        # After the hands are dealt, each move makes one event.
        since = len(self.seats) + self._referee.announced_after
        return views.first_to_name_a_basket(events, since, self._waits_for_a_checkout())

    def version(self) -> object:
        referee, position = self._referee, self.position
        return (
            (self.events_shown(), sum(map(len, position.hands)), *position.owes_checkout),
            (self.running, self._counting_down_to, self._pointing),
            (referee.race_id, referee.race and referee.race.holder, referee.verdict(), *referee.unlocked_at),
            [(self._public_limit(seat), referee.by_hand(seat)) for seat in self.seats],
        )

    def public_view(self, now: float) -> PublicView:
        events, shown, referee = self.playthrough.events, self.events_shown(), self._referee
        held = events[shown] if shown < len(events) else None
        buyer, race = held.seat if isinstance(held, ev.Purchased) else None, referee.race
        return PublicView(
            stall=views.stall(self.position, events[:shown], buyer, self._covered()),
            race=referee.race_id,
            lands_ms=max(0, ceil((race.lands - now) * 1000)) if race else 0,
            holder=race.holder if race else None,
            held_back=buyer is not None,
            countdown_ms=max(0, round(((self._counting_down_to or now) - now) * 1000)),
            locked_ms=[round((at - now) * 1000) if at > now else 0 for at in referee.unlocked_at],
            verdict=referee.verdict(),
            clocks=[_clock(self._public_limit(seat), now) for seat in self.seats],
        )

    def own_view(self, seat: int, now: float) -> OwnView:
        state, task = self.context.state, self._task(seat) if self.running else None
        pointing = self._pointing and state.lobby.seats[seat].young
        clock = _clock(self._limit(seat), now)
        own = views.own_view(
            self.position, seat, state.turns[seat], task, clock, pointing, self._marked(seat)
        )
        own.by_hand = self._referee.by_hand(seat)
        return own

    def fraction_played(self) -> float:
        dealt = self.playthrough.setup.hands
        return max(0, 1 - min(map(len, self.position.hands)) / min(map(len, dealt)))

    def struggling(self, seat: int) -> bool:
        history = self.context.state.history
        return keeps_missing(history, seat) or does_nothing(history, seat, len(self.seats))

    def _limit(self, seat: int) -> TimeLimit | None:
        racing = self._task(seat) == "race" and not self._race_waits
        return self._race_limit if racing else self.limits.get(seat)

    def _public_limit(self, seat: int) -> TimeLimit | None:
        return (self._hidden_checkout if seat == self._latest_buyer() else None) or self._limit(seat)


def _clock(limit: TimeLimit | None, now: float) -> TimeLeft | None:
    return limit.clock(now) if limit else None
