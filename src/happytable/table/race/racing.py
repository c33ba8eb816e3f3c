"""The pace of the market: when a basket is shown, how long each thing may take, and when bots act."""

from collections.abc import Iterator

from happytable.games.market import events as ev
from happytable.games.market import moves
from happytable.games.market.views import View, view
from happytable.table import commands as cmd
from happytable.table.gathering import Gathering, Request
from happytable.table.links import Link
from happytable.table.notices import Clock, Play, RaceInfo, Task
from happytable.table.pace import Alarm, Limit, Pace
from happytable.table.race import reflexes, sides
from happytable.table.race.judging import Judge
from happytable.table.refusals import Refusal

NOBODY = -1


class Racing(Pace):
    ping_every = 2.0

    def __init__(self, gathering: Gathering) -> None:
        super().__init__(gathering)
        self._judge = Judge(gathering, self.make)
        self._relaxed = self.room.arrangement.settings.relaxed
        self._allowed = gathering.timing.relaxed if self._relaxed else gathering.timing.brisk
        self._counting_down_to: float | None = None
        self._race_limit = Limit(None, 0, 0)
        self._point_at: float | None = None
        self._pointing = False
        self._events_seen = len(self.play.events)
        self._basket_was_live = False

    def resume(self, now: float) -> None:
        super().resume(now)
        if self.state.phase == "race":
            self._counting_down_to = now + self.gathering.timing.countdown

    def halt(self, now: float) -> None:
        if self._judge.judging:
            self._judge.decide()
        super().halt(now)
        self._judge.heat = self._counting_down_to = None
        self._basket_was_live = False

    def abandon(self) -> None:
        self._judge.call_off()

    def _task(self, seat: int) -> Task | None:
        return sides.task_of(self.state, seat, self._judge.heat is not None)

    def _holding_for_checkout(self) -> bool:
        return self._relaxed and any(self.state.owes_checkout)

    # Keeping time.

    def refresh(self, now: float) -> None:
        judge = self._judge
        if self.state.phase != "race":
            judge.heat = None
        elif judge.heat is None and self._counting_down_to is None and not self._holding_for_checkout():
            self._announce(now)
        self._basket_was_live = judge.heat is not None
        news, self._events_seen = self.play.events[self._events_seen :], len(self.play.events)
        if any(type(event) is ev.Gave for event in news):
            ends = max(self._race_limit.ends, now + self._allowed.after_a_gift)
            self._race_limit = self._race_limit._replace(ends=ends)
        for seat, info in enumerate(self.room.arrangement.seats):
            task = self._task(seat)
            if info.bot or task in (None, "race"):
                self.limits.pop(seat, None)
            elif seat not in self.limits or self.limits[seat].decision != self.room.turns[seat]:
                length = self._allowed.checkout if task == "give" else self._allowed.choice
                self.limits[seat] = Limit(self.room.turns[seat], now + length, length)
            if info.bot and task and not judge.has_heard_from(seat):
                self._plan(seat, task, now)
            else:
                self.crew.plans.pop(seat, None)

    def _announce(self, now: float) -> None:
        self._judge.announce(now, sudden=self._basket_was_live)
        length = self._allowed.race + self._allowed.race_per_card * max(map(len, self.state.hands))
        self._race_limit = Limit(None, now + length, length)
        has_a_child = any(seat.young for seat in self.room.arrangement.seats)
        self._point_at = now + self.gathering.timing.point_after if has_a_child else None
        self._pointing = False
        self.gathering.play_changed = True

    def _plan(self, seat: int, task: Task, now: float) -> None:
        level, rng, heat = self.room.arrangement.seats[seat].bot, self.gathering.rng, self._judge.heat
        assert level is not None
        cards = len(self.state.hands[seat])
        look = self.room.turns[seat], heat.index if heat and task == "race" else None
        if self.crew.has_planned(seat, (look, cards)):
            return
        scale = self.gathering.timing.bots * (reflexes.RELAXED if self._relaxed else 1)
        wait = scale * (reflexes.reaction(level, cards, rng) if task == "race" else reflexes.pause(task, rng))
        if self.crew.has_planned(seat, (look, cards - 1)):
            # A gift is one more card to look at, and no reason to start again.
            wait = max(self.crew.plans[seat].due - now, scale * reflexes.QUICKEST)
        plan = self.crew.plan(seat, level, (look, cards), now + wait)
        if task == "race":
            wait *= reflexes.SURE_OF_NOTHING if type(plan.move) is moves.Pass else 1
            plan.due = min(now + wait, max(now, self._race_limit.ends - 1))

    def alarms(self) -> Iterator[Alarm]:
        judge = self._judge
        for seat in self.crew.plans:
            if not judge.judging or self._task(seat) == "race":
                yield self.crew.due(seat), self._bot_acts, seat
        if self._counting_down_to is not None:
            yield self._counting_down_to, self._go, NOBODY
        if judge.heat and self._point_at is not None:
            yield self._point_at, self._point, NOBODY
        # Time-outs wait for grabs being judged, and for any that were made in time and are on their way.
        if judge.judging:
            yield judge.settled_at(), self._decide, NOBODY
            return
        slack = self.room.arrangement.settings.cap_ms / 1000
        for seat, limit in self.limits.items():
            yield limit.ends + slack, self._overdue, seat
        if judge.heat and any(map(self.state.in_the_race, self.seats)):
            yield self._race_limit.ends + slack, self._race_is_over, NOBODY

    def _bot_acts(self, seat: int, now: float) -> None:
        due, move, heat = self.crew.due(seat), self.crew.take(seat), self._judge.heat
        if heat and isinstance(move, moves.Shop):
            self._judge.reach(heat, seat, move.card, round(heat.elapsed(due)), None)
        else:
            self.make(move)

    def _go(self, seat: int, now: float) -> None:
        self._counting_down_to = None
        self.gathering.play_changed = True

    def _point(self, seat: int, now: float) -> None:
        self._point_at, self._pointing = None, True
        self.gathering.play_changed = True

    def _decide(self, seat: int, now: float) -> None:
        self._judge.decide()

    def _overdue(self, seat: int, now: float) -> None:
        task = self._task(seat)
        assert task is not None
        self.make(sides.suggestion(self.state, seat, task), overdue=True)

    def _race_is_over(self, seat: int, now: float) -> None:
        for racer in filter(self.state.in_the_race, self.seats):
            self.make(moves.Pass(racer), overdue=True)

    # Players' commands.

    def obey(self, request: Request[cmd.SeatCommand], now: float) -> None:
        command = request.command
        if isinstance(command, cmd.Grab):
            self._judge.grab(command, request, now)
        elif isinstance(command, cmd.Pass):
            self._judge.pass_(command.seat, command.race, request)
        elif isinstance(command, cmd.MakeMove):
            move = self.read_move(command)
            if isinstance(move, moves.Shop | moves.Pass):
                raise Refusal("illegal", why="a purchase or a pass must name its race")
            if move.type != self._task(command.seat):
                raise Refusal("not_now")
            self._judge.make_in_turn(move, request)
        else:
            raise Refusal("hints_off")

    # What each page is told.

    def spectators_wait(self) -> float:
        """A player could read the basket off a big screen, so it gets it after the slowest phone."""
        timing = self.gathering.timing
        slowest = max(self.gathering.round_trip(seat) or 0 for seat in self.seats)
        return min(slowest + timing.lag_margin, timing.longest_screen_delay)

    def _shown_until(self) -> int:
        """The number of events that may be told: none that gives away a basket not yet raced for."""
        events, races = self.play.events, self.room.races
        if self._holding_for_checkout():
            return sides.last_index(events, ev.Purchased)
        if self.state.phase == "race" and self._judge.heat is None:
            # After the hands are dealt, each move makes one event.
            supplied = sides.last_index(events, ev.Purchased, ev.Cleared, ev.Offered)
            if not races or races[-1].after + len(self.seats) <= supplied:
                return supplied
        return len(events)

    def _view(self, seat: int | None, until: int) -> View:
        whole = view(self.state, seat)
        hidden = until < len(self.play.events) or (self.state.phase == "race" and self._judge.heat is None)
        return sides.veiled(whole, self.play.events[until:]) if hidden else whole

    def _clock(self, seat: int, now: float) -> Clock | None:
        if self._holding_for_checkout() and seat in self.limits:
            # The longer limit of a clearance would tell what was bought.
            ends, length = self.limits[seat].ends, self._allowed.checkout
            return Limit(None, min(ends, now + length), length).clock(now)
        limit = self._race_limit if self._task(seat) == "race" else self.limits.get(seat)
        return limit.clock(now) if limit else None

    def present(self, link: Link, now: float) -> Play:
        until, judge, seats = self._shown_until(), self._judge, self.room.arrangement.seats
        events, fresh = self.news(link, until)
        own = [
            sides.own_side(
                self.state,
                self._view(seat, until),
                self.room.turns[seat],
                self._task(seat) if self.running else None,
                self._pointing and seats[seat].young,
            )
            for seat in link.seats
        ]
        race = RaceInfo(
            self.room.race_id(judge.heat.index) if judge.heat else None,
            max(0, round(((self._counting_down_to or now) - now) * 1000)),
            [round((at - now) * 1000) if at > now else 0 for at in judge.unlocked_at],
            judge.verdict(),
        )
        clocks = [self._clock(seat, now) for seat in self.seats]
        public = None if own else self._view(None, until)
        return Play(self.room.game_id or "", own, events, fresh, clocks, public, race)
