"""A live table. Each method takes the time and returns Effects; call `tick` when `deadline` comes.

A step goes: catch up on alarms that are due, do the one thing asked, bring the pace into line, then tell
every page what changed. A table is stopped while it is paused or no player is present, and then keeps no
alarms but the heartbeat of whoever is still watching.
"""

from collections import deque
from operator import itemgetter
from random import Random
from typing import Any

from happytable.table import commands as cmd
from happytable.table.effects import Effects, Finished
from happytable.table.gathering import Gathering, Request
from happytable.table.hosting import Hosting
from happytable.table.links import Link
from happytable.table.notices import Goodbye, Play
from happytable.table.pace import Alarm, Pace
from happytable.table.race.racing import Racing
from happytable.table.refusals import Refusal
from happytable.table.room import Room
from happytable.table.timing import Timing
from happytable.table.turns import Turns

MOST_LINKS = 64
LONGEST_LOG = 2000
"""Commits, after which the log is rewritten without its outdated entries."""


class Table:
    def __init__(self, room: Room, timing: Timing, rng: Random, commits: int = 0) -> None:
        self.room = room
        self._gathering = Gathering(room, timing, rng)
        self.links = self._gathering.links
        self._hosting = Hosting(self._gathering)
        self._kind: type[Racing | Turns] = Racing if room.game.name == "market" else Turns
        self._pace: Pace | None = self._kind(self._gathering) if room.play else None
        self._stage = room.stage
        self._commits = commits
        self._alarm: Alarm | None = None
        self._ping_at = 0.0
        self._host_due: float | None = None
        self._held: deque[tuple[float, Link, Play]] | None = None

    @property
    def deadline(self) -> float | None:
        if not self.links:
            return None
        due = min(self._ping_at, self._alarm[0]) if self._alarm else self._ping_at
        if self._host_due is not None:
            due = min(due, self._host_due)
        return min(due, self._held[0][0]) if self._held else due

    def knows(self, device: str) -> bool:
        now = self.room.arrangement
        return device in (now.host, *(seat.device for seat in (*now.seats, *now.waiting)))

    def expect_room_for(self, link: Link) -> None:
        """Raises Refusal if the link may not connect."""
        if not self._hosting.admits(link.device):
            raise Refusal("locked")
        # Watchers cannot crowd out a player.
        if len(self.links) >= MOST_LINKS * (2 if self.knows(link.device) else 1):
            raise Refusal("too_many_connections")

    # What can happen to a table.

    def connect(self, link: Link, now: float) -> Effects:
        return self.connect_all([link], now)

    def connect_all(self, links: list[Link], now: float) -> Effects:
        self._catch_up(now)
        if not self.links:
            self._ping_at = now + self._kind.ping_every
        self.links += links
        for link in links:
            link.heard_at, link.cursor = now, None
            self._gathering.send(link, link.ping(now, self._round_trips()))
        self._gathering.room_changed = True
        return self._finish(now)

    def disconnect(self, link: Link, now: float) -> Effects:
        self._catch_up(now)
        self._drop(link)
        return self._finish(now)

    def receive(self, link: Link, message: cmd.Command | cmd.Pong, now: float) -> Effects:
        link.heard_at = now
        if isinstance(message, cmd.Pong):
            again = link.pong(message.n, now)
            return Effects(send={link: [link.ping(now, self._round_trips())]} if again else {})
        self._catch_up(now)
        request, gathering = Request(link, message), self._gathering
        if request.key in self.room.done:
            gathering.answer(request, None)
        elif request.key not in gathering.unanswered and link in self.links:
            gathering.unanswered.add(request.key)
            try:
                self._obey(request, now)
            except Refusal as refusal:
                gathering.answer(request, refusal)
        return self._finish(now)

    def thought(self, job: int, result: Any, now: float) -> Effects:
        if self._pace:
            self._pace.thought(job, result, now)
            self._settle(now)
        return self.tick(now)

    def tick(self, now: float) -> Effects:
        self._catch_up(now)
        if self.links and now >= self._ping_at:
            self._heartbeat(now)
        if self._host_due is not None and now >= self._host_due:
            self._host_due, self._hosting.host_is_missing, self._gathering.room_changed = None, True, True
        return self._finish(now)

    # The step.

    def _obey(self, request: Request[Any], now: float) -> None:
        command = request.command
        if not isinstance(command, cmd.SeatCommand):
            self._hosting.obey(request.link, command)
            self._gathering.accept(request)
        elif self._pace is None or self.room.stage != "playing":
            raise Refusal("late" if isinstance(command, cmd.Grab | cmd.Pass) else "not_now")
        elif command.seat not in request.link.seats or self.room.arrangement.seats[command.seat].bot:
            raise Refusal("not_your_seat")
        elif not self._pace.running:
            raise Refusal("paused")
        else:
            self._pace.obey(request, now)

    def _catch_up(self, now: float) -> None:
        while self._alarm and self._alarm[0] <= now:
            _, ring, seat = self._alarm
            ring(seat, now)
            self._settle(now)

    def _heartbeat(self, now: float) -> None:
        self._ping_at = now + self._kind.ping_every
        round_trips = self._round_trips()
        for link in self.links.copy():
            if now - link.heard_at > self._gathering.timing.silence:
                self._drop(link)
                self._gathering.effects.close.append(link)
            else:
                self._gathering.send(link, link.ping(now, round_trips))

    def _round_trips(self) -> list[int | None]:
        trips = map(self._gathering.round_trip, range(len(self.room.arrangement.seats)))
        return [None if trip is None else round(trip * 1000) for trip in trips]

    def _drop(self, link: Link) -> None:
        if link in self.links:
            self.links.remove(link)
            self._gathering.room_changed = True

    def _settle(self, now: float) -> None:
        """Bring the seats of each link, and the pace, into line with the room."""
        gathering, room = self._gathering, self.room
        if gathering.room_changed:
            self._reseat(now)
        if (self._pace and self._pace.play) is not room.play:
            self._change_game()
        pace = self._pace
        if pace is None:
            self._alarm = None
            self._note_the_stage()
            return
        present = any(link.seats for link in self.links)
        should_run = present and not room.arrangement.paused and pace.state.result is None
        if should_run != pace.running:
            (pace.resume if should_run else pace.halt)(now)
            gathering.play_changed = True
        if should_run:
            pace.refresh(now)
        self._alarm = min(pace.alarms(), key=itemgetter(0), default=None) if should_run else None
        self._note_the_stage()

    def _note_the_stage(self) -> None:
        """After every change, since a game may end and the next be dealt in one step."""
        room = self.room
        if room.stage != self._stage:
            self._stage, self._gathering.room_changed = room.stage, True
            if room.stage == "over" and room.game_id:
                devices = {seat.device for seat in room.arrangement.seats if seat.device}
                self._gathering.effects.finished = Finished(room.game_id, room.record(), sorted(devices))

    def _reseat(self, now: float) -> None:
        hosting, arrangement = self._hosting, self.room.arrangement
        while hosting.turned_out:
            link = hosting.turned_out.pop()
            self._drop(link)
            self._gathering.send(link, Goodbye(Refusal("removed").reason))
            self._gathering.effects.close.append(link)
        hosting.forget_claims_of_the_absent()
        for link in self.links:
            own = [index for index, seat in enumerate(arrangement.seats) if seat.device == link.device]
            seats = () if link.screen else tuple(own)
            if seats != link.seats:
                link.seats, link.cursor = seats, None
        if any(link.device == arrangement.host for link in self.links):
            self._host_due, hosting.host_is_missing = None, False
        elif self._host_due is None and not hosting.host_is_missing:
            self._host_due = now + self._gathering.timing.host_grace

    def _change_game(self) -> None:
        gathering = self._gathering
        if self._pace:
            self._pace.abandon()
        self._pace = self._kind(gathering) if self.room.play else None
        self._held = None
        self._commits = LONGEST_LOG
        gathering.room_changed = gathering.play_changed = True
        for link in self.links:
            link.cursor = 0

    def _finish(self, now: float) -> Effects:
        self._settle(now)
        gathering, room = self._gathering, self.room
        effects = gathering.effects
        self._tell(now)
        if effects.store:
            self._commits += 1
            if self._commits > LONGEST_LOG:
                effects.store, effects.replaces_log, self._commits = room.entries(), True, 1
        gathering.effects = Effects()
        return effects

    def _tell(self, now: float) -> None:
        gathering, pace = self._gathering, self._pace
        for link in self.links:
            if gathering.room_changed:
                gathering.send(link, self._hosting.describe(link))
            if pace and (gathering.play_changed or link.cursor is None):
                play = pace.present(link, now)
                if link.seats or not (wait := pace.spectators_wait()):
                    gathering.send(link, play)
                else:
                    self._held = self._held or deque()
                    self._held.append((now + wait, link, play))
        while self._held and self._held[0][0] <= now:
            _, link, play = self._held.popleft()
            if link in self.links and not link.seats:
                gathering.send(link, play)
        # Answers come last, so that a page has the new position by the time it hears that it may rely on it.
        for link, answer in gathering.answers:
            gathering.send(link, answer)
        gathering.answers.clear()
        gathering.room_changed = gathering.play_changed = False
